// One exercise on the board.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { openInAnalysis } from "../analyse/analyses";
import { adviceArrows, INKS } from "../board/Arrows";
import { Board, MoveInput } from "../board/Board";
import { BoardLayout } from "../board/BoardLayout";
import { squareText } from "../board/customs";
import { PieceIcon } from "../board/Diagram";
import { pointOf, turnOf, turnText } from "../board/placement";
import { placed } from "../board/travel";
import { HomeworkHeading, HomeworkReminder } from "../class/HomeworkNotes";
import { PupilChoice } from "../class/PupilChoice";
import { core, type Side, variant } from "../core/api";
import { MoveList } from "../game/MoveList";
import { recordOf } from "../game/record";
import { edited, mainPath, rootOf, withLine } from "../game/tree";
import { Steps, type Walk, walkOf } from "../game/walk";
import { amend, go } from "../shell/address";
import { announce, tell } from "../shell/messages";
import { Button, Tool } from "../ui/buttons";
import { useKeys } from "../ui/hooks";
import { _, pgettext } from "../words";
import { type Attempt, type Stage, useAttempt, usePlayback } from "./attempt";
import { Rating } from "./rating";
import {
  Filters,
  linkWith,
  markOf,
  nextExercise,
  placeWith,
  Score,
  selected,
  Stars,
} from "./selection";
import type { OpenSet } from "./selection";
import { type Exercise, undoesMistake } from "./sets";
import { currentSolver, isDone } from "./work";

/** The task, how to go about it, and what is said of a last move that is not the solution's. */
type TaskWords = Record<"ask" | "howTo" | "ownFinish", string>;

/** The pupil is told no more than the exercise's check has found. */
function taskWords({ task = "unchecked" }: Exercise): TaskWords {
  return {
    "only-win": {
      ask: _("Find the win."),
      howTo: _("Just one move wins. Play it, and the defence replies."),
      ownFinish: _("Your last move wins as well."),
    },
    win: {
      ask: _("Find the win."),
      howTo: _("More than one move may win. Play the solution's, and the defence replies."),
      ownFinish: _("Your last move wins as well."),
    },
    "only-draw": {
      ask: _("Find the draw."),
      howTo: _("Just one move holds. Play it, and the other side replies."),
      ownFinish: _("Your last move holds as well."),
    },
    hold: {
      ask: _("Find a move that holds."),
      howTo: _("The move of the game lost. Any move that does not is right."),
      ownFinish: _("That holds."),
    },
    "keep-win": {
      ask: _("Find a move that wins."),
      howTo: _("The move of the game gave the win away. Any move that keeps it is right."),
      ownFinish: _("That keeps the win."),
    },
    unchecked: {
      ask: _("Find the move."),
      howTo: _("Play the solution's move, and the other side replies. It is not known to win."),
      ownFinish: _("Your last move is no worse."),
    },
  }[task];
}

const TONES: Partial<Record<Stage, string>> = {
  refuted: "bad",
  "also-wins": "warn",
  solved: "good",
};

/** Along the moves of the attempt, with the pupil's side at the bottom until the board is turned. */
function useWalk(exercise: Exercise, { line, plies, stage }: Attempt): Walk {
  const [shown, show] = usePlayback(line);
  const [turned, setTurned] = useState<Exercise | null>(null);
  const isTurned = turned === exercise;
  let root = withLine(rootOf(exercise.fen, variant().firstSide), line);
  if (stage === "refuted") root = edited({ root, path: mainPath(plies + 1) }, { mark: "?" });
  return {
    ...walkOf(root, mainPath(shown)),
    select: (path) => show(path.length),
    isFlipped: (turnOf(exercise.fen) === "black") !== isTurned,
    flip: () => setTurned(isTurned ? null : exercise),
  };
}

/** A heading, and what there is to add. */
function statusOf(exercise: Exercise, attempt: Attempt, side: Side): [string, string] {
  const { stage, answer, solution, plies, hints, line } = attempt;
  const key = solution.moves[plies];
  const told = answer?.words ?? "";
  const isAsInSolution = line.at(-1)?.fen === solution.moves.at(-1)?.fen;
  const withOthers = (words: string): string => `${words} ${solution.others}`.trim();
  switch (stage) {
    case "asking":
      if (key && hints > 0) {
        const hint =
          hints > 1
            ? _("Play {move}.", { move: key.text })
            : _("Move the piece on {square}.", { square: squareText(key.path[0] ?? "") });
        return [turnText(side), hint];
      }
      if (solution.mistake) {
        const played = _("In the game, {move} was a mistake.", { move: solution.mistake.text });
        return [turnText(side), `${played} ${taskWords(exercise).ask}`];
      }
      return plies > 0
        ? [pgettext("a correct move", "Right"), _("Go on to the end.")]
        : [turnText(side), taskWords(exercise).ask];
    case "judging":
      return [_("Checking the move…"), ""];
    case "refuted":
      return [_("Not {move}", { move: line[plies]?.text ?? "" }), told];
    case "also-wins":
      return [_("{move} is good", { move: line[plies]?.text ?? "" }), told];
    case "solved":
      return [
        attempt.isHelped ? _("Solved with help") : _("Solved"),
        withOthers(
          isAsInSolution && exercise.task !== "hold"
            ? solution.explanation
            : taskWords(exercise).ownFinish,
        ),
      ];
    case "shown":
      return [_("Solution"), withOthers(solution.explanation)];
  }
}

interface Props {
  readonly set: OpenSet;
  readonly exercise: Exercise;
}

