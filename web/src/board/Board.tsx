// The board that every screen shows. It knows no rules: it is given the routes that may be played.
import "./board.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Fen, Move, Square } from "../core/api";
import { announce } from "../shell/messages";
import { _ } from "../words/gettext";
import { Arrows, type Arrow } from "./Arrows";
import { Cells, type Mark } from "./Cells";
import { useDrag } from "./drag";
import {
  advance,
  entryFrom,
  NO_ENTRY,
  routesAlong,
  targetsOf,
  type Entry,
  type Path,
} from "./entry";
import { sideName } from "./names";
import { Pieces } from "./Pieces";
import { carried, opponentOf, placementOf, sideOf, turnOf } from "./placement";
import { RouteChoice, routeArrows } from "./RouteChoice";
import { travelBetween, travelOf, type Scene, type Travel } from "./travel";

export interface BoardProps {
  readonly fen: Fen;
  /** The move that led here. It is marked, spoken, and played out if its start was on show. */
  readonly lastMove?: Move | null;
  readonly isFlipped?: boolean;
  readonly arrows?: readonly Arrow[];
  /** Without any, the board only shows. */
  readonly routes?: readonly Move[];
  /** Of captures that take too few. An attempt at one is refused, wherever the routes end. */
  readonly shorterPaths?: readonly Path[];
  readonly onMove?: (move: Move) => void;
  /** An attempt that fits no route, such as "c3-c4", for the core to explain. */
  readonly onRefused?: (attempt: string) => void;
  /** Laid over the board. */
  readonly children?: ComponentChildren;
}

interface View extends Scene {
  readonly entry: Entry;
  readonly travel: Travel | null;
  /** The move that the player has just made here, and what is left of it to see. */
  readonly entered?: { readonly fen: Fen; readonly travel: Travel };
}

/** A new position ends any entry, in the same render that shows it. */
function useView(fen: Fen, lastMove: Move | null): [View, (change: Partial<View>) => void] {
  const scene = { fen, lastMove, entry: NO_ENTRY };
  const view = useRef<View>({ ...scene, travel: null });
  const [, setShown] = useState(view.current);
  if (view.current.fen !== fen) {
    const { entered } = view.current;
    const travel = entered?.fen === fen ? entered.travel : travelBetween(view.current, scene);
    view.current = { ...scene, travel };
  }
  return [view.current, (change) => setShown((view.current = { ...view.current, ...change }))];
}

function spoken({ text, captured, fen }: Move): string {
  const side = sideName(opponentOf(turnOf(fen)));
  return captured.length > 0
    ? _("{side}: {move}, takes {squares}", { side, move: text, squares: captured.join(", ") })
    : `${side}: ${text}`;
}

export function Board(props: BoardProps): JSX.Element {
  const { fen, lastMove = null, isFlipped = false, arrows = [], routes = [] } = props;
  const [view, change] = useView(fen, lastMove);
  const entry = routes.length > 0 ? view.entry : NO_ENTRY;
  const { path } = entry;
  const standing = path.at(-1);
  const placement = carried(placementOf(fen), path);

  useEffect(() => {
    if (lastMove) announce(spoken(lastMove));
  }, [fen]);

  function canLift(square: Square): boolean {
    const piece = routes.length > 0 && placement.get(square);
    return path.length > 1 ? square === standing : !!piece && sideOf(piece) === turnOf(fen);
  }

  function play(move: Move, legsShown: number): void {
    const travel = travelOf(move, fen, legsShown);
    change({ entry: NO_ENTRY, entered: { fen: move.fen, travel } });
    props.onMove?.(move);
  }

  function moveTo(from: Entry, square: Square, isDropped: boolean): void {
    const step = advance(routes, props.shorterPaths ?? [], from, square);
    const legs = from.path.length;
    if (!step) {
      change({ entry: NO_ENTRY, travel: null });
      props.onRefused?.([...from.path, square].join("-"));
    } else if ("move" in step) {
      // A piece that is dropped past its next landing goes back to make each jump.
      play(step.move, isDropped && step.move.path.length === legs + 1 ? legs : legs - 1);
    } else {
      const leg = isDropped ? [] : step.entry.path.slice(legs - 1);
      change({ entry: step.entry, travel: { path: leg, victims: [] } });
    }
  }

  function onPick(square: Square): void {
    if (square === standing) {
      if (path.length === 1) change({ entry: NO_ENTRY });
    } else if (canLift(square)) {
      change({ entry: entryFrom(square) });
    } else if (standing !== undefined) {
      moveTo(entry, square, false);
    }
  }

  const liftedEntry = (square: Square): Entry => (square === standing ? entry : entryFrom(square));
  const [drag, dragHandlers] = useDrag({
    isFlipped,
    canLift,
    onLift: (square) => change({ entry: liftedEntry(square), travel: null }),
    onDrop(from, to) {
      if (to === null) change({ entry: NO_ENTRY });
      else if (to !== from && canLift(from)) moveTo(liftedEntry(from), to, true);
    },
  });

  const { next, ends } = targetsOf(routes, entry);
  function marksOf(square: Square): Mark[] {
    const route = path.length > 1 ? undefined : routes.find((each) => each.path[0] === square);
    const marks: Record<Mark, boolean> = {
      last: lastMove?.path.includes(square) ?? false,
      selected: path.includes(square),
      next: next.has(square),
      end: ends.has(square) && !next.has(square) && square !== standing,
      movable: route !== undefined,
      forced: route !== undefined && route.captured.length > 0,
      grip: canLift(square),
    };
    return (Object.keys(marks) as Mark[]).filter((mark) => marks[mark]);
  }

  const cancel = (): void => change({ entry: NO_ENTRY, travel: null });
  const jumped = routesAlong(routes, path)[0]?.captured.slice(0, Math.max(0, path.length - 1));
  const hasChoice = entry.choices.length > 0;
  return (
    <div class="board" data-fen={fen}>
      <div class="board-surface" {...dragHandlers}>
        <Cells {...{ placement, isFlipped, marksOf, onPick }} onEscape={cancel} />
        <Pieces {...{ placement, isFlipped, drag, jumped }} travel={view.travel} />
        <Arrows arrows={hasChoice ? routeArrows(entry.choices) : arrows} isFlipped={isFlipped} />
      </div>
      {hasChoice && (
        <RouteChoice
          choices={entry.choices}
          isFlipped={isFlipped}
          onChoose={(move) => play(move, path.length - 1)}
          onCancel={cancel}
        />
      )}
      {props.children}
    </div>
  );
}
