// The board that every screen shows, and the two ways to enter a move: on it, and by typing.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { attempt, core } from "../core/api";
import type { Fen, Move, Result, Route, Side, Square } from "../core/api";
import { announce, dismiss, tell } from "../shell/messages";
import { useKeys } from "../ui/hooks";
import { _ } from "../words";
import { type Arrow, Arrows, INKS } from "./Arrows";
import { customs, squareText } from "./customs";
import { useDrawing } from "./pen";
import { carried, opponentOf, placementOf, pointOf, sideName, sideOf, turnOf } from "./placement";
import { usePremove } from "./premove";
import { useQuestionFocus } from "./question";
import type { Shape } from "./shapes";
import { sound } from "./sound";
import { type Handling, type Mark, Surface } from "./Surface";
import { landingsOf, type Scene, type Travel, travelBetween, travelOf } from "./travel";

/** Plays a move as it was entered, or says why it cannot be made. */
function enter(fen: Fen, text: string, play: (move: Move) => void): boolean {
  const read = (): Result<Move> => attempt(() => core.rules_parse_move(fen, text, true));
  const move = read();
  if (move.ok) {
    dismiss();
    play(move.value);
  } else {
    tell(() => {
      const again = read();
      return again.ok ? "" : again.error;
    });
  }
  return move.ok;
}

/** A move as it is entered, square by square. It follows the routes that the core has listed. */
interface Entry {
  /** The piece picked up, and the squares that it has landed on so far. */
  readonly path: Route;
  /** Different moves that end on the square asked for, between which the player must choose. */
  readonly choices?: readonly Move[];
}

const beginsWith = (whole: Route, start: Route): boolean =>
  start.every((square, index) => whole[index] === square);

/** Takes the piece on to its next landing, or to the end of its move. Null if it cannot go there. */
function advance(fen: Fen, routes: readonly Move[], from: Route, to: Square): Move | Entry | null {
  const path = [...from, to];
  const onward = routes.find((route) => beginsWith(route.path, path));
  if (onward) return onward.path.length === path.length ? onward : { path };

  // An attempt at a capture that takes too few is refused, wherever the routes end.
  const mayBeMeant = (shorter: Route): boolean =>
    beginsWith(shorter, from) && shorter.includes(to, from.length);
  if (core.rules_shorter_paths(fen).some(mayBeMeant)) return null;

  const ending = routes.filter((route) => beginsWith(route.path, from) && route.path.at(-1) === to);
  const choices = [...new Map(ending.map((route) => [route.text, route])).values()];
  return choices.length > 1 ? { path: from, choices } : (choices[0] ?? null);
}

const inkOf = (index: number): string => Object.values(INKS).at(index % 4) ?? INKS.blue;

interface ChoiceProps {
  readonly choices: readonly Move[];
  readonly isFlipped: boolean;
  readonly onChoose: (move: Move) => void;
  readonly onCancel: () => void;
}

/** Asks which of the captures with the same ends is meant, at the edge farther from them. */
function RouteChoice({ choices, isFlipped, onChoose, onCancel }: ChoiceProps): JSX.Element {
  const element = useQuestionFocus("button");
  const rows = choices.flatMap(({ path }) => path.map((square) => pointOf(square, isFlipped).y));
  const edge = Math.min(...rows) > 7 - Math.max(...rows) ? "top" : "bottom";
  return (
    <div
      ref={element}
      class="route-choice row card"
      style={{ [edge]: "4px" }}
      role="group"
      aria-label={_("Which way?")}
      onKeyDown={(event) => event.key === "Escape" && onCancel()}
    >
      <span>{_("Which way?")}</span>
      {choices.map((move, index) => (
        <button key={move.text} style={{ background: inkOf(index) }} onClick={() => onChoose(move)}>
          {move.text}
        </button>
      ))}
    </div>
  );
}

interface View extends Scene, Entry {
  readonly travel: Travel | null;
  /** The move that the player has just made here, and what is left of it to see. */
  readonly entered?: { readonly fen: Fen; readonly travel: Travel };
}

const NO_ENTRY: Entry = { path: [], choices: undefined };

/** A new position ends any entry, in the same render that shows it. */
function useView({ fen, move }: Scene): [View, (change: Partial<View>) => void] {
  const scene = { fen, move, ...NO_ENTRY };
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
  const squares = captured.map(squareText).join(", ");
  return squares
    ? _("{side}: {move}, takes {squares}", { side, move: text, squares })
    : `${side}: ${text}`;
}

interface BoardProps {
  /** Its move is marked, spoken, and played out if its start was on show. */
  readonly node: Scene;
  readonly isFlipped: boolean;
  readonly arrows: readonly Arrow[];
  /** Without it, the board only shows, and needs no core. */
  readonly onMove?: ((move: Move) => void) | null;
  /** The side that may enter a move now, which `onMove` gets once the opponent has replied. */
  readonly premover?: Side | null;
  /** Keeps the node's new shapes. Without it, what is drawn goes with the position. */
  readonly onDraw?: (shapes: readonly Shape[]) => void;
  /** Laid over the board. */
  readonly children?: ComponentChildren;
}