function SetCard({ set, exercise, source }: Props & { source: string | null }): JSX.Element {
  const theme = source !== null && new Map(core.exercise_themes()).get(exercise.theme);
  const isMissedWin = exercise.wasMissed && !undoesMistake(exercise);
  const about = [theme, source, source !== null && isMissedWin && _("missed in the game")];

  function choose(parameters: Record<string, string>): void {
    amend(parameters);
    const fitting = selected(set);
    const first = nextExercise(set);
    if (!first) tell(_("No exercise of this set is of that kind."));
    else if (!fitting.includes(exercise)) go("exercises", placeWith({ fen: first.fen }));
  }

  return (
    <section class="exercise-card card padded stack">
      <header>
        <h2>
          {_("Exercise {number}", { number: set.exercises.indexOf(exercise) + 1 })}{" "}
          <Stars {...exercise} />
        </h2>
        <a href={linkWith({ view: "list" })}>{_("All exercises")}</a>
      </header>
      {set.homework && <HomeworkHeading homework={set.homework} name={set.name} />}
      <p class="small muted">
        <bdi>{about.filter(Boolean).join(" · ") || (!set.homework && set.name)}</bdi>
      </p>
      {!set.homework && <Filters exercises={set.exercises} onChange={choose} />}
      <Score set={set} />
      <div class="exercise-solver row">
        <PupilChoice onChange={() => amend({ over: "" })} />
        <Rating solver={currentSolver()} fen={source === null ? undefined : exercise.fen} />
        <HomeworkReminder open={set.id} />
      </div>
    </section>
  );
}

export function Solver({ set, exercise }: Props): JSX.Element {
  const attempt = useAttempt(exercise, set.homework && set.id);
  const { stage, line, plies, hints, solution } = attempt;
  const walk = useWalk(exercise, attempt);
  const { root, path, node, isFlipped } = walk;
  const side = turnOf(exercise.fen);

  const isOver = stage === "solved" || stage === "shown";
  const isAstray = stage === "refuted" || stage === "also-wins";
  // A pupil who steps back from a try may make another move there.
  const mayMove = !isOver && stage !== "judging" && path.length === plies;
  const hinted = mayMove && stage === "asking" && hints > 0 ? solution.moves[plies] : undefined;
  const ring = hinted?.path[0] && pointOf(hinted.path[0], isFlipped);
  const arrows = hints > 1 ? adviceArrows(hinted) : [];
  const hindrance = isOver
    ? _("This exercise is over.")
    : isAstray
      ? _("Take your try back first.")
      : _("Wait for the reply, or go to the last move.");

  const [heading, detail] = statusOf(exercise, attempt, side);
  const number = _("Exercise {number}", { number: set.exercises.indexOf(exercise) + 1 });
  useLayoutEffect(() => announce(number), [exercise.fen]);
  useLayoutEffect(() => announce(`${heading}. ${detail}`), [exercise.fen, heading, detail, plies]);

  function next(): void {
    const other = nextExercise(set, exercise);
    const isAllDone = set.homework && set.exercises.every((each) => isDone(markOf(set, each)));
    if (isAllDone) {
      go("exercises", placeWith({ view: "list" }));
      tell(_("This homework is done."));
    } else if (other) go("exercises", placeWith({ fen: other.fen }));
    else tell(_("There is no other exercise of this kind."));
  }
  function hint(): void {
    attempt.hint();
    walk.select(mainPath(plies));
  }

  // The button goes when it is pressed, and would take the focus with it.
  const status = useRef<HTMLDivElement>(null);
  function goOn(): void {
    status.current?.focus({ preventScroll: true });
    if (isOver) next();
    else attempt.retry();
  }

  const analyse = (): void =>
    openInAnalysis(recordOf(root, { tags: [], result: "*" }), path, isFlipped);
  const keys = {
    KeyH: isOver ? null : hint,
    KeyS: isOver ? null : attempt.reveal,
    KeyR: line.length > 0 ? attempt.retry : null,
    KeyN: next,
  };
  useKeys(keys);
  const nextText = pgettext("exercise", "Next");

  return (
    <BoardLayout
      board={
        <Board {...walk} arrows={arrows} onMove={mayMove ? attempt.tryMove : null}>
          {ring && <div class="exercise-ring" style={{ ...placed(ring), color: INKS.green }} />}
        </Board>
      }
      controls={
        <div class="card">
          <div ref={status} tabIndex={-1} class="exercise-status bar">
            {!isOver && !isAstray && <PieceIcon piece={side === "white" ? "w" : "b"} />}
            <p class="grow">
              <b class={TONES[stage]}>{heading}</b>
              <span>{detail}</span>
            </p>
            {(isOver || isAstray) && (
              <Button isPrimary onClick={goOn}>
                {isOver ? nextText : _("Try again")}
              </Button>
            )}
          </div>
          <div class="toolbar exercise-tools">
            <Tool icon="hint" label={_("Hint")} onClick={keys.KeyH} />
            <Tool icon="flag" label={_("Solution")} onClick={keys.KeyS} />
            <Tool icon="undo" label={_("Again")} onClick={keys.KeyR} />
            <Tool icon="search" label={_("Analyse")} onClick={isOver ? analyse : null} />
            <Tool icon="next" label={isOver ? nextText : _("Skip")} onClick={next} />
          </div>
          <Steps {...walk} />
        </div>
      }
    >
      <SetCard set={set} exercise={exercise} source={isOver ? solution.source : null} />
      <MoveList {...walk} invitation={taskWords(exercise).howTo} />
      <MoveInput fen={node.fen} hindrance={mayMove ? null : hindrance} onMove={attempt.tryMove} />
    </BoardLayout>
  );
}
