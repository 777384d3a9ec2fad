import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { customs } from "../board/customs";
import type { Outlook, Review } from "../core/api";
import { moveName } from "../game/labels";
import { isError } from "../game/reviewed";
import type { TreeNode } from "../game/tree";
import { _ } from "../words";
import { seenBy, sideExpects } from "./annotated";

interface Props {
  readonly review: Review;
  /** The root first. */
  readonly mainLine: readonly TreeNode[];
  readonly ply: number;
  /** White's, where the board is: off the curve in a side line. */
  readonly outlook: Outlook | undefined;
  readonly onSelect: (ply: number) => void;
}

/** How near a dot a click picks it, in pixels to either side. */
const MOUSE_REACH = 6;
const FINGER_REACH = 22;

/** The first side's expected result. The pointer picks the nearest ply, and shows which. */
export function Graph({ review, mainLine, ply, outlook, onSelect }: Props): JSX.Element {
  const side = customs.firstSide;
  const outlooks = review.map((step) => seenBy(side, step));
  const pointer = useRef("mouse");
  const [pointed, setPointed] = useState<number | null>(null);
  const last = review.length - 1;
  const across = (at: number): number => (100 * Math.min(at, last)) / Math.max(last, 1);
  const spot = (at: number, value = outlooks[at]?.expected ?? 500): Record<string, string> => ({
    left: `${across(at)}%`,
    bottom: `${value / 10}%`,
  });

  const errors = review.flatMap(({ judgement }, at) => (isError(judgement) ? at + 1 : []));

  function plyUnder(event: MouseEvent, reach = 0): number {
    const plot = (event.currentTarget as HTMLElement).querySelector("svg");
    const { left, width } = plot?.getBoundingClientRect() ?? new DOMRect();
    const exact = ((event.clientX - left) / width) * last;
    const [dot] = [...errors].sort((one, other) => Math.abs(one - exact) - Math.abs(other - exact));
    if (dot !== undefined && (Math.abs(dot - exact) * width) / last < reach) return dot;
    return Math.min(Math.max(Math.round(exact), 0), last);
  }

  function describe(at: number): string {
    const node = mainLine[at];
    const name = node && at > 0 ? moveName(node) : _("Start");
    return `${name} · ${sideExpects(side, `${outlooks[at]?.percent ?? 50}%`)}`;
  }

  const curve = outlooks.map((step, at) => `${across(at)},${100 - step.expected / 10}`).join(" ");
  return (
    <div
      class="graph"
      role="slider"
      tabIndex={0}
      aria-label={
        side === "white"
          ? _("White's expected result, move by move")
          : _("Black's expected result, move by move")
      }
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={Math.min(ply, last)}
      aria-valuetext={describe(ply)}
      onPointerMove={(event) => {
        setPointed(plyUnder(event, event.buttons === 0 ? MOUSE_REACH : 0));
        if (event.buttons === 1) onSelect(plyUnder(event));
      }}
      onPointerLeave={() => setPointed(null)}
      onPointerDown={(event) => (pointer.current = event.pointerType)}
      onClick={(event) =>
        onSelect(plyUnder(event, pointer.current === "touch" ? FINGER_REACH : MOUSE_REACH))
      }
    >
      <div class={`plot of-${side}`}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon
            points={`0,100 ${curve} 100,${100 - (outlooks[last]?.expected ?? 0) / 10} 100,100`}
          />
          <path d="M0 50h100" />
        </svg>
        <i class="cursor" style={{ left: spot(ply).left }} />
        {errors.map((at) => (
          <i key={at} class={`dot ${mainLine[at]?.judgement?.kind ?? ""}`} style={spot(at)} />
        ))}
        {outlook && <i class="ring" style={spot(ply, seenBy(side, outlook).expected)} />}
        {pointed !== null && (
          <>
            <i class="cursor pointed" style={{ left: spot(pointed).left }} />
            <span class={`tip card small ${2 * pointed > last ? "" : "right"}`}>
              {describe(pointed)}
            </span>
          </>
        )}
      </div>
    </div>
  );
}
