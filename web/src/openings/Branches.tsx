// What was played from the position, and with what results.
import type { JSX } from "preact";
import type { Counts, Move, TreeView } from "../core/api";
import { _, figure, pgettext } from "../words/gettext";

/** In percent: a narrower part of the bar has no room for its figure. */
const LEAST_LABELLED = 25;

function Results(counts: Counts): JSX.Element | null {
  const [white, draws, black] = [counts.white.count, counts.draws.count, counts.black.count];
  const label = _("White won {white}, drawn {draws}, Black won {black}", { white, draws, black });
  return white + draws + black === 0 ? null : (
    <div class="tree-results" role="img" aria-label={label} title={label}>
      {(["white", "draws", "black"] as const).map((part) => {
        const { count, percent } = counts[part];
        return (
          <span key={part} class={part} style={{ flexGrow: count }}>
            {percent >= LEAST_LABELLED && `${percent}%`}
          </span>
        );
      })}
    </div>
  );
}

interface Props {
  readonly view: TreeView;
  readonly hasPlayer: boolean;
  readonly onMove: (move: Move) => void;
}

export function Branches({ view, hasPlayer, onMove }: Props): JSX.Element {
  const cells = (counts: Counts): JSX.Element => (
    <>
      <td class="count muted">{counts.games.percent}%</td>
      <td class="count">{figure(counts.games.count)}</td>
      <td class="results">
        <Results {...counts} />
      </td>
      {hasPlayer && <td class="count">{counts.score !== null && `${counts.score}%`}</td>}
    </>
  );
  return (
    <table class="tree-branches">
      <thead>
        <tr>
          <th scope="col">{pgettext("column", "Move")}</th>
          <th scope="col" colSpan={2} class="count">
            {_("Games")}
          </th>
          <th scope="col" class="results">
            {_("1–0 · ½ · 0–1")}
          </th>
          {hasPlayer && (
            <th scope="col" class="count" title={_("The player's share of the points")}>
              {pgettext("column", "Score")}
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {/* Keyed by rank, so that the focus stays in the table after a move. */}
        {view.branches.map((branch, rank) => (
          <tr key={rank} onClick={() => onMove(branch.move)}>
            <th scope="row">
              <button title={branch.opening ?? undefined}>
                <b>{branch.move.text}</b>
                {branch.opening && <small class="muted"> {branch.opening}</small>}
              </button>
            </th>
            {cells(branch)}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{pgettext("total of a table", "All")}</th>
          {cells(view)}
        </tr>
      </tfoot>
    </table>
  );
}
