import "./report.css";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Arrow } from "../board/Arrows";
import { Board } from "../board/Board";
import { BoardLayout } from "../board/BoardLayout";
import { isBoardFlipped } from "../board/flip";
import { Gauge } from "../board/Gauge";
import type { GameRecord, Outlook, Review } from "../core/api";
import { address, amend } from "../shell/address";
import { MoveList } from "../tree/MoveList";
import { pathAt, placeOf } from "../tree/place";
import { Steps } from "../tree/Steps";
import { type Cursor, nodeAt, type Path } from "../tree/tree";
import { IconButton } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { useKeys } from "../ui/keys";
import { _, pgettext } from "../words/gettext";
import { language } from "../words/language";
import {
  annotate,
  type Annotated,
  mainPath,
  outlookAt,
  type Place,
  placeIn,
  stepInto,
} from "./annotated";
import { Graph } from "./Graph";
import { percent, resultOf } from "./labels";
import { Summary } from "./Summary";
import { isError } from "./types";
import { Verdict } from "./Verdict";

interface Props {
  readonly record: GameRecord;
  readonly review: Review | undefined;
  readonly heading: ComponentChildren;
  /** Above the moves. */
  readonly actions: ComponentChildren;
  /** Under them, given what the board shows. */
  readonly tools: (cursor: Cursor) => ComponentChildren;
}

function OutlookLine({ outlook }: { outlook: Outlook | undefined }): JSX.Element {
  return outlook?.isProven ? (
    <p class="outlook">
      <b>
        {
          {
            0: pgettext("outlook", "Black wins"),
            1: _("Draw"),
            2: pgettext("outlook", "White wins"),
          }[Math.round(outlook.expected / 500)]
        }
      </b>
      , {_("proven")}
    </p>
  ) : (
    <p class="outlook">
      {_("White's expected result")}:{" "}
      {outlook ? <b>{percent(outlook)}</b> : _("not judged in this line")}
    </p>
  );
}

function arrowsAt(game: Annotated, { ply, line }: Place): Arrow[] {
  const better = line === null ? stepInto(game, ply)?.judgement?.better?.[0] : undefined;
  return better ? [{ path: better.path, colour: "green" }] : [];
}

/** One game on the board, with its review if it has one. The address holds all of the view. */
export function GameView({ record, review, heading, actions, tools }: Props): JSX.Element {
  const game = useMemo(() => annotate(record, review ?? []), [record, review, language.value]);
  const { root } = game;
  const { at, view } = address.value.parameters;
  const path = pathAt(root, at);
  const node = nodeAt(root, path);
  const place = placeIn(game, path);
  const outlook = outlookAt(game, place);
  const isFlipped = isBoardFlipped();

  const select = (to: Path): void => amend({ at: to.length > 0 ? placeOf(to) : undefined });
  const selectPly = (ply: number): void => select(mainPath(ply));
  const errors = game.mainLine.flatMap((_, ply) =>
    isError(stepInto(game, ply)?.judgement) ? ply : [],
  );
  const nextError = errors.find((ply) => ply > place.ply);
  const previousError = errors.findLast((ply) => ply < place.ply);
  const toNextError = (): void => selectPly(nextError ?? place.ply);
  const toPreviousError = (): void => selectPly(previousError ?? place.ply);
  useKeys({ KeyN: toNextError, KeyP: toPreviousError });

  return (
    <BoardLayout
      above={heading}
      board={
        <Board
          fen={node.fen}
          lastMove={node.move}
          isFlipped={isFlipped}
          arrows={arrowsAt(game, place)}
        />
      }
      gauge={review && <Gauge expected={outlook?.expected ?? null} isFlipped={isFlipped} />}
      controls={<Steps root={root} path={path} onSelect={select} />}
    >
      {review && (
        <div class="findings card">
          <OutlookLine outlook={outlook} />
          <Graph game={game} ply={place.ply} expected={outlook?.expected} onSelect={selectPly} />
          <Verdict game={game} place={place} onSelect={select} />
        </div>
      )}
      {actions}
      {review && (
        <div class="views row">
          <Choice
            label={pgettext("noun", "View")}
            hidesLabel
            options={[
              [undefined, _("Moves")],
              ["summary", _("Summary")],
            ]}
            value={view}
            onChange={(chosen) => amend({ view: chosen })}
          />
          <IconButton
            icon="previous"
            label={_("Previous mistake")}
            disabled={!previousError}
            onClick={toPreviousError}
          />
          <span aria-hidden="true">{_("Mistakes")}</span>
          <IconButton
            icon="next"
            label={_("Next mistake")}
            disabled={!nextError}
            onClick={toNextError}
          />
        </div>
      )}
      {review && view === "summary" ? (
        <Summary heading={record} game={game} ply={place.ply} onSelect={selectPly} />
      ) : (
        <MoveList root={root} path={path} onSelect={select}>
          {record.result !== "*" && <p class="final-result">{resultOf(record)}</p>}
        </MoveList>
      )}
      {tools({ root, path })}
    </BoardLayout>
  );
}
