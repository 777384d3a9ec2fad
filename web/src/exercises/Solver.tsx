// One exercise on the board.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { openInAnalysis } from "../analyse/analyses";
import type { Arrow } from "../board/Arrows";
import { BoardLayout } from "../board/BoardLayout";
import { turnText } from "../board/names";
import { PieceIcon } from "../board/Piece";
import { turnOf } from "../board/placement";
import { pointOf } from "../board/squares";
import { type Move, rules, type Side, type Square } from "../core/api";
import { MoveInput } from "../moves/MoveInput";
import { PlayableBoard } from "../moves/PlayableBoard";
import { mainPath } from "../report/annotated";
import { amend, go } from "../shell/address";
import { announce, tell } from "../shell/messages";
import { MoveList } from "../tree/MoveList";
import { recordOf } from "../tree/record";
import { Steps } from "../tree/Steps";
import { edited, lineOf, type Path, type TreeNode } from "../tree/tree";
import { Button, Tool } from "../ui/Button";
import { useKeys } from "../ui/keys";
import { _, pgettext } from "../words/gettext";
import { type Attempt, useAttempt } from "./attempt";
import { type Exercise, themes } from "./exercise";
import { Filters, Score, Stars } from "./Filters";
import { usePlayback } from "./playback";
import { linkWith, nextExercise, type OpenSet, placeWith, selected } from "./selection";
import { nameOfSet } from "./sets";
import { taskWords } from "./tasks";

function treeOf({ fen }: Exercise, { line, plies, stage }: Attempt): TreeNode {
  const root = lineOf(fen, rules.variant.firstSide, line);
  return stage === "refuted"
    ? edited(root, mainPath(plies + 1), (node) => ({ ...node, mark: "?" }))
    : root;
}

/** A heading, and what there is to add. */
function statusOf(exercise: Exercise, attempt: Attempt, side: Side): [string, string] {
  const { stage, answer, solution, plies, hints, line } = attempt;
  const key = solution.moves[plies];
  const told = answer?.words ?? "";
  const isAsInSolution = line.at(-1)?.fen === solution.moves.at(-1)?.fen;
  switch (stage) {
    case "asking":
      if (key && hints > 0) {
        const hint =
          hints > 1
            ? _("Play {move}.", { move: key.text })
            : _("Move the piece on {square}.", { square: key.path[0] ?? "" });
        return [turnText(side), hint];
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
        isAsInSolution ? solution.explanation : taskWords(exercise).ownFinish,
      ];
    case "shown":
      return [_("Solution"), solution.explanation];
  }
}

function Ring({ square, isFlipped }: { square: Square; isFlipped: boolean }): JSX.Element {
  const { x, y } = pointOf(square, isFlipped);
  return <div class="exercise-ring" style={{ left: `${x * 12.5}%`, top: `${y * 12.5}%` }} />;
}

interface Props {
  readonly set: OpenSet;
  readonly exercise: Exercise;
}

function SetCard({ set, exercise, source }: Props & { source: string | null }): JSX.Element {
  const theme = source === null ? undefined : themes()[exercise.theme];
  const about = [theme, source, source !== null && exercise.wasMissed && _("missed in the game")];

  function choose(parameters: Record<string, string>): void {
    amend(parameters);
    const fitting = selected(set.exercises);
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
      <p class="small muted">
        <bdi>{about.filter(Boolean).join(" · ") || nameOfSet(set.id)}</bdi>
      </p>
      <Filters exercises={set.exercises} onChange={choose} />
      <Score exercises={selected(set.exercises)} />
    </section>
  );
}

