// The pieces, and their travel. Those captured stay, dimmed, until the last jump, as in the rules.
import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Square } from "../core/api";
import type { Drag } from "./drag";
import { PieceIcon } from "./Piece";
import type { Piece, Placement } from "./placement";
import { pointOf, type Point } from "./squares";
import { travelMillis, type Travel } from "./travel";

interface Props {
  readonly placement: Placement;
  readonly isFlipped: boolean;
  readonly drag: ReadonlySignal<Drag | null>;
  /** Jumped by the move that is being entered. */
  readonly jumped?: readonly Square[];
  /** Each new object is played once. */
  readonly travel?: Travel | null;
}

const DIMMED = 0.4;

function placed({ x, y }: Point): { transform: string } {
  return { transform: `translate(${x * 100}%, ${y * 100}%)` };
}

function animate(layer: Element, { path, victims }: Travel, isFlipped: boolean): Animation[] {
  const legs = path.length - 1;
  const duration = travelMillis(victims.length > 0 ? legs : 0);
  const mover = layer.querySelector(`.piece[data-square="${String(path.at(-1))}"]`);
  const stops = path.map((square) => ({
    ...placed(pointOf(square, isFlipped)),
    zIndex: 2,
    easing: "ease-in-out",
  }));
  const fades = victims.map(({ square, jump }) => {
    const passed = Math.max(0, (jump + 0.6) / legs) * 0.8;
    const frames = [
      { opacity: jump < 0 ? DIMMED : 1 },
      { opacity: jump < 0 ? DIMMED : 1, offset: Math.max(0, passed - 0.1 / legs) },
      { opacity: DIMMED, offset: passed },
      { opacity: DIMMED, offset: 0.8 },
      { opacity: 0 },
    ];
    return layer.querySelector(`.victim[data-square="${square}"]`)?.animate(frames, duration / 0.8);
  });
  return [mover?.animate(stops, duration), ...fades].filter((each) => each !== undefined);
}

export function Pieces({ placement, isFlipped, drag, jumped, travel }: Props): JSX.Element {
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!travel || travel.path.length < 2 || !layer.current) return;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const animations = animate(layer.current, travel, isFlipped);
    return () => animations.forEach((animation) => animation.cancel());
  }, [travel]);

  const held = drag.value;
  function pieceView([square, piece]: [Square, Piece]): JSX.Element {
    const isHeld = held?.from === square;
    const at = isHeld ? { x: held.at.x - 0.5, y: held.at.y - 0.5 } : pointOf(square, isFlipped);
    const state = isHeld ? "held" : jumped?.includes(square) ? "jumped" : "";
    return (
      <div key={square} class={`piece ${state}`} data-square={square} style={placed(at)}>
        <PieceIcon piece={piece} />
      </div>
    );
  }

  return (
    <div class="pieces" ref={layer} aria-hidden="true">
      {travel?.victims.map(({ square, piece }) => (
        <div
          key={`victim ${square}`}
          class="victim"
          data-square={square}
          style={placed(pointOf(square, isFlipped))}
        >
          <PieceIcon piece={piece} />
        </div>
      ))}
      {[...placement].map(pieceView)}
    </div>
  );
}
