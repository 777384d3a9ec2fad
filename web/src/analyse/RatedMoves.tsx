// Every legal move with its rating, and what the opponent has to find after it.

import "./ratings.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { core, type Defence, type Move, type RatedMove, type Rating } from "../core/api";
import { numberText, opensNumber } from "../game/labels";
import { mainLineOf, type TreeNode, withLine } from "../game/tree";
import { Icon } from "../ui/Icon";
import { _, pgettext } from "../words";
import { groundsText, isCertain, movesOf, shortVerdict } from "./verdict";

/** That the move does as its grade says; of a risky one, that it loses. Only a proof is sure. */
function chanceText({ grade, chances: { win, draw, loss } }: RatedMove): string {
  const chance = { wins: win, holds: win + draw, risky: loss, loses: loss }[grade];
  return `${Math.min(99, Math.round(chance / 10))}%`;
}

/** A proof is filled in and ticked. An estimate has its chance, over a bar of all three results. */
export function GradeBadge({ rated }: { rated: RatedMove }): JSX.Element {
  const { grade, chances, proven, plies } = rated;
  const isProof = isCertain(rated);
  const figure = !proven ? chanceText(rated) : isProof ? plies && `(${movesOf(plies)})` : "(?)";
  return (
    <span
      class={`grade ${grade} ${isProof ? "proven" : proven ? "" : "estimate"}`}
      style={{ "--win": `${chances.win / 10}%`, "--loss": `${chances.loss / 10}%` }}
      title={outlookText(rated)}
    >
      {isProof && <Icon name="check" />}
      <b>{core.rating_grade_name(grade)}</b>
      {!!figure && <span> {figure}</span>}
      <span class="unseen">, {groundsText(rated)}</span>
    </span>
  );
}

/** Null unless the move leaves the opponent something to find. */
const defenceOf = ({ defence }: RatedMove): Defence | null =>
  defence && defence.choice.legal > 0 ? defence : null;

const summaryOf = ({ forcedPlies, choice, onlyMoves }: Defence): string =>
  core.rating_summary(forcedPlies, choice.holding, choice.legal, onlyMoves);

/** In sentences, or "". */
export function defenceText(rated: RatedMove): string {
  const defence = defenceOf(rated);
  return defence ? summaryOf(defence) : "";
}

/** Such as "1 of 6", at the opponent's first real choice. */
export function RepliesThatHold({ rated }: { rated: RatedMove }): JSX.Element | null {
  const defence = defenceOf(rated);
  if (!defence) return null;
  const { holding, legal } = defence.choice;
  return (
    <span
      class={holding === 1 && legal > 1 ? "replies only" : "replies"}
      title={summaryOf(defence)}
    >
      {pgettext("replies that hold", "{holding} of {legal}", { holding, legal })}
      {defence.forcedPlies > 0 && "*"}
    </span>
  );
}

/** A line from the position on the board, and the move of it that the player has picked. */
export interface Picked {
  readonly moves: readonly Move[];
  readonly ply: number;
  /** That of the move that loses, in a trap. */
  readonly errorPly?: number;
}

interface Props {
  /** The position, for the numbers of its moves. */
  readonly node: TreeNode;
  readonly onPick: (pick: Picked) => void;
}

type LineProps = Props & Omit<Picked, "ply"> & { readonly label: string };

/** It is shown from the reply on. */
function Sequel({ label, node, moves, errorPly, onPick }: LineProps): JSX.Element | null {
  const nodes = mainLineOf(withLine(node, moves)).slice(2);
  if (nodes.length === 0) return null;
  return (
    <p class="sequel">
      <span class="muted">{label}: </span>
      {nodes.map((each, index) => (
        <button
          key={index}
          class={index + 1 === errorPly ? "move pressable bad" : "move pressable"}
          tabIndex={index + 1 === (errorPly ?? 1) ? 0 : -1}
          onClick={() => onPick({ moves, ply: index + 1, errorPly })}
        >
          {(index === 0 || opensNumber(each)) && <span class="muted">{numberText(each)} </span>}
          {each.move?.text}
          {index + 1 === errorPly && "?"}
        </button>
      ))}
    </p>
  );
}