export function Solver({ set, exercise }: Props): JSX.Element {
  const attempt = useAttempt(exercise);
  const { stage, line, plies, hints, solution } = attempt;
  const [shown, show] = usePlayback(line);
  const [turned, setTurned] = useState<Exercise | null>(null);
  const isTurned = turned === exercise;
  const side = turnOf(exercise.fen);
  const isFlipped = (side === "black") !== isTurned;
  const root = treeOf(exercise, attempt);
  const lastMove: Move | null = line[shown - 1] ?? null;
  const fen = lastMove?.fen ?? exercise.fen;

  const isOver = stage === "solved" || stage === "shown";
  const isAstray = stage === "refuted" || stage === "also-wins";
  // A pupil who steps back from a try may make another move there.
  const mayMove = !isOver && stage !== "judging" && shown === plies;
  const hinted = mayMove && stage === "asking" && hints > 0 ? solution.moves[plies] : undefined;
  const arrows: Arrow[] = hinted && hints > 1 ? [{ path: hinted.path, colour: "green" }] : [];

  const [heading, detail] = statusOf(exercise, attempt, side);
  const number = _("Exercise {number}", { number: set.exercises.indexOf(exercise) + 1 });
  useLayoutEffect(() => announce(number), [exercise.fen]);
  useLayoutEffect(() => announce(`${heading}. ${detail}`), [exercise.fen, heading, detail, plies]);

  function next(): void {
    const other = nextExercise(set, exercise);
    if (other) go("exercises", placeWith({ fen: other.fen }));
    else tell(_("There is no other exercise of this kind."));
  }
  function hint(): void {
    attempt.hint();
    show(plies);
  }

  // The button goes when it is pressed, and would take the focus with it.
  const status = useRef<HTMLDivElement>(null);
  function goOn(): void {
    status.current?.focus({ preventScroll: true });
    if (isOver) next();
    else attempt.retry();
  }

  const analyse = (): void =>
    openInAnalysis(recordOf(root, { tags: [], result: "*" }), mainPath(shown), isFlipped);
  const keys = {
    KeyH: isOver ? null : hint,
    KeyS: isOver ? null : attempt.reveal,
    KeyR: line.length > 0 ? attempt.retry : null,
    KeyN: next,
  };
  useKeys(keys);

  const cursor = { root, path: mainPath(shown), onSelect: (path: Path) => show(path.length) };
  return (
    <BoardLayout
      board={
        <PlayableBoard
          {...{ fen, lastMove, isFlipped, arrows }}
          onMove={mayMove ? attempt.tryMove : null}
        >
          {hinted?.path[0] && <Ring square={hinted.path[0]} isFlipped={isFlipped} />}
        </PlayableBoard>
      }
      controls={
        <div class="card">
          <div ref={status} tabIndex={-1} class={`exercise-status ${stage}`}>
            {!isOver && !isAstray && <PieceIcon piece={side === "white" ? "w" : "b"} />}
            <p>
              <b>{heading}</b>
              <span>{detail}</span>
            </p>
            {(isOver || isAstray) && (
              <Button look="primary" onClick={goOn}>
                {isOver ? pgettext("exercise", "Next") : _("Try again")}
              </Button>
            )}
          </div>
          <div class="toolbar exercise-tools">
            <Tool icon="hint" label={_("Hint")} onClick={keys.KeyH} />
            <Tool icon="flag" label={_("Solution")} onClick={keys.KeyS} />
            <Tool icon="undo" label={_("Again")} onClick={keys.KeyR} />
            <Tool icon="search" label={_("Analyse")} onClick={isOver ? analyse : null} />
            <Tool
              icon="next"
              label={isOver ? pgettext("exercise", "Next") : _("Skip")}
              onClick={next}
            />
          </div>
          <Steps {...cursor} onFlip={() => setTurned(isTurned ? null : exercise)} />
        </div>
      }
    >
      <SetCard set={set} exercise={exercise} source={isOver ? solution.source : null} />
      <MoveList {...cursor}>
        {line.length === 0 && <p class="list-note">{taskWords(exercise).howTo}</p>}
      </MoveList>
      <MoveInput
        fen={fen}
        hindrance={
          mayMove
            ? null
            : isOver
              ? _("This exercise is over.")
              : isAstray
                ? _("Take your try back first.")
                : _("Wait for the reply, or go to the last move.")
        }
        onMove={attempt.tryMove}
      />
    </BoardLayout>
  );
}
