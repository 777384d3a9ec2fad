// An exercise, which the core reads and checks.
import { attempt, type CheckedExercise, core, engine, type Result } from "../core/api";

export const MAX_DIFFICULTY = 5;

/** One of a set that was stored up to 1.7 has no task. */
export type Exercise = Omit<CheckedExercise, "task"> & Partial<CheckedExercise>;

/** Their names, by their keys. */
export const themes = (): Readonly<Record<string, string>> =>
  Object.fromEntries(core.exercise_themes());

/** Null for a game, which has to be searched. In a book, every set-up position is an exercise. */
export const readExercise = (pdn: string, isBook: boolean): Result<Exercise | null> =>
  attempt(() => core.exercise_read(pdn, isBook));

/** With its task, or else why it is no exercise. Null if it was stopped or has failed. */
export async function checkExercise(
  { pdn }: Exercise,
  signal: AbortSignal,
): Promise<Result<Exercise> | null> {
  const check = await engine.run("exercise_check", [pdn], { inBackground: true, signal });
  if (check?.kind === "failed") return { ok: false, error: check.fault };
  return check && { ok: true, value: check.exercise };
}
