import "../board/board.css";
import type { JSX } from "preact";
import { Cells } from "../board/Cells";
import { useDrag } from "../board/drag";
import { Pieces } from "../board/Pieces";
import { carried, withPiece, type Piece, type Placement } from "../board/placement";
import { isDark } from "../board/squares";
import type { Square } from "../core/api";

interface Props {
  readonly placement: Placement;
  /** What a tap puts on a square; undefined for the eraser. */
  readonly brush: Piece | undefined;
  readonly isFlipped: boolean;
  readonly onChange: (placement: Placement) => void;
}

/** A board without rules. */
export function SetupBoard({ placement, brush, isFlipped, onChange }: Props): JSX.Element {
  const [drag, dragHandlers] = useDrag({
    isFlipped,
    canLift: (square) => placement.has(square),
    onDrop(from, to) {
      if (to === null) onChange(withPiece(placement, from));
      else if (to === from)
        paint(to); // a tap that trembled
      else if (isDark(to)) onChange(carried(placement, [from, to]));
    },
  });

  function paint(square: Square): void {
    if (!isDark(square)) return;
    onChange(withPiece(placement, square, placement.get(square) === brush ? undefined : brush));
  }

  return (
    <div class="board">
      <div class="board-surface" {...dragHandlers}>
        <Cells
          placement={placement}
          isFlipped={isFlipped}
          marksOf={(square) => (placement.has(square) ? ["grip"] : [])}
          onPick={paint}
        />
        <Pieces placement={placement} isFlipped={isFlipped} drag={drag} />
      </div>
    </div>
  );
}
