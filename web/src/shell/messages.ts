// What the page tells the user, whichever screen is open.
import { computed, signal, type ReadonlySignal } from "@preact/signals";
import { address } from "./address";

export interface Message {
  readonly kind: "notice" | "error";
  /** A function words it again when the language changes. */
  readonly text: string | (() => string);
  readonly action?: { readonly label: string; readonly run: () => void };
}

const NOTICE_MILLIS = 6000;

const shown = signal<Message | null>(null);
export const message: ReadonlySignal<Message | null> = shown;

export function dismiss(): void {
  shown.value = null;
}

computed(() => address.value.screen).subscribe(dismiss);

/** Goes away by itself. The action is for such things as "Undo". */
export function tell(text: Message["text"], action?: Message["action"]): void {
  const notice: Message = { kind: "notice", text, action };
  shown.value = notice;
  setTimeout(() => shown.peek() === notice && dismiss(), NOTICE_MILLIS * (action ? 2 : 1));
}

/** Stays until it is closed or replaced, or the screen is left. */
export function complain(text: Message["text"]): void {
  shown.value = { kind: "error", text };
}

const spoken = signal<readonly { key: number; text: string }[]>([]);
export const announcements: ReadonlySignal<typeof spoken.value> = spoken;

/** For screen readers only. The last few stay, so that a quick reply does not cut off a move. */
export function announce(text: string): void {
  const before = spoken.peek();
  spoken.value = [...before.slice(-2), { key: (before.at(-1)?.key ?? 0) + 1, text }];
}
