// Dragging a piece by mouse, pen or finger. A press that does not travel is left to be a click.
import { useSignal, type ReadonlySignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Square } from "../core/api";
import { squareAt, type Point } from "./squares";

export interface Drag {
  readonly from: Square;
  readonly at: Point;
}

interface Options {
  readonly isFlipped: boolean;
  readonly canLift: (square: Square) => boolean;
  readonly onLift?: (square: Square) => void;
  /** `to` is null off the board. */
  readonly onDrop: (from: Square, to: Square | null) => void;
}

type Handlers = Record<
  "onPointerDown" | "onPointerMove" | "onPointerLeave" | "onPointerUp" | "onPointerCancel",
  (event: PointerEvent) => void
>;

/** In squares: more than a finger trembles. */
const LEAST_TRAVEL = 0.2;

function pointAt(event: PointerEvent): Point {
  const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
  return { x: ((event.clientX - left) * 8) / width, y: ((event.clientY - top) * 8) / width };
}

/** The handlers are for the board's element. */
export function useDrag(options: Options): [ReadonlySignal<Drag | null>, Handlers] {
  const drag = useSignal<Drag | null>(null);
  const press = useRef<Drag | null>(null);

  function release(): void {
    press.current = drag.value = null;
  }

  function onPointerDown(event: PointerEvent): void {
    release();
    const at = pointAt(event);
    const from = squareAt(at, options.isFlipped);
    if (event.isPrimary && event.button === 0 && from !== null && options.canLift(from)) {
      press.current = { from, at };
    }
  }

  function onPointerMove(event: PointerEvent): void {
    if (!press.current || event.buttons === 0) return;
    const { from, at: origin } = press.current;
    const at = pointAt(event);
    if (!drag.value) {
      if (Math.hypot(at.x - origin.x, at.y - origin.y) < LEAST_TRAVEL) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      options.onLift?.(from);
    }
    drag.value = { from, at };
  }

  function onPointerUp(event: PointerEvent): void {
    const dropped = drag.value;
    release();
    if (dropped) options.onDrop(dropped.from, squareAt(pointAt(event), options.isFlipped));
  }

  // A quick pointer leaves the board before it has moved on it.
  const onPointerLeave = onPointerMove;
  return [
    drag,
    { onPointerDown, onPointerMove, onPointerLeave, onPointerUp, onPointerCancel: release },
  ];
}
