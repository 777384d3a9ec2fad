// The card that shows the engine's analysis of the position on the board.

import type { JSX } from "preact";
import { turnOf } from "../board/placement";
import type { Game, Line, Rating } from "../core/api";
import { withTries } from "../game/game";
import { endingText, markOf, moveText, numberText, opensNumber } from "../game/labels";
import {
  edited,
  gameAt,
  mainLineOf,
  nodeAt,
  type Path,
  type TreeNode,
  withLine,
} from "../game/tree";
import { Select } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { _, ngettext } from "../words";
import { openInAnalysis } from "./analyses";
import { RefusalNote, showKept } from "./KeptDialog";
import { isEngineOn, LINE_COUNTS, lineCount, type Live, ratesAll } from "./live";
import { type Picked, RatedMoves } from "./RatedMoves";
import { ratingTree } from "./ratings";
import { isSolving } from "./SolverPanel";
import type { Study } from "./study";
import { extentText, groundsText, isCertain, shortVerdict, verdictText } from "./verdict";

/** More would not fit in a row. */
const SHOWN_PLIES = 10;

function LineRow({ line, study }: { line: Line; study: Study }): JSX.Element {
  const nodes = mainLineOf(withLine(study.node, line.moves.slice(0, SHOWN_PLIES))).slice(1);
  const fate =
    line.proven === "draw" ? "draws" : line.proven === turnOf(study.node.fen) ? "wins" : "loses";
  return (
    <li class="bar">
      <span
        class={isCertain(line) ? `verdict bar proven ${fate}` : "verdict bar"}
        title={`${verdictText(line)} (${groundsText(line)})`}
      >
        {isCertain(line) && <Icon name="check" />}
        {shortVerdict(line)}
        <span class="unseen">, {groundsText(line)}</span>
      </span>
      <span class="line-moves">
        {nodes.map((node, ply) => (
          <button
            key={ply}
            class="move pressable"
            tabIndex={ply === 0 ? 0 : -1}
            onClick={() => study.play(...line.moves.slice(0, ply + 1))}
          >
            {(ply === 0 || opensNumber(node)) && <span class="muted">{numberText(node)} </span>}
            {moveText(node)}
          </button>
        ))}
      </span>
    </li>
  );
}

/** A trap goes into the tree whole, with its error marked. Any other line stops at the picked move. */
function follow(study: Study, { moves, ply, errorPly }: Picked): void {
  const added = errorPly === undefined ? moves.slice(0, ply + 1) : moves;
  const { root, path } = withTries(study.game, study.path, added);
  const upTo = (last: number): Path => path.slice(0, study.path.length + last + 1);
  const error = upTo(errorPly ?? 0);
  const isMarked = errorPly === undefined || markOf(nodeAt(root, error)) !== "";
  const marked = isMarked ? root : edited({ root, path: error }, { mark: "?" });
  study.change({ root: marked, path: upTo(ply) });
}

/** From the last to the first, so that each profits from what follows it. */
function placesOf(root: TreeNode): Game[] {
  const paths: Path[] = [[]];
  for (const path of paths)
    nodeAt(root, path).children.forEach((_, index) => paths.push([...path, index]));
  return paths.reverse().map((path) => gameAt(root, path));
}

async function openTree({ root, path, node, isFlipped }: Study): Promise<void> {
  const tree = await ratingTree(gameAt(root, path));
  if (tree) openInAnalysis({ ...tree, firstNumber: node.number }, [], isFlipped);
}

function Ratings({ rating, study }: { rating: Rating | null; study: Study }): JSX.Element {
  const { node, root } = study;
  return (
    <div class="ratings" key={node.fen}>
      <RatedMoves rating={rating} node={node} onPick={(picked) => follow(study, picked)} />
      <p class="rated-note row">
        {!!rating?.moves.length && (
          <button class="link" onClick={() => void openTree(study)}>
            {_("Open as a tree")}
          </button>
        )}
        <button class="link" onClick={() => showKept(() => placesOf(root))}>
          {_("Kept analysis")}
        </button>
      </p>
    </div>
  );
}

function Headline({ ending, lines, extent, goDeeper }: Live): JSX.Element {
  const best = ending ? undefined : lines[0];
  const waiting = isSolving.value ? _("Solving…") : "…";
  const state = ending ? endingText(ending) : isEngineOn.value ? waiting : _("The engine is off");
  return (
    <p class="grow">
      <b>{best ? verdictText(best) : state}</b>
      <span class="muted small">
        {best && groundsText(best)}
        {best?.proven === null && ` · ${extentText(extent)}`}{" "}
        {!ending && goDeeper && (
          <button class="link" onClick={goDeeper}>
            {_("Go deeper")}
          </button>
        )}
      </span>
    </p>
  );
}

const ALL = 0;

function show(count: number): void {
  ratesAll.value = count === ALL;
  if (count !== ALL) lineCount.value = count;
}

export function EngineCard({ live, study }: { live: Live; study: Study }): JSX.Element {
  const counts = LINE_COUNTS.map((n) => [n, ngettext("{n} line", "{n} lines", n)] as const);
  return (
    <section class={`engine card ${live.isRunning ? "running" : ""}`} aria-label={_("Engine")}>
      <header class="bar">
        <input
          type="checkbox"
          role="switch"
          aria-label={_("Engine")}
          title={_("Engine")}
          checked={isEngineOn.value}
          onChange={({ currentTarget }) => (isEngineOn.value = currentTarget.checked)}
        />
        <Headline {...live} />
        <Select
          label={_("Lines shown")}
          hidesLabel
          options={[[ALL, _("All moves")], ...counts]}
          value={ratesAll.value ? ALL : lineCount.value}
          onChange={show}
        />
      </header>
      <RefusalNote />
      {isEngineOn.value && ratesAll.value && <Ratings rating={live.rating} study={study} />}
      {isEngineOn.value && !ratesAll.value && (
        <ol style={{ "--lines": lineCount.value }}>
          {live.lines.map((line, rank) => (
            <LineRow key={rank} line={line} study={study} />
          ))}
        </ol>
      )}
    </section>
  );
}
