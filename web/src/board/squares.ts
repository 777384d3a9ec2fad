// Where the 64 squares lie.
import type { Square } from "../core/api";

/** In squares from the top left corner of the board as it is shown. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

const FILES = "abcdefgh";

export function squareAt({ x, y }: Point, isFlipped: boolean): Square | null {
  if (x < 0 || x >= 8 || y < 0 || y >= 8) return null;
  const [column, row] = [Math.floor(x), Math.floor(y)];
  return isFlipped ? `${FILES.charAt(7 - column)}${row + 1}` : `${FILES.charAt(column)}${8 - row}`;
}

/** Of the square's top left corner. */
export function pointOf(square: Square, isFlipped: boolean): Point {
  const [x, y] = [FILES.indexOf(square.charAt(0)), 8 - Number(square.charAt(1))];
  return isFlipped ? { x: 7 - x, y: 7 - y } : { x, y };
}

export function isDark(square: Square): boolean {
  const { x, y } = pointOf(square, false);
  return (x + y) % 2 === 1;
}

/** The rows as they are shown, from the top. */
export function rowsOf(isFlipped: boolean): Square[][] {
  const eight = [0, 1, 2, 3, 4, 5, 6, 7];
  return eight.map((y) => eight.flatMap((x) => squareAt({ x, y }, isFlipped) ?? []));
}
