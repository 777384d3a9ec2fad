// The 64 squares: their colours, coordinates and marks, and what a keyboard or a screen reader meets.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Square } from "../core/api";
import { _ } from "../words/gettext";
import { pieceName } from "./names";
import type { Piece, Placement } from "./placement";
import { isDark, rowsOf } from "./squares";

export type Mark = "last" | "selected" | "next" | "end" | "movable" | "forced" | "grip";

interface Props {
  readonly placement: Placement;
  readonly isFlipped: boolean;
  readonly marksOf: (square: Square) => readonly Mark[];
  readonly onPick: (square: Square) => void;
  readonly onEscape?: () => void;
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

function description(square: Square, piece: Piece | undefined, marks: readonly Mark[]): string {
  return [
    square,
    piece && pieceName(piece),
    marks.includes("movable") && _("can move"),
    (marks.includes("next") || marks.includes("end")) && _("can land here"),
  ]
    .filter(Boolean)
    .join(", ");
}

export function Cells({ placement, isFlipped, marksOf, onPick, onEscape }: Props): JSX.Element {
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
        aria-label={description(square, placement.get(square), marks)}
        aria-selected={marks.includes("selected")}
        tabIndex={cursor.x === x && cursor.y === y ? 0 : -1}
        onFocus={() => setCursor({ x, y })}
        onKeyDown={(event) => onKey(event, square, x, y)}
        onClick={() => onPick(square)}
      >
        {x === 0 && <span class="rank">{square[1]}</span>}
        {y === 7 && <span class="file">{square[0]}</span>}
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
