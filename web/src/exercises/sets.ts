// The sets of exercises: the shipped one, and those that the user has opened or found.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { breathe, core, type ListedGame, listGames } from "../core/api";
import { complainNotKept } from "../review/picked";
import { shelf } from "../storage/shelf";
import { vault } from "../storage/vault";
import type { Faults } from "../ui/Faults";
import { noteDeletion } from "../ui/undo";
import { _ } from "../words/gettext";
import type { Exercise } from "./exercise";

export const SHIPPED = "ganymede";

export interface SetCard {
  readonly name: string;
  readonly count: number;
  /** Of the records that it is collected from, how many have been looked through. */
  readonly done: number;
  readonly total: number;
  readonly isBook: boolean;
  readonly faults: Faults;
  /** Exercises of the file that were left out for repeating another. */
  readonly repeats: number;
}

export interface Source extends Pick<ListedGame, "number" | "pdn"> {
  readonly file: string;
}

export const cards = shelf<SetCard, SetCard>("exercise-set", {
  version: 1,
  pack: (card) => card,
  unpack: (card) => ({ ...card, faults: { ...card.faults, causes: [...card.faults.causes] } }),
});
const contents = vault<readonly Exercise[]>("exercise-set", 1);
/** Kept until all are looked through, so that a search can go on after a reload. */
export const sources = vault<readonly Source[]>("exercise-source", 1);

/** Null for a set that the browser has lost. */
const loaded = signal<ReadonlyMap<string, readonly Exercise[] | null>>(new Map());

function remember(id: string, exercises: readonly Exercise[] | null): void {
  loaded.value = new Map(loaded.value).set(id, exercises);
}

export const nameOfSet = (id: string): string =>
  id === SHIPPED ? _("Ganymede's exercises") : (cards.get(id)?.name ?? "");

async function readShipped(): Promise<Exercise[]> {
  const exercises: Exercise[] = [];
  const listed = await listGames(core.exercises_shipped());
  for (const { pdn, number } of listed.ok ? listed.value : []) {
    const exercise = core.exercise_read(pdn, true);
    if (exercise) exercises.push(exercise);
    if (number % 100 === 0) await breathe();
  }
  return exercises;
}

export const storedExercises = (id: string): Promise<readonly Exercise[] | null> =>
  id === SHIPPED ? readShipped() : contents.get(id);

/** Undefined while it is being read, and null if there is no such set. */
export function useSet(id: string): readonly Exercise[] | null | undefined {
  const exercises = loaded.value.get(id);
  const card = cards.get(id);
  useEffect(() => {
    // Another tab may have added to it.
    if (!exercises || (card && card.count !== exercises.length)) {
      void storedExercises(id).then((stored) => remember(id, stored));
    }
  }, [id, card?.count]);
  return id === SHIPPED || card ? exercises : null;
}

export async function keepExercises(id: string, exercises: readonly Exercise[]): Promise<void> {
  if (!(await contents.put(id, exercises))) complainNotKept();
  remember(id, exercises);
}

export const REMOVED_SETS = "exercise sets";

/** The progress in its exercises stays. */
export async function removeSet(id: string): Promise<void> {
  const card = cards.get(id);
  const [exercises, rest] = await Promise.all([contents.get(id), sources.get(id)]);
  cards.remove(id);
  await Promise.all([contents.remove(id), sources.remove(id)]);
  if (!card || !exercises) return;
  noteDeletion(REMOVED_SETS, {
    text: () => _("{name} is removed.", { name: card.name }),
    async undo() {
      // Its file may have been opened again since.
      if ((cards.get(id)?.done ?? -1) >= card.done) return;
      if (rest) await sources.put(id, rest);
      await keepExercises(id, exercises);
      cards.put(id, card);
    },
  });
}
