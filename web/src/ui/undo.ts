// The way back from every deletion, for as long as the page stays open.
import { signal } from "@preact/signals";

export interface Deletion {
  /** What went, in the current language. */
  readonly text: () => string;
  /** It must keep whatever has been made since. */
  readonly undo: () => void | Promise<void>;
}

/** The latest last. A place is a name for where they were made, such as a list or one analysis. */
const byPlace = signal<ReadonlyMap<string, readonly Deletion[]>>(new Map());

export const deletionsAt = (place: string): readonly Deletion[] => byPlace.value.get(place) ?? [];

function keep(place: string, deletions: readonly Deletion[]): void {
  byPlace.value = new Map(byPlace.value).set(place, deletions);
}

export function noteDeletion(place: string, deletion: Deletion): void {
  keep(place, [...deletionsAt(place), deletion]);
}

export function undoLast(place: string): void {
  const deletions = deletionsAt(place);
  keep(place, deletions.slice(0, -1));
  void deletions.at(-1)?.undo();
}
