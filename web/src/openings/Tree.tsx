// What was played from the position, with what results, and in which games.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Study } from "../analyse/study";
import { sidesInOrder } from "../board/customs";
import { core, type Counts, type Fen, type Move, type TreeView, type Visit } from "../core/api";
import { occasionOf, Opponents, resultOf } from "../game/labels";
import { nodesAlong } from "../game/tree";
import { flipParameter, type Walk } from "../game/walk";
import { orComplain } from "../library/actions";
import { gameOfFile } from "../library/files";
import { address, go, linkTo } from "../shell/address";
import { Button } from "../ui/buttons";
import { _, figure, language, ngettext, pgettext } from "../words";
import type { OpeningGames } from "./games";

/** In percent: a narrower part of the bar has no room for its figure. */
const LEAST_LABELLED = 25;

export function Results(counts: Counts): JSX.Element | null {
  const [white, draws, black] = [counts.white.count, counts.draws.count, counts.black.count];
  const [first, second] = sidesInOrder();
  const label =
    first === "white"
      ? _("White won {white}, drawn {draws}, Black won {black}", { white, draws, black })
      : _("Black won {black}, drawn {draws}, White won {white}", { white, draws, black });
  return white + draws + black === 0 ? null : (
    <div class="tree-results" role="img" aria-label={label} title={label}>
      {([first, "draws", second] as const).map((part) => {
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

interface BranchProps {
  readonly view: TreeView;
  readonly hasPlayer: boolean;
  readonly onMove: (move: Move) => void;
}

function Branches({ view, hasPlayer, onMove }: BranchProps): JSX.Element {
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
      <thead class="muted">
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
          <tr key={rank} class="pressable" onClick={() => onMove(branch.move)}>
            <th scope="row">
              <button class="clipped" title={branch.opening ?? undefined}>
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

const VISITS_AT_FIRST = 10;

interface VisitProps {
  readonly games: OpeningGames;
  readonly fen: Fen;
  readonly isFlipped: boolean;
  readonly view: TreeView;
}

export function Visits({ games, fen, isFlipped, view }: VisitProps): JSX.Element {
  const [longer, setLonger] = useState<{ view: TreeView; visits: readonly Visit[] } | null>(null);
  const visits = longer?.view === view ? longer.visits : view.visits.slice(0, VISITS_AT_FIRST);
  const showMore = (): void =>
    setLonger({ view, visits: [...visits, ...(games.look(fen, visits.length)?.visits ?? [])] });

  async function open({ source, number, plies }: Visit): Promise<void> {
    const { panel, player, names, colour } = address.value.parameters;
    const id = await gameOfFile(games.ids[source] ?? "", number);
    const place = {
      id,
      at: String(plies),
      flip: flipParameter(isFlipped),
      panel,
      player,
      names,
      colour,
    };
    if (id !== address.value.parameters.id) go("analyse", place);
  }

  return (
    <>
      <ul class="tree-visits" aria-label={_("Games that reached this position")}>
        {visits.map((visit) => (
          <li key={`${visit.source} ${visit.number}`}>
            <button class="pressable" onClick={() => void orComplain(open(visit))}>
              <span class="clipped">
                <Opponents game={visit} />
              </span>
              <b class="clipped">{resultOf(visit)}</b>
              <small class="muted clipped">{occasionOf(visit)}</small>
              <small class="muted clipped">{visit.next?.text}</small>
            </button>
          </li>
        ))}
      </ul>
      {visits.length < view.games.count && (
        <Button onClick={showMore}>
          {ngettext("More games ({n})", "More games ({n})", view.games.count - visits.length)}
        </Button>
      )}
    </>
  );
}

/** The last name that the moves on the board have passed, or else the one given. */
export function OpeningName(props: { walk: Walk; otherwise?: string | null }): JSX.Element | null {
  const { root, path, node } = props.walk;
  const lastName = (): string | null =>
    nodesAlong(root, path).reduceRight<string | null>(
      (name, { fen }) => name ?? core.opening_name(fen),
      null,
    );
  const name = useMemo(lastName, [node, language.value]) ?? props.otherwise;
  return name ? <h2 class="tree-name">{name}</h2> : null;
}

export function ExplorerLink({ fen }: { fen: Fen }): JSX.Element {
  return <a href={linkTo("explorer", { fen })}>{_("See the book, or begin a repertoire here")}</a>;
}

const FIELDS = "[type=search], form input";

/** Tells openings.css that the tree is on show, and whether someone is typing beside it. */
function useTreeLayout(): void {
  useLayoutEffect(() => {
    const { dataset } = document.documentElement;
    function mark(): void {
      dataset.openings = document.activeElement?.matches(FIELDS) ? "typing" : "browsing";
    }
    mark();
    addEventListener("focusin", mark);
    addEventListener("focusout", mark);
    return () => {
      removeEventListener("focusin", mark);
      removeEventListener("focusout", mark);
      delete dataset.openings;
    };
  }, []);
}

export function Tree({ study, games }: { study: Study; games: OpeningGames }): JSX.Element | null {
  const { fen } = study.node;
  const view = useMemo(() => games.look(fen), [games.look, fen]);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, 0), [view]);
  useTreeLayout();

  // The engine reports many times a second, and the list may be long.
  const visits = useMemo(
    () => view && <Visits {...{ games, fen, view }} isFlipped={study.isFlipped} />,
    [view, study.isFlipped],
  );

  return (
    view && (
      <div ref={list} class="tree-lists">
        <OpeningName walk={study} otherwise={view.visits[0]?.opening} />
        {view.games.count === 0 ? (
          <p class="list-note">
            {games.hasPlayer
              ? _("No game of that player reached this position.")
              : _("No game reached this position.")}
          </p>
        ) : (
          <Branches view={view} hasPlayer={games.hasPlayer} onMove={study.play} />
        )}
        {visits}
        <p class="list-note">
          <a href={linkTo("library", { fen })}>{_("Find this position in the whole library")}</a>
        </p>
        <p class="list-note">
          <ExplorerLink fen={fen} />
        </p>
      </div>
    )
  );
}
