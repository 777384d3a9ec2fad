// The squares and the pieces, as a pointer, a keyboard or a screen reader meets them. No rules.

import "./board.css";
import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Square } from "../core/api";
import { _ } from "../words";
import { arrowOf, Arrows, inkName } from "./Arrows";
import { customs, squareText } from "./customs";
import { PieceIcon } from "./Diagram";
import { inkFor, pen } from "./pen";
import { isDark, pieceName, pointOf, rowsOf, squareAt } from "./placement";
import type { Piece, Placement, Point } from "./placement";
import { isCircle, type Shape } from "./shapes";
import { animate, placed, type Travel } from "./travel";

export type Mark =
  "last" | "selected" | "next" | "end" | "movable" | "forced" | "grip" | "premove" | "maybe";

export interface Handling {
  /** A piece can be dragged from a square that has "grip". */
  readonly marksOf: (square: Square) => readonly Mark[];
  readonly onPick: (square: Square) => void;
  readonly onLift?: (square: Square) => void;
  /** `to` is null off the board. */
  readonly onDrop: (from: Square, to: Square | null) => void;
  readonly onEscape?: () => void;
}

interface Props extends Handling {
  readonly placement: Placement;
  readonly isFlipped: boolean;
  readonly shapes?: readonly Shape[];
  /** Without it, nothing can be drawn. */
  readonly onDraw?: (stroke: Shape) => void;
  /** By the move that is being entered. */
  readonly jumped?: readonly Square[];
  /** Each new object is played once. */
  readonly travel?: Travel | null;
  readonly children?: ComponentChildren;
}

const STEPS: Readonly<Record<string, readonly [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-7, 0],
  End: [7, 0],
};

const onBoard = (index: number): number => Math.max(0, Math.min(7, index));

function shapeText(shape: Shape): string {
  const colour = inkName(shape.ink);
  return isCircle(shape)
    ? _("circle ({colour})", { colour })
    : _("arrow to {square} ({colour})", { colour, square: squareText(shape.to) || shape.to });
}

function description(
  square: Square,
  { placement, shapes = [] }: Props,
  marks: readonly Mark[],
): string {
  const piece = placement.get(square);
  return [
    squareText(square) || _("light square"),
    piece && pieceName(piece),
    marks.includes("movable") && _("can move"),
    (marks.includes("next") || marks.includes("end")) && _("can land here"),
    marks.includes("premove") && _("premove"),
    ...shapes.filter(({ from }) => from === square).map(shapeText),
  ]
    .filter(Boolean)
    .join(", ");
}

type CellsProps = Props & { readonly onClick: Handling["onPick"] };

function Cells(props: CellsProps): JSX.Element {
  const { isFlipped, marksOf, onPick, onClick, onEscape } = props;
  const [cursor, setCursor] = useState({ x: 2, y: 5 });

  function onKey(event: KeyboardEvent, square: Square, x: number, y: number): void {
    const step = STEPS[event.key];
    if (step && !event.altKey) {
      const grid = (event.target as Element).closest(".cells");
      const next = grid?.children[onBoard(y + step[1])]?.children[onBoard(x + step[0])];
      if (next instanceof HTMLElement) next.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      onPick(square);
    } else if (event.key === "Escape") {
      onEscape?.();
    } else {
      return;
    }
    event.preventDefault();
  }

  function cellView(square: Square, x: number, y: number): JSX.Element {
    const marks = marksOf(square);
    return (
      <div
        key={x}
        role="gridcell"
        class={["cell", isDark(square) ? "dark" : "light", ...marks].join(" ")}
        data-cell={square}
        aria-label={description(square, props, marks)}
        aria-selected={marks.includes("selected")}
        tabIndex={cursor.x === x && cursor.y === y ? 0 : -1}
        onFocus={() => setCursor({ x, y })}
        onKeyDown={(event) => onKey(event, square, x, y)}
        onClick={() => onClick(square)}
      >
        {customs.numbersSquares ? (
          isDark(square) && <span class="square-number">{squareText(square)}</span>
        ) : (
          <>
            {x === 0 && <span class="rank">{square[1]}</span>}
            {y === 7 && <span class="file">{square[0]}</span>}
          </>
        )}
      </div>
    );
  }

  // A click leaves the focus off the board, where the arrow keys step through the moves.
  function onMouseDown(event: MouseEvent): void {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  return (
    <div class="cells" role="grid" aria-label={_("Board")} onMouseDown={onMouseDown}>
      {rowsOf(isFlipped).map((row, y) => (
        <div key={y} role="row">
          {row.map((square, x) => cellView(square, x, y))}
        </div>
      ))}
    </div>
  );
}

interface Drag {
  readonly from: Square;
  readonly at: Point;
}

type PiecesProps = Props & { readonly drag: ReadonlySignal<Drag | null> };

function Pieces({ placement, isFlipped, drag, jumped, travel }: PiecesProps): JSX.Element {
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!travel || travel.path.length < 2 || !layer.current) return;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const animations = animate(layer.current, travel, isFlipped);
    return () => animations.forEach((animation) => animation.cancel());
  }, [travel]);

  const held = drag.value;
  const pieceView = (look: string, square: Square, piece: Piece): JSX.Element => {
    const isHeld = look === "piece" && held?.from === square;
    const at = isHeld ? { x: held.at.x - 0.5, y: held.at.y - 0.5 } : pointOf(square, isFlipped);
    const state = isHeld ? "held" : jumped?.includes(square) ? "jumped" : "";
    return (
      <div key={look + square} class={`${look} ${state}`} data-square={square} style={placed(at)}>
        <PieceIcon piece={piece} />
      </div>
    );
  };
  return (
    <div class="pieces" ref={layer} aria-hidden="true">
      {travel?.victims.map(({ square, piece }) => pieceView("victim", square, piece))}
      {[...placement].map(([square, piece]) => pieceView("piece", square, piece))}
    </div>
  );
}

