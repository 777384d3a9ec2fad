// The ratings of positions: read from the kept analysis, or searched and then kept.

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { core, type Fen, type Game, type GameRecord, type Rating } from "../core/api";
import { backgroundEngine, engine } from "../core/engine";
import { erasures, type Found, tryRecords, watchRecords, withRecords } from "../storage/records";
import type { Action } from "../ui/buttons";
import { useJob } from "../ui/hooks";
import { tableFiles } from "./tables";

/** A game's moves count towards the draw rules, and what is found is carried back along them. */
export type Place = Fen | Game;

const gameOf = (place: Place): Game =>
  typeof place === "string" ? { start: place, moves: [] } : place;

interface Reading extends Partial<Found<Rating | null>> {
  state: "fresh" | "stale" | "loading";
}

/** By game, so that a rating stays the same object until its records change. */
const readings = new Map<string, Reading>();
const MOST_READINGS = 2000;

const changes = signal(0);
const noteChange = (): void => void (changes.value = changes.peek() + 1);

/** The engine keeps many records a second, and rows that move so often cannot be read. */
const MILLIS_BETWEEN_CHANGES = 300;
let due: number | undefined;
const outdated = new Set<Reading>();

function showChanges(): void {
  clearTimeout(due);
  due = undefined;
  if (outdated.size === 0) return;
  for (const reading of outdated) reading.state = "stale";
  outdated.clear();
  noteChange();
}

watchRecords((keys) => {
  for (const reading of readings.values()) {
    if (reading.state === "fresh" && (keys?.some((key) => reading.keys?.has(key)) ?? true))
      outdated.add(reading);
  }
  due ??= window.setTimeout(showChanges, MILLIS_BETWEEN_CHANGES);
});

/**
 * It subscribes, and starts no search. Null if nothing is kept, and undefined while it is first
 * read. A rating draws on about a hundred records, so this is for what is on show.
 */
export function keptRating(place: Place): Rating | null | undefined {
  // eslint-disable-next-line @typescript-eslint/no-unused-expressions -- subscribes
  changes.value;
  const game = gameOf(place);
  const key = JSON.stringify(game);
  const reading = readings.get(key) ?? { state: "stale" };
  readings.delete(key);
  readings.set(key, reading);
  if (readings.size > MOST_READINGS) readings.delete(readings.keys().next().value ?? "");
  if (reading.state !== "stale") return reading.value;

  const read = (): Rating | null => core.rating_read(game);
  const settle = ({ value, keys }: Found<Rating | null>): void =>
    void Object.assign(reading, { value, keys, state: "fresh" });
  const found = tryRecords(read);
  if (found.missing.length === 0) settle(found);
  else {
    reading.state = "loading";
    void withRecords(read, settle).then(noteChange);
  }
  return reading.value;
}

/** Null if nothing is kept. */
export const readRating = (place: Place): Promise<Rating | null> =>
  withRecords(
    () => core.rating_read(gameOf(place)),
    ({ value }) => value,
  );

/** What is kept, as variations with comments. Null if nothing is. */
export const ratingTree = (game: Game): Promise<GameRecord | null> =>
  withRecords(
    () => core.rating_tree(game),
    ({ value }) => value,
  );

/** A moment for each position, or as long as `ganymede prepare` takes. */
export type Care = "quick" | "thorough";

/** The kept one, or else a new one, which is kept. Null after an abort or a failure. */
export async function ensureRated(
  place: Place,
  signal: AbortSignal,
  care: Care = "quick",
): Promise<Rating | null> {
  const isThorough = care === "thorough";
  // A rating does not tell how long its replies were searched, but the engine skips what is done.
  const kept = isThorough ? null : await readRating(place);
  if (signal.aborted) return null;
  if (kept?.isComplete && core.rating_is_enough(kept.nodes)) return kept;
  const found = await backgroundEngine.run("rating_search", [gameOf(place), isThorough], {
    signal,
  });
  showChanges();
  return found;
}

/** Rates them in turn, and so goes on from where it was stopped. False if it did not finish. */
export async function prepare(
  places: readonly Place[],
  signal: AbortSignal,
  onProgress: (done: number) => void,
  care: Care = "thorough",
): Promise<boolean> {
  for (const [index, place] of places.entries()) {
    if (!(await ensureRated(place, signal, care))) return false;
    onProgress(index + 1);
  }
  return true;
}

/** Unless asked to go on: a page that is left open should not drain a battery. */
export const USUAL_MILLIS = 30_000;

export interface LiveRating {
  readonly rating: Rating | null;
  readonly isRunning: boolean;
  /** If it has stopped for time alone. */
  readonly goDeeper: Action;
}

interface Run {
  readonly key: string;
  /** The engine's own, after its last step. */
  readonly rating?: Rating | null;
  readonly end?: "done" | "time";
}

/** Gives what is kept at once, and deepens it for as long as that is wanted. */
export function useRating(place: Place | null, isWanted = true): LiveRating {
  const game = place === null ? null : gameOf(place);
  const key = JSON.stringify(game);
  const [latest, setRun] = useState<Run>();
  const [unlimited, setUnlimited] = useState<string>();

  async function deepen(left: AbortSignal): Promise<void> {
    showChanges();
    if (!game || !isWanted) return;
    const stopper = new AbortController();
    const stop = (): void => stopper.abort();
    const timer = unlimited === key ? undefined : setTimeout(stop, USUAL_MILLIS);
    left.addEventListener("abort", stop);
    let run: Run = { key };
    for (let isFirst = true; !run.end; isFirst = false) {
      setRun(run);
      const step = await engine.run("rating_deepen", [game, isFirst], { signal: stopper.signal });
      if (left.aborted) break;
      const end = stopper.signal.aborted ? "time" : step?.hasMore ? undefined : "done";
      run = { key, rating: step?.rating ?? run.rating, end };
      showChanges();
    }
    clearTimeout(timer);
    if (!left.aborted) setRun(run);
  }
  useJob(deepen, [key, isWanted, unlimited === key, tableFiles.value, erasures.value]);

  const run = latest?.key === key ? latest : undefined;
  const kept = (game && keptRating(game)) ?? null;
  // Only the engine's tables can tell whether a win still comes in time.
  const isInDoubt = kept?.moves.some(
    ({ proven, winsInTheory }) => proven && proven === winsInTheory,
  );
  return {
    rating: (isInDoubt && run?.rating) || kept,
    isRunning: !!game && isWanted && !run?.end,
    goDeeper: run?.end === "time" && (() => setUnlimited(key)),
  };
}
