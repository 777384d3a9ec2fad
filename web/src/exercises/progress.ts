// How far the pupil is with each exercise, by its position: so it holds in every set that has it.
import type { Fen, MoveText } from "../core/api";
import { shelf } from "../storage/shelf";

/** From the worst to the best. */
const MARKS = ["new", "tried", "helped", "solved"] as const;
export type Mark = (typeof MARKS)[number];

export interface Progress {
  /** The best of all attempts. */
  readonly mark: Mark;
  /** The rest is of the latest attempt. These are the right moves so far, with their replies. */
  readonly moves: readonly MoveText[];
  /** After a wrong try or a hint. */
  readonly isHelped: boolean;
  readonly ending: "solved" | "shown" | null;
}

export const FRESH_ATTEMPT = { moves: [], isHelped: false, ending: null } as const;

const kept = shelf<Progress, Progress>("exercise", {
  version: 1,
  pack: (progress) => progress,
  unpack(stored) {
    if (!MARKS.includes(stored.mark)) throw new Error("an unknown mark");
    return { ...stored, moves: stored.moves.map(String) };
  },
});

export const progressOf = (fen: Fen): Progress =>
  kept.get(fen) ?? { mark: "new", ...FRESH_ATTEMPT };

export function isSolved({ fen }: { fen: Fen }): boolean {
  return ["solved", "helped"].includes(progressOf(fen).mark);
}

/** On top of what is stored at this instant, which another tab may have changed. */
export function noteProgress(fen: Fen, change: Partial<Omit<Progress, "mark">>): void {
  const next = { ...progressOf(fen), ...change };
  const earned = next.ending !== "solved" ? "tried" : next.isHelped ? "helped" : "solved";
  kept.put(fen, {
    ...next,
    mark: MARKS.indexOf(earned) > MARKS.indexOf(next.mark) ? earned : next.mark,
  });
}
