// The exercises that are ticked for a sheet, in each set. They stay when the list is left.
import { signal } from "@preact/signals";
import type { Fen } from "../core/api";
import { noteDeletion } from "../ui/undo";
import { _ } from "../words/gettext";

const bySet = signal<ReadonlyMap<string, readonly Fen[]>>(new Map());

export const ticksIn = (set: string): readonly Fen[] => bySet.value.get(set) ?? [];

function keep(set: string, ticks: readonly Fen[]): void {
  bySet.value = new Map(bySet.value).set(set, [...new Set(ticks)]);
}

export function switchTick(set: string, fen: Fen): void {
  const ticks = ticksIn(set);
  keep(set, ticks.includes(fen) ? ticks.filter((other) => other !== fen) : [...ticks, fen]);
}

export const clearedTicksOf = (set: string): string => `ticks ${set}`;

export function clearTicks(set: string): void {
  const cleared = ticksIn(set);
  keep(set, []);
  noteDeletion(clearedTicksOf(set), {
    text: () => _("Ticks cleared: {count}", { count: cleared.length }),
    undo: () => keep(set, [...cleared, ...ticksIn(set)]),
  });
}
