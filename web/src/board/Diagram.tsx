// Pieces and positions as drawings. They need no style sheet, so a saved picture can hold them.

import type { JSX } from "preact";
import type { Fen, Square } from "../core/api";
import { customs, squareText } from "./customs";
import { isDark, isKing, placementOf, pointOf, rowsOf, sideOf, turnOf } from "./placement";
import type { Piece } from "./placement";

const COLOURS = {
  white: { top: "#fbf7ee", rim: "#d5c9b1", outline: "#4a3d2c", ring: "#c4b69a", crown: "#b97d0a" },
  black: { top: "#38332f", rim: "#1b1816", outline: "#0b0a09", ring: "#6b635b", crown: "#f2c14e" },
} as const;

/** In a box of 100.  */
function PieceShape({ piece }: { piece: Piece }): JSX.Element {
  const { top, rim, outline, ring, crown } = COLOURS[sideOf(piece)];
  const outerRing = isKing(piece) ? crown : ring;
  return (
    <g stroke-width="2" stroke-linejoin="round">
      <ellipse cx="51" cy="57" rx="41" ry="37" opacity="0.22" />
      <path d="M11 46v8a39 36 0 0078 0v-8z" fill={rim} stroke={outline} />
      <ellipse cx="50" cy="46" rx="39" ry="36" fill={top} stroke={outline} />
      <ellipse cx="50" cy="46" rx="30" ry="27.5" fill="none" stroke={outerRing} />
      {isKing(piece) ? (
        <path d="M34 57l-4-21 12 9 8-16 8 16 12-9-4 21z" fill={crown} stroke={crown} />
      ) : (
        <ellipse cx="50" cy="46" rx="18" ry="16.5" fill="none" stroke={ring} />
      )}
    </g>
  );
}

export function PieceIcon({ piece }: { piece: Piece }): JSX.Element {
  return (
    <svg class="piece-icon" viewBox="0 0 100 100" aria-hidden="true">
      <PieceShape piece={piece} />
    </svg>
  );
}

interface Props {
  readonly fen: Fen;
  /** Without it, the side that begins the game is at the bottom. */
  readonly isFlipped?: boolean;
  /** With coordinates, and a dot in the corner of the side to move. */
  readonly isFramed?: boolean;
}

const MARGIN = 44;

/** Names stand along two edges. Of the numbers, each row has its first and its last. */
function Coordinates({ row, y }: { row: readonly Square[]; y: number }): JSX.Element {
  const numbers = row.filter(isDark).map(squareText);
  const [left, middle] = [-MARGIN / 2, y * 100 + 59];
  return customs.numbersSquares ? (
    <>
      <text x={left} y={middle}>
        {numbers[0]}
      </text>
      <text x={800 - left} y={middle}>
        {numbers[3]}
      </text>
    </>
  ) : (
    <>
      <text x={left} y={middle}>
        {row[0]?.[1]}
      </text>
      <text x={y * 100 + 50} y="831">
        {row[y]?.[0]}
      </text>
    </>
  );
}

function Frame({ fen, isFlipped }: { fen: Fen; isFlipped: boolean }): JSX.Element {
  const isWhite = turnOf(fen) === "white";
  const side = 800 + 2 * MARGIN;
  return (
    <g fill="#2b1a0a" font-family="sans-serif" font-size="26" text-anchor="middle">
      <rect x={-MARGIN} y={-MARGIN} width={side} height={side} fill="#faf4e8" />
      {rowsOf(isFlipped).map((row, y) => (
        <Coordinates key={y} {...{ row, y }} />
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
  const { fen, isFlipped = customs.firstSide === "black", isFramed } = props;
  const margin = isFramed ? MARGIN : 0;
  const corner = (square: string): string => {
    const { x, y } = pointOf(square, isFlipped);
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
      {isFramed && <Frame {...{ fen, isFlipped }} />}
      <rect width="800" height="800" style="fill: var(--light-square, #f0d9b5)" />
      <path
        d={darkSquares.map((at) => `M${corner(at)}h100v100h-100z`).join("")}
        style="fill: var(--dark-square, #b58863)"
      />
      {[...placementOf(fen)].map(([square, piece]) => (
        <g key={square} transform={`translate(${corner(square)})`}>
          <PieceShape piece={piece} />
        </g>
      ))}
    </svg>
  );
}
