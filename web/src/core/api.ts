// The C core on the page's own thread. web/core/interface.def declares its calls and shapes.

import type { Calls, GameRecord, Item, Variant } from "../../../build/wasm/interface";

export type * from "../../../build/wasm/interface";

/** What a user gave cannot be used, which is no fault of ours. It says why in their language. */
export class Refusal extends Error {}

export type Result<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly error: string };

/** Any other error is thrown again. */
export function refusal(error: unknown): { ok: false; error: string } {
  if (error instanceof Refusal) return { ok: false, error: error.message };
  throw error;
}

export function attempt<T>(calls: () => T): Result<T> {
  try {
    return { ok: true, value: calls() };
  } catch (error) {
    return refusal(error);
  }
}

/** Each call answers at once, or throws a Refusal. A report has no core. */
export let core: Calls;

export function setCore(loaded: Calls): void {
  core = loaded;
}

/** The game that this page plays. */
export const variant = (): Variant => core.rules_own_variant();

/** Of a record of kept analysis. It names a game and a position. */
export const keyOfLine = (line: string): string => line.slice(0, line.indexOf(" "));

function sendItem(item: Item): void {
  if (item.kind === "move") core.record_move(item.move.text, item.mark);
  else if (item.kind === "glyph") core.record_glyph(item.glyph);
  else if (item.kind === "setup") core.record_setup(item.fen);
  else if ("text" in item) core.record_text(item.kind === "remark", item.text);
  else {
    core.record_open(item.kind === "continuation");
    item.items.forEach(sendItem);
    core.record_close();
  }
}

export function writePdn(record: GameRecord): string {
  core.record_begin(record.start, record.firstNumber, record.result);
  record.tags.forEach(([name, value]) => core.record_tag(name, value));
  record.items.forEach(sendItem);
  return core.record_write();
}
