// The drill: the board plays up to a position, and the player finds the repertoire's move.

import "./repertoire.css";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { defenceText, GradeBadge } from "../analyse/RatedMoves";
import { useRating } from "../analyse/ratings";
import { adviceArrows, type Arrow, INKS } from "../board/Arrows";
import { Board, MoveInput } from "../board/Board";
import { BoardLayout } from "../board/BoardLayout";
import { travelMillis } from "../board/travel";
import { dayText } from "../class/days";
import { type Fen, type Move, type RatedMove, variant } from "../core/api";
import { lineText, placeOfLine } from "../openings/places";
import { address, go, linkTo } from "../shell/address";
import { Button } from "../ui/buttons";
import { useKeys } from "../ui/hooks";
import { _, pgettext } from "../words";
import {
  keyOf,
  type Line,
  longer,
  type Question,
  questionsOf,
  type Repertoire,
} from "./repertoire";
import { MissingRepertoire } from "./RepertoireList";
import { type Session, useSession } from "./session";
import { entriesOf, valueAt } from "./stamped";
import { dueCount, repertoires, summaryOf } from "./store";
import { dueText, startName } from "./wording";

const PAUSE_MILLIS = 350;

/**
 * What is on the board on its way to a line: first the player's last answer, and then the moves
 * that follow from it, or else just the last of them.
 */
function useApproach(target: Line | null, answered: Line | null): Line | null {
  const [state, setState] = useState({ answered, shown: answered });
  const shown = state.answered === answered ? state.shown : answered;
  const isOnTheWay =
    !!shown &&
    shown.start === target?.start &&
    shown.moves.every(({ fen }, ply) => fen === target.moves[ply]?.fen);
  const upTo = (plies: number): Line | null =>
    target && { start: target.start, moves: target.moves.slice(0, Math.max(0, plies)) };
  const now = shown ?? upTo((target?.moves.length ?? 0) - 1);
  const left = target && now ? target.moves.length - now.moves.length : 0;
  const isThere = !target || ((isOnTheWay || !shown) && left === 0);
  useEffect(() => {
    if (isThere || !now) return undefined;
    const next = upTo(isOnTheWay || !shown ? now.moves.length + 1 : target.moves.length - 1);
    const wait = travelMillis(now.moves.at(-1)?.captured.length) + PAUSE_MILLIS;
    const timer = setTimeout(() => setState({ answered, shown: next }), wait);
    return () => clearTimeout(timer);
  }, [shown, target]);
  return now;
}

const PLIES_SHOWN = 6;

function Verdict({ rated }: { rated: RatedMove }): JSX.Element {
  const { move, grade, moves } = rated;
  const end = moves.findIndex(({ captured }, ply) => ply >= PLIES_SHOWN && captured.length === 0);
  const sequel = moves.slice(1, end < 0 ? undefined : end).map(({ text }) => text);
  return (
    <li>
      <b>{move.text}</b> <GradeBadge rated={rated} />{" "}
      <span class="muted">{grade === "holds" ? defenceText(rated) : sequel.join(" ")}</span>
    </li>
  );
}

/** The player's own note, and what the engine makes of both moves. */
function Reasons(props: {
  repertoire: Repertoire;
  question: Question;
  tried: Move | null;
}): JSX.Element {
  const { fen, answer } = props.question;
  const { rating } = useRating(fen);
  const note = valueAt(props.repertoire.notes, keyOf(fen, answer));
  const [right, tried] = [answer, props.tried].map((move) =>
    rating?.moves.find((each) => each.move.text === move?.text),
  );
  return (
    <>
      {note && <p class="drill-note">{note}</p>}
      <ul class="drill-reasons small">
        {right && <Verdict rated={right} />}
        {tried && <Verdict rated={tried} />}
      </ul>
      {right && tried?.grade === right.grade && right.grade !== "loses" && (
        <p class="small muted">
          {_("{move} can be played too, but it is not the move that you chose.", {
            move: tried.move.text,
          })}
        </p>
      )}
    </>
  );
}

function Praise({ last }: Session): JSX.Element | null {
  if (!last) return null;
  const move = last.question.answer.text;
  return (
    <p class={`small ${last.card ? "good" : "muted"}`}>
      {last.card
        ? _("{move} is right. It is due again on {day}.", { move, day: dayText(last.card.due) })
        : _("{move} will be asked again in this drill.", { move })}
    </p>
  );
}