/** In squares: more than a finger trembles. */
const LEAST_TRAVEL = 0.2;

function pointAt(event: PointerEvent): Point {
  const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
  return { x: ((event.clientX - left) * 8) / width, y: ((event.clientY - top) * 8) / width };
}

/** The shape that is being drawn. It is a component, so that it alone follows the pointer. */
function Strokes(props: Props & { stroke: ReadonlySignal<Shape | null> }): JSX.Element {
  const shapes = [...(props.shapes ?? []), ...(props.stroke.value ? [props.stroke.value] : [])];
  return <Arrows arrows={shapes.map(arrowOf).reverse()} isFlipped={props.isFlipped} />;
}

/** The dark square that is nearest, since play and PDN know no others. Null off the board. */
function darkSquareAt({ x, y }: Point, isFlipped: boolean): Square | null {
  const square = squareAt({ x, y }, isFlipped);
  if (square === null || isDark(square)) return square;
  const [across, down] = [(x % 1) - 0.5, (y % 1) - 0.5];
  const sideways = squareAt({ x: x + (across < 0 ? -1 : 1), y }, isFlipped);
  const upright = squareAt({ x, y: y + (down < 0 ? -1 : 1) }, isFlipped);
  return Math.abs(across) > Math.abs(down) ? (sideways ?? upright) : (upright ?? sideways);
}

/**
 * Mouse, pen or finger drags a piece, or draws. A press on a piece that does not travel is left to
 * be a click.
 */
export function Surface(props: Props): JSX.Element {
  const { isFlipped, onDraw } = props;
  const ink = onDraw ? pen.value : null;
  const stroke = useSignal<Shape | null>(null);
  const drag = useSignal<Drag | null>(null);
  const press = useRef<Drag | null>(null);

  function release(): void {
    press.current = drag.value = stroke.value = null;
  }
  useLayoutEffect(release, [ink]);

  function onPointerDown(event: PointerEvent): void {
    release();
    const at = pointAt(event);
    if (onDraw && event.isPrimary && (event.button === 2 || (event.button === 0 && ink))) {
      const from = darkSquareAt(at, isFlipped);
      stroke.value = from ? { from, to: from, ink: inkFor(event) } : null;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      props.onEscape?.();
      return;
    }
    const from = squareAt(at, isFlipped);
    const canLift = from !== null && props.marksOf(from).includes("grip");
    if (event.isPrimary && event.button === 0 && canLift) press.current = { from, at };
  }

  function onPointerMove(event: PointerEvent): void {
    if (event.buttons === 0) return;
    const to = stroke.value && darkSquareAt(pointAt(event), isFlipped);
    if (stroke.value && to && to !== stroke.value.to) stroke.value = { ...stroke.value, to };
    if (!press.current) return;
    const { from, at: origin } = press.current;
    const at = pointAt(event);
    if (!drag.value) {
      if (Math.hypot(at.x - origin.x, at.y - origin.y) < LEAST_TRAVEL) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      props.onLift?.(from);
    }
    drag.value = { from, at };
  }

  function onPointerUp(event: PointerEvent): void {
    const [dropped, drawn] = [drag.value, stroke.value];
    release();
    if (dropped) props.onDrop(dropped.from, squareAt(pointAt(event), isFlipped));
    const to = drawn && darkSquareAt(pointAt(event), isFlipped);
    if (to) onDraw?.({ ...drawn, to });
  }

  /** By the keys a shape takes two presses, one for each end. */
  function pickWithPen(to: Square): void {
    const begun = stroke.value;
    if (!ink || !isDark(to)) return;
    stroke.value = begun ? null : { from: to, to, ink };
    if (begun) onDraw?.({ ...begun, to });
  }
  const withPen = { onPick: pickWithPen, onClick: () => undefined, onEscape: release };

  // A quick pointer leaves the board before it has moved on it.
  const onPointerLeave = onPointerMove;
  const handlers = { onPointerDown, onPointerMove, onPointerLeave, onPointerUp };
  return (
    <div
      class={`board-surface ${ink ? "drawing" : ""}`}
      {...handlers}
      onPointerCancel={release}
      onContextMenu={(event) => onDraw && event.preventDefault()}
    >
      <Cells {...props} onClick={props.onPick} {...(ink && withPen)} />
      <Pieces {...props} drag={drag} />
      {props.children}
      <Strokes {...props} stroke={stroke} />
    </div>
  );
}
