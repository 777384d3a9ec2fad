// The calls of web/core/exercises.c.
import { engine, rules } from "../core";
import type { Fen, Move, Result, Words } from "../core/types";
import { type Call, valueOf } from "../core/wasm";
import { language } from "../words/language";

export const MAX_DIFFICULTY = 5;

/** What may be said of a position: see `ExerciseTask` in core/review/exercise.h. */
export type Task = "unchecked" | "only-win" | "win" | "only-draw";

export interface Exercise {
  /** No other of its set has the same. */
  readonly fen: Fen;
  /** A key of `themes()`, or empty. */
  readonly theme: string;
  /** Missing in a set that was stored up to 1.7. */
  readonly task?: Task;
  /** From 1. */
  readonly difficulty: number;
  /** In the game that it comes from. */
  readonly wasMissed: boolean;
  /** All of it, for the core. */
  readonly pdn: string;
}

export interface Solution {
  /** The solver's, and the best defence. */
  readonly moves: readonly Move[];
  readonly explanation: Words;
  readonly source: string;
}

export interface Answer {
  readonly verdict: "right" | "solved" | "also-wins" | "wrong";
  /** The move tried, and then the defence, or the line that shows why it fails. */
  readonly moves: readonly Move[];
  readonly words: Words;
}

export const themes = (): Readonly<Record<string, Words>> =>
  valueOf(rules.core.run([["exercise_themes"]]));

export const shippedText = (): string => valueOf(rules.core.runForText([["exercises_shipped"]]));

/** Null for a game, which has to be searched. In a book, every set-up position is an exercise. */
export const readExercise = (pdn: string, isBook: boolean): Result<Exercise | null> =>
  rules.core.run([["exercise_read", pdn, isBook]]);

/** The exercise with its task, or why it is none. Null if it was stopped or has failed. */
export async function checkExercise(
  { pdn }: Exercise,
  signal: AbortSignal,
): Promise<Result<Exercise> | null> {
  const options = { inBackground: true, signal };
  const found = await engine.run<Exercise | { fault: Words }>([["exercise_check", pdn]], options);
  return (
    found && ("fault" in found ? { ok: false, error: found.fault } : { ok: true, value: found })
  );
}

/** Null if it was stopped or has failed. */
export async function findExercises(pdn: string, signal: AbortSignal): Promise<Exercise[] | null> {
  const found: Exercise[] = [];
  const onReport = (report: unknown): void => void found.push(report as Exercise);
  const options = { inBackground: true, signal, onReport };
  return (await engine.run([["exercises_find", pdn]], options)) ? found : null;
}

/** Gives a test of whether an exercise repeats none that was tested before. It ends the last one. */
export function startSieve(): (exercise: Exercise, game: number) => boolean {
  rules.core.run([["exercises_forget_seen"]]);
  return ({ pdn }, game) => valueOf(rules.core.run([["exercise_is_new", pdn, game]]));
}

export const solutionOf = ({ pdn }: Exercise): Solution =>
  valueOf(rules.core.run([["exercise_solution", pdn]]));

/** At once for the solution's own move, and null for any other. */
export const answerAtOnce = ({ pdn }: Exercise, plies: number, move: Move): Answer | null =>
  valueOf(rules.core.run([["exercise_try", pdn, plies, move.text, false]]));

export const searchAnswer = (
  { pdn }: Exercise,
  plies: number,
  move: Move,
  signal: AbortSignal,
): Promise<Answer | null> =>
  engine.run([["exercise_try", pdn, plies, move.text, true]], { signal });

export function pdnTexts(exercises: readonly Exercise[]): string[] {
  return exercises.map(({ pdn }, index) =>
    valueOf(rules.core.runForText([["exercise_write", pdn, index + 1, language.value === "ru"]])),
  );
}

export function sheetHtml(exercises: readonly Exercise[]): Result<string> {
  return rules.core.runForText([
    ["sheet_begin", exercises.length],
    ...exercises.map(({ pdn }, index): Call => ["sheet_put", index, pdn]),
    ["sheet_write", exercises.length, language.value === "ru"],
  ]);
}
