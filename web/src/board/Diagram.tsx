import type { JSX } from "preact";
import type { Fen } from "../core/api";
import { PieceShape } from "./Piece";
import { placementOf, turnOf } from "./placement";
import { isDark, pointOf, rowsOf } from "./squares";

interface Props {
  readonly fen: Fen;
  readonly isFlipped?: boolean;
  /** With coordinates, and a dot in the corner of the side to move. */
  readonly isFramed?: boolean;
}

const MARGIN = 44;

function Frame({ fen, isFlipped = false }: Props): JSX.Element {
  const rows = rowsOf(isFlipped);
  const isWhite = turnOf(fen) === "white";
  const side = 800 + 2 * MARGIN;
  return (
    <g fill="#2b1a0a" font-family="sans-serif" font-size="26" text-anchor="middle">
      <rect x={-MARGIN} y={-MARGIN} width={side} height={side} fill="#faf4e8" />
      {rows.map(([square], index) => (
        <g key={index}>
          <text x={-MARGIN / 2} y={index * 100 + 59}>
            {square?.[1]}
          </text>
          <text x={index * 100 + 50} y="831">
            {rows[0]?.[index]?.[0]}
          </text>
        </g>
      ))}
      <circle
        cx={800 + MARGIN / 2}
        cy={isWhite === isFlipped ? 16 : 784}
        r="13"
        fill={isWhite ? "#ffffff" : undefined}
        stroke="#2b1a0a"
        stroke-width="2"
      />
    </g>
  );
}

/** A position as one self-contained drawing, for a thumbnail or a saved picture. */
export function Diagram(props: Props): JSX.Element {
  const margin = props.isFramed ? MARGIN : 0;
  const corner = (square: string): string => {
    const { x, y } = pointOf(square, props.isFlipped ?? false);
    return `${x * 100} ${y * 100}`;
  };
  const darkSquares = rowsOf(false).flat().filter(isDark);
  const side = 800 + 2 * margin;
  return (
    <svg
      class="diagram"
      width={side}
      height={side}
      viewBox={`${-margin} ${-margin} ${side} ${side}`}
      aria-hidden="true"
    >
      {props.isFramed && <Frame {...props} />}
      <rect width="800" height="800" fill="#f0d9b5" />
      <path d={darkSquares.map((at) => `M${corner(at)}h100v100h-100z`).join("")} fill="#b58863" />
      {[...placementOf(props.fen)].map(([square, piece]) => (
        <g key={square} transform={`translate(${corner(square)})`}>
          <PieceShape piece={piece} />
        </g>
      ))}
    </svg>
  );
}
