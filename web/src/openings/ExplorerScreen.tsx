// The explorer: a line on the board, with the ratings, the book and the games at each step. With a
// repertoire in the address, it is also where that one's moves are chosen.

import "./explorer.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { openInAnalysis } from "../analyse/analyses";
import { useRating } from "../analyse/ratings";
import { adviceArrows } from "../board/Arrows";
import { Board, MoveInput } from "../board/Board";
import { BoardLayout } from "../board/BoardLayout";
import { attempt, core, type Move, variant } from "../core/api";
import { recordOf } from "../game/record";
import { mainLineOf, mainPath, nodeAt } from "../game/tree";
import { facing, Steps, type Walk } from "../game/walk";
import {
  BuilderCard,
  BuilderDetails,
  type Building,
  MoveMark,
  useCoverage,
} from "../repertoire/Builder";
import { AddDialog } from "../repertoire/dialogs";
import { type Line, longer, pickAt, type Repertoire } from "../repertoire/repertoire";
import { MissingRepertoire } from "../repertoire/RepertoireList";
import { valueAt } from "../repertoire/stamped";
import { repertoires } from "../repertoire/store";
import { startName } from "../repertoire/wording";
import { address, amend, linkTo } from "../shell/address";
import { complain } from "../shell/messages";
import { Button, IconButton } from "../ui/buttons";
import { showDialog } from "../ui/Dialog";
import { useDrop } from "../ui/hooks";
import { _ } from "../words";
import { addFiles, GameChoice } from "./GameChoice";
import { useOpeningGames } from "./games";
import { MoveTable } from "./MoveTable";
import { numberedMove, placeOfLine, treeOfLine } from "./places";
import { OpeningName, Visits } from "./Tree";

/** The address's, whose faults are told. */
function useLine(): Line {
  const { fen = variant().start, moves = "" } = address.value.parameters;
  const read = useMemo(
    () =>
      attempt((): Line => {
        const start = core.rules_parse_position(fen).fen;
        return {
          start,
          moves: core.rules_replay({ start, moves: moves.split(",").filter(Boolean) }),
        };
      }),
    [fen, moves],
  );
  useLayoutEffect(() => {
    if (!read.ok) complain(_("The link's position cannot be read: {cause}", { cause: read.error }));
  }, [read]);
  return useMemo(() => (read.ok ? read.value : { start: variant().start, moves: [] }), [read]);
}

function Trail({ root, node, select }: Walk): JSX.Element {
  return (
    <div class="trail" role="group" aria-label={_("Moves")}>
      {mainLineOf(root)
        .slice(1)
        .map((each, ply) => (
          <button
            key={ply}
            class="pressable"
            aria-current={each === node ? "step" : undefined}
            onClick={() => select(mainPath(ply + 1))}
          >
            {numberedMove(each, ply)}
          </button>
        ))}
    </div>
  );
}

function Explorer({ id, repertoire }: { id: string; repertoire: Repertoire | null }): JSX.Element {
  const { at, code: linkedCode, player, names, colour } = address.value.parameters;
  const whole = useLine();
  const root = useMemo(() => treeOfLine(whole), [whole]);
  const line = {
    ...whole,
    moves: whole.moves.slice(0, /^\d+$/.test(at ?? "") ? Number(at) : undefined),
  };
  const path = mainPath(line.moves.length);
  const node = nodeAt(root, path);
  const { fen } = node;
  const select: Walk["select"] = (to) => amend({ at: String(to.length) });
  const walk = { root, path, node, select, ...facing(repertoire?.side) };
  const show = (shown: Line): void => amend(placeOfLine(shown));
  const play = (move: Move): void =>
    node.children[0]?.fen === move.fen ? select([...path, 0]) : show(longer(line, move));

  const games = useOpeningGames();
  const view = useMemo(() => games.look(fen), [games.look, fen]);
  const { rating } = useRating(fen);
  const coverage = useCoverage(repertoire, line.start, games.look);
  const code = (repertoire && valueAt(repertoire.starts, line.start)) || linkedCode;
  const building: Building | null = repertoire && { id, repertoire, line, code, show, coverage };
  useDrop(addFiles);

  const [back, backTitle] = repertoire
    ? [{ id }, repertoires.item(id)?.name]
    : player
      ? [{ view: "opponent", player, names, colour }, _("Opponent")]
      : code
        ? [{ view: "ballots" }, _("Ballots")]
        : [{}, _("Openings")];
  const analyse = (): void =>
    openInAnalysis(recordOf(root, { tags: [], result: "*" }), path, walk.isFlipped);
  return (
    <BoardLayout
      above={
        <div class="opening-heading card padded">
          <a href={linkTo("openings", back)}>{backTitle}</a>
          <span class="muted">{startName(line.start, code)}</span>
          <IconButton icon="search" label={_("Analyse")} onClick={analyse} />
        </div>
      }
      board={
        <Board
          node={node}
          isFlipped={walk.isFlipped}
          arrows={adviceArrows(repertoire && pickAt(repertoire, fen))}
          onMove={play}
        />
      }
      controls={
        <div class="card">
          <Steps {...walk} />
        </div>
      }
    >
      {building && <BuilderCard {...building} />}
      <section class="explorer card">
        <OpeningName walk={walk} />
        <Trail {...walk} />
        <MoveTable
          {...{ fen, rating, view }}
          onMove={play}
          markOf={building && ((move) => <MoveMark {...{ building, move }} />)}
        />
      </section>
      {building ? (
        <BuilderDetails {...building} />
      ) : (
        <Button icon="plus" isPrimary onClick={() => showDialog(<AddDialog {...{ line, code }} />)}>
          {_("Add to a repertoire")}
        </Button>
      )}
      <MoveInput fen={fen} onMove={play} />
      <section class="explorer-games stack card padded">
        <GameChoice {...games} />
        {!!view?.visits.length && <Visits {...{ games, fen, view }} isFlipped={walk.isFlipped} />}
      </section>
    </BoardLayout>
  );
}

export function ExplorerScreen(): JSX.Element | null {
  const { id = "" } = address.value.parameters;
  const repertoire = repertoires.has(id) ? repertoires.get(id) : null;
  if (repertoire === undefined) return null;
  return id && !repertoire ? <MissingRepertoire /> : <Explorer key={id} {...{ id, repertoire }} />;
}