interface Props {
  readonly id: string;
  readonly repertoire: Repertoire;
  readonly start: Fen | undefined;
}

function Ending({ id, repertoire, start, session }: Props & { session: Session }): JSX.Element {
  const questions = questionsOf(repertoire, start);
  const summary = summaryOf(repertoire, questions);
  const { total, missed, restart } = session;
  const hasMore = dueCount(summary) > 0;
  return (
    <>
      <div role="status">
        <h2>
          {total > 0
            ? _("Right at once: {right} of {total}", { right: total - missed.size, total })
            : _("Nothing is due.")}
        </h2>
        <p>{dueText(summary)}</p>
      </div>
      <div class="row">
        <Button
          isPrimary={hasMore}
          icon="target"
          onClick={questions.length > 0 && (() => restart(!hasMore))}
        >
          {hasMore ? _("Go on") : _("Practise anyway")}
        </Button>
        <Button isPrimary={!hasMore} onClick={() => go("openings", { id })}>
          {_("Back to the repertoire")}
        </Button>
      </div>
    </>
  );
}

function Drill(props: Props): JSX.Element {
  const { id, repertoire, start } = props;
  const session = useSession(id, repertoire, start);
  const { question, queue, total, miss, last, answer } = session;
  const line = useMemo(() => last && longer(last.question, last.question.answer), [last]);
  const first = start ?? entriesOf(repertoire.starts)[0]?.[0] ?? variant().start;
  const shown = useApproach(question ?? null, line) ?? { start: first, moves: [] };
  const move = shown.moves.at(-1) ?? null;
  const fen = move?.fen ?? shown.start;
  const isAsking = question?.fen === fen;
  const reveal = question && !miss && (() => answer(null));
  useKeys({ KeyS: reveal });
  const study = (asked: Line) => (): void => go("explorer", { id, ...placeOfLine(asked) });
  const nameOf = (each: Line): string =>
    startName(each.start, valueAt(repertoire.starts, each.start));

  const wrong: Arrow[] = miss?.move ? [{ path: miss.move.path, colour: INKS.red }] : [];
  const arrows = miss && isAsking ? [...adviceArrows(question.answer), ...wrong] : [];
  return (
    <BoardLayout
      above={
        <div class="opening-heading card padded">
          <a href={linkTo("openings", { id })}>{repertoires.item(id)?.name}</a>
          <span class="muted">{nameOf(shown)}</span>
          {total > 0 && (
            <progress
              aria-label={pgettext("screen", "Drill")}
              value={total - queue.length}
              max={total}
            />
          )}
        </div>
      }
      board={
        <Board
          node={{ fen, move }}
          isFlipped={repertoire.side === "black"}
          arrows={arrows}
          onMove={isAsking ? answer : null}
        />
      }
    >
      <section class="drill card padded">
        {question ? (
          <>
            <div role="status">
              {miss ? (
                <h2 class={miss.move ? "bad" : undefined}>
                  {_("Your move here is {move}. Play it.", { move: question.answer.text })}
                </h2>
              ) : (
                <>
                  <h2>{_("What do you play here?")}</h2>
                  <Praise {...session} />
                  <p class="unseen">{`${nameOf(question)}. ${lineText(question)}`}</p>
                </>
              )}
            </div>
            {miss && <Reasons {...{ repertoire, question }} tried={miss.move} />}
            <div class="row">
              {/* One button, so that it keeps the focus. */}
              <Button icon={miss ? "search" : "hint"} onClick={miss ? study(question) : reveal}>
                {miss ? _("Study this position") : _("Show the move")}
              </Button>
              <span class="small muted">{_("Left: {count}", { count: queue.length })}</span>
            </div>
            <p class="drill-line small muted">{lineText(question)}</p>
          </>
        ) : (
          <Ending {...props} session={session} />
        )}
      </section>
      {question && <MoveInput fen={question.fen} onMove={answer} />}
    </BoardLayout>
  );
}

export function DrillScreen(): JSX.Element | null {
  const { id = "", fen } = address.value.parameters;
  const repertoire = repertoires.has(id) ? repertoires.get(id) : null;
  if (repertoire === undefined) return null;
  if (!repertoire) return <MissingRepertoire />;
  const start = fen && valueAt(repertoire.starts, fen) !== null ? fen : undefined;
  return <Drill key={`${id} ${start}`} {...{ id, repertoire, start }} />;
}
