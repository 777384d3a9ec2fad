// A pupil's way through one exercise. The core judges each move.
import { batch } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { attempt, core, engine } from "../core/api";
import type { Answer, Move, MoveText, Solution } from "../core/api";
import { address, amend } from "../shell/address";
import { useJob } from "../ui/job";
import { language } from "../words/language";
import type { Exercise } from "./exercise";
import { FRESH_ATTEMPT, noteProgress, type Progress, progressOf } from "./progress";

export type Stage = "asking" | "judging" | "refuted" | "also-wins" | "solved" | "shown";

export interface Attempt {
  readonly solution: Solution;
  readonly stage: Stage;
  readonly isHelped: boolean;
  /** The right moves so far, and then any try with its answer. */
  readonly line: readonly Move[];
  /** How many of them are right. */
  readonly plies: number;
  /** To the last move that the pupil has made here. */
  readonly answer: Answer | null;
  /** 1 shows the piece, and 2 the move. */
  readonly hints: number;
  readonly tryMove: (move: Move) => void;
  readonly hint: () => void;
  readonly reveal: () => void;
  /** Takes a try back, or else starts from the beginning. */
  readonly retry: () => void;
}

/** What holds only until the right moves change. */
interface Passing {
  readonly after: string;
  readonly tried?: Move;
  readonly answer?: Answer;
  readonly hints?: number;
}

const textsOf = (moves: readonly Move[]): MoveText[] => moves.map(({ text }) => text);

/** Null if they were made in another exercise that starts from the same position. */
function rightMoves(start: Exercise, solution: Solution, kept: Progress): readonly Move[] | null {
  if (kept.ending === "shown") return solution.moves;
  const moves = attempt(() => core.rules_replay({ start: start.fen, moves: kept.moves }));
  const isOnTrack =
    kept.moves.length < solution.moves.length &&
    kept.moves.every((text, ply) => text === solution.moves[ply]?.text);
  return moves.ok && (isOnTrack || kept.ending) ? moves.value : null;
}

export function useAttempt(exercise: Exercise): Attempt {
  const { pdn } = exercise;
  const solution = useMemo(() => core.exercise_solution(pdn), [pdn, language.value]);
  const stored = progressOf(exercise.fen);
  // An ended attempt is shown only at the address where it ended. Coming anew starts another.
  const isPast = stored.ending !== null && !address.value.parameters.over;
  const kept = isPast ? { ...stored, ...FRESH_ATTEMPT } : stored;
  const placeOf = ({ moves, ending }: Pick<Progress, "moves" | "ending">): string =>
    [exercise.fen, ending, ...moves].join(" ");
  const after = placeOf(kept);
  const right = useMemo(() => rightMoves(exercise, solution, kept), [solution, after]);
  const ending = right && kept.ending;
  const played = right ?? [];
  const [passing, setPassing] = useState<Passing>({ after });
  const { tried, answer = null, hints = 0 } = passing.after === after ? passing : ({} as Passing);

  function note(change: Partial<Progress>): void {
    batch(() => {
      noteProgress(exercise.fen, { ...(isPast && FRESH_ATTEMPT), ending, ...change });
      amend({ over: progressOf(exercise.fen).ending ? "1" : "" });
    });
  }

  function take(move: Move, given: Answer): void {
    if (given.verdict === "right" || given.verdict === "solved") {
      const moves = textsOf([...played, ...given.moves]);
      const end = given.verdict === "solved" ? "solved" : null;
      setPassing({ after: placeOf({ moves, ending: end }), answer: given });
      note({ moves, ending: end });
    } else {
      setPassing({ after, hints, tried: move, answer: given });
      if (given.verdict === "wrong") note({ isHelped: true });
    }
  }

  const awaited = answer ? undefined : tried;
  useJob(
    async (signal) => {
      if (!awaited) return;
      const given = await engine.run("exercise_try", [pdn, played.length, awaited.text, true], {
        signal,
      });
      if (given) take(awaited, given);
      else if (!signal.aborted) setPassing({ after, hints });
    },
    [awaited],
  );

  const verdictStage = answer?.verdict === "wrong" ? "refuted" : "also-wins";
  return {
    solution,
    stage: ending ?? (!tried ? "asking" : answer ? verdictStage : "judging"),
    isHelped: kept.isHelped,
    line: tried ? [...played, ...(answer?.moves ?? [tried])] : played,
    plies: played.length,
    answer,
    hints,
    tryMove(move) {
      const given = core.exercise_try(pdn, played.length, move.text, false);
      if (given) take(move, given);
      else setPassing({ after, hints, tried: move });
    },
    hint() {
      setPassing({ after, hints: hints + 1 });
      note({ isHelped: true });
    },
    reveal: () => note({ ending: "shown" }),
    retry() {
      setPassing({ after, hints: tried ? hints : 0 });
      if (!tried) note({ moves: [], ending: null, isHelped: kept.isHelped || ending === "shown" });
    },
  };
}