export function Board(props: BoardProps): JSX.Element {
  const { node, isFlipped, arrows, onMove, children } = props;
  const { fen, move: lastMove } = node;
  const routes = useMemo(() => (onMove ? core.rules_legal_moves(fen) : []), [fen, !onMove]);
  const [view, change] = useView(node);
  const { path, choices } = routes.length > 0 ? view : NO_ENTRY;
  const standing = path.at(-1);
  const placement = carried(placementOf(fen), path);
  const open = routes.filter((route) => standing && beginsWith(route.path, path));

  useEffect(() => {
    if (lastMove) announce(spoken(lastMove));
  }, [fen]);
  useLayoutEffect(() => {
    const { travel } = view;
    if (travel) sound(travel.victims.length > 0 ? "capture" : "move", landingsOf(travel));
  }, [fen]);

  function canLift(square: Square): boolean {
    const piece = routes.length > 0 && placement.get(square);
    return path.length > 1 ? square === standing : !!piece && sideOf(piece) === turnOf(fen);
  }

  const lifted = (square: Square): Entry =>
    square === standing ? { path, choices } : { ...NO_ENTRY, path: [square] };
  const cancel = (): void => change({ ...NO_ENTRY, travel: null });

  function play(move: Move, legsShown: number): void {
    change({ ...NO_ENTRY, entered: { fen: move.fen, travel: travelOf(move, fen, legsShown) } });
    dismiss();
    onMove?.(move);
  }

  function moveTo(from: Route, to: Square, isDropped: boolean): void {
    const step = advance(fen, routes, from, to);
    const legs = from.length;
    if (!step) {
      cancel();
      // The core also reads a route of which some landings are left out.
      const route = [...from, to].map(squareText);
      if (route.includes("")) tell(() => _("Play is on the dark squares."));
      else if (onMove) enter(fen, route.join("-"), onMove);
    } else if ("fen" in step) {
      // A piece that is dropped past its next landing goes back to make each jump.
      play(step, isDropped && step.path.length === legs + 1 ? legs : legs - 1);
    } else {
      const leg = isDropped ? [] : step.path.slice(legs - 1);
      change({ ...NO_ENTRY, ...step, travel: { path: leg, victims: [] } });
    }
  }

  function onPick(square: Square): void {
    if (square === standing) {
      if (path.length === 1) change(NO_ENTRY);
    } else if (canLift(square)) {
      change(lifted(square));
    } else if (standing) {
      moveTo(path, square, false);
    }
  }

  function onDrop(from: Square, to: Square | null): void {
    if (to === null) change(NO_ENTRY);
    else if (to !== from && canLift(from)) moveTo(lifted(from).path, to, true);
  }

  function marksOf(square: Square): Mark[] {
    const route = path.length > 1 ? undefined : routes.find((each) => each.path[0] === square);
    const next = open.some((each) => each.path[path.length] === square);
    const marks: Partial<Record<Mark, boolean>> = {
      selected: path.includes(square),
      next,
      end: !next && square !== standing && open.some((each) => each.path.at(-1) === square),
      movable: route !== undefined,
      forced: route !== undefined && route.captured.length > 0,
      grip: canLift(square),
    };
    return (Object.keys(marks) as Mark[]).filter((mark) => marks[mark]);
  }

  const premove = usePremove(node, props.premover ?? null, {
    routes,
    play: (move) => play(move, 0),
    lift: (square) => canLift(square) && change(lifted(square)),
  });
  const onLift = (square: Square): void => change({ ...lifted(square), travel: null });
  const handling: Handling = premove ?? { marksOf, onPick, onLift, onDrop, onEscape: cancel };
  const { shapes, draw, wipe } = useDrawing(node, props.onDraw);

  const ways = choices?.map((move, index) => ({ path: move.path, colour: inkOf(index) }));
  return (
    <div class="board" data-fen={fen}>
      <Surface
        {...{ placement, isFlipped, shapes, ...handling }}
        marksOf={(square) => [
          ...(lastMove?.path.includes(square) ? (["last"] as const) : []),
          ...handling.marksOf(square),
        ]}
        onPick={(square) => {
          wipe();
          handling.onPick(square);
        }}
        onDraw={draw}
        jumped={open[0]?.captured.slice(0, path.length - 1)}
        travel={view.travel}
      >
        <Arrows arrows={ways ?? arrows} isFlipped={isFlipped} />
      </Surface>
      {choices && (
        <RouteChoice
          {...{ choices, isFlipped }}
          onChoose={(move) => play(move, path.length - 1)}
          onCancel={cancel}
        />
      )}
      {children}
    </div>
  );
}

interface InputProps {
  readonly fen: Fen;
  readonly onMove: (move: Move) => void;
  /** Why no move may be made now. The field stays, so that it keeps the focus. */
  readonly hindrance?: string | null;
}

export function MoveInput({ fen, onMove, hindrance }: InputProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useKeys({ KeyM: () => field.current?.focus() });

  function submit(event: Event): void {
    event.preventDefault();
    const input = field.current;
    if (!input?.value.trim()) return;
    if (hindrance) tell(hindrance);
    else if (enter(fen, input.value, onMove)) input.value = "";
    else input.select();
  }

  return (
    <form class="field" onSubmit={submit}>
      <input
        ref={field}
        aria-label={_("Type a move")}
        placeholder={_("Type a move, such as {move}", {
          move: customs.numbersSquares ? "11-15" : "c3-d4",
        })}
        autocomplete="off"
        autocapitalize="none"
        enterkeyhint="send"
        spellcheck={false}
        onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
      />
    </form>
  );
}
