// Every legal move of a position: its rating, its share of the book, and its games.

import type { ComponentChildren, JSX } from "preact";
import { GradeBadge, RepliesThatHold } from "../analyse/RatedMoves";
import { core, type Fen, type Move, type Rating, type TreeView } from "../core/api";
import { movesAt } from "../repertoire/repertoire";
import { _, figure, pgettext } from "../words";
import { Results } from "./Tree";

interface Props {
  readonly fen: Fen;
  readonly rating: Rating | null;
  readonly view: TreeView | null;
  readonly onMove: (move: Move) => void;
  /** For a last column. */
  readonly markOf: ((move: Move) => ComponentChildren) | null;
}

/** The most played first, and then the best. */
export function MoveTable({ fen, rating, view, onMove, markOf }: Props): JSX.Element {
  const book = core.book_moves(fen);
  const hasGames = !!view?.branches.length;
  const rows = movesAt(fen).map((move) => {
    const rank = rating?.moves.findIndex((each) => each.move.text === move.text) ?? 0;
    return {
      move,
      rank,
      rated: rating?.moves[rank],
      branch: view?.branches.find((each) => each.move.text === move.text),
      inBook: book.find((each) => each.move === move.text),
    };
  });
  rows.sort(
    (one, other) =>
      (other.branch?.games.count ?? 0) - (one.branch?.games.count ?? 0) || one.rank - other.rank,
  );
  return (
    <table class="move-table">
      <thead class="muted">
        <tr>
          <th scope="col">{pgettext("column", "Move")}</th>
          <th scope="col">{pgettext("column", "Verdict")}</th>
          <th scope="col" title={_("Replies that hold")}>
            {pgettext("column", "Replies")}
          </th>
          {book.length > 0 && <th scope="col">{_("Book")}</th>}
          {hasGames && <th scope="col">{_("Games")}</th>}
          {markOf && (
            <th scope="col">
              <span class="unseen">{_("Repertoire")}</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {/* Keyed by rank, so that the focus stays in the table after a move. */}
        {rows.map(({ move, rated, branch, inBook }, rank) => (
          <tr
            key={rank}
            class="pressable"
            title={core.opening_name(move.fen) ?? undefined}
            onClick={() => onMove(move)}
          >
            <th scope="row">
              <button>{move.text}</button>
            </th>
            <td>{rated && <GradeBadge rated={rated} />}</td>
            <td>{rated && <RepliesThatHold rated={rated} />}</td>
            {book.length > 0 && <td>{inBook && `${inBook.percent}%`}</td>}
            {hasGames && (
              <td class="games">
                {branch && figure(branch.games.count)}
                {branch && <Results {...branch} />}
              </td>
            )}
            {markOf && <td class="mark">{markOf(move)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