function outlookText(rated: RatedMove): string {
  if (rated.proven) return groundsText(rated);
  const [win, loss] = [Math.round(rated.chances.win / 10), Math.round(rated.chances.loss / 10)];
  const draw = Math.max(0, 100 - win - loss);
  return _("estimate: win {win}%, draw {draw}%, loss {loss}%", { win, draw, loss });
}

const LINE_PLIES = 9;

function Details({ rated, ...props }: Props & { rated: RatedMove }): JSX.Element {
  const defence = defenceOf(rated);
  const { move, moves } = rated;
  const run = defence?.onlyMoves ? [move, ...defence.run] : [];
  const followsRun = run.every(({ fen }, ply) => fen === moves[ply]?.fen);
  const best = followsRun ? moves.slice(0, Math.max(LINE_PLIES, run.length)) : run;
  const bestLabel = rated.grade === "loses" ? _("Refutation") : _("Best defence");
  return (
    <>
      {defence && <p>{summaryOf(defence)}</p>}
      {defence && (
        <Sequel
          {...props}
          label={defence.isTrapProved ? _("Natural, but proven to lose") : _("Natural, but loses")}
          moves={[move, ...defence.trap]}
          errorPly={defence.trapPly + 1}
        />
      )}
      <Sequel {...props} label={bestLabel} moves={best} />
      <p class="muted sentence">
        {outlookText(rated)}
        {!rated.proven && ` · ${shortVerdict(rated)}`}
      </p>
    </>
  );
}

type RowProps = Props & { rated: RatedMove; isOpen: boolean; onToggle: () => void };

function Row({ rated, isOpen, onToggle, ...props }: RowProps): JSX.Element {
  const { move } = rated;
  const defence = defenceOf(rated);
  const body = useRef<HTMLTableSectionElement>(null);
  useLayoutEffect(() => {
    if (isOpen) body.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  function play(event: Event): void {
    event.stopPropagation();
    props.onPick({ moves: [move], ply: 0 });
  }
  return (
    <tbody ref={body} class={isOpen ? "open" : undefined}>
      {/* A click anywhere else on the row is the same as one on its last button. */}
      <tr class="rated pressable" onClick={onToggle}>
        <th scope="row">
          <button class="move pressable" onClick={play}>
            {move.text}
          </button>
        </th>
        <td colSpan={defence ? 1 : 4}>
          <GradeBadge rated={rated} />
        </td>
        {defence && (
          <>
            <td>
              <RepliesThatHold rated={rated} />
            </td>
            <td>{defence.onlyMoves > 0 && defence.onlyMoves}</td>
            <td>
              <span class="hardness" style={{ "--share": `${defence.hardness}%` }}>
                {defence.hardness}
              </span>
            </td>
          </>
        )}
        <td>
          <button aria-label={_("More on {move}", { move: move.text })} aria-expanded={isOpen}>
            <Icon name="next" />
          </button>
        </td>
      </tr>
      {isOpen && (
        <tr class="details">
          <td colSpan={6}>
            <Details rated={rated} {...props} />
          </td>
        </tr>
      )}
    </tbody>
  );
}

/** The best first, and of equal ones the hardest to meet. */
export function RatedMoves({ rating, ...props }: Props & { rating: Rating | null }): JSX.Element {
  // By the position that the move leaves, so a row is open again on return.
  const [open, setOpen] = useState<string | null>(null);
  const moves = rating?.moves ?? [];
  return (
    <>
      <table class="rated-moves">
        <thead>
          <tr>
            <th scope="col">{pgettext("column", "Move")}</th>
            <th scope="col">{pgettext("column", "Verdict")}</th>
            <th scope="col">{_("Replies that hold")}</th>
            <th scope="col" title={_("How many only moves in a row the opponent has to find")}>
              {pgettext("column", "Only moves")}
            </th>
            <th
              scope="col"
              colSpan={2}
              title={_("From 0 to 100: how likely the opponent is to go wrong")}
            >
              {_("Hard to meet")}
            </th>
          </tr>
        </thead>
        {moves.map((rated) => (
          <Row
            key={rated.move.fen}
            {...{ rated, ...props }}
            isOpen={open === rated.move.fen}
            onToggle={() => setOpen(open === rated.move.fen ? null : rated.move.fen)}
          />
        ))}
      </table>
      {moves.some((rated) => defenceOf(rated)?.forcedPlies) && (
        <p class="rated-note muted">* {_("after the forced moves")}</p>
      )}
    </>
  );
}
