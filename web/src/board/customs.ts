// What the players of a game are used to: who begins, and what a square is called. Inside the page
// a square always has its name, and a score or a result is White's, whatever is shown.

import type { Side, Square, Variant } from "../core/api";

type Customs = Pick<Variant, "firstSide" | "numbersSquares">;

/** Of the board's game. A report has no core, and follows each game that it shows. */
export let customs: Customs = { firstSide: "white", numbersSquares: false };

export function followCustoms({ firstSide, numbersSquares }: Customs): void {
  customs = { firstSide, numbersSquares };
}

/** The side that begins, and then the other. */
export const sidesInOrder = (first = customs.firstSide): readonly [Side, Side] =>
  first === "white" ? ["white", "black"] : ["black", "white"];

/** The dark squares in the order of their numbers, from 1 on b8. */
export const NUMBERED: readonly Square[] = [8, 7, 6, 5, 4, 3, 2, 1].flatMap((rank) =>
  (rank % 2 === 0 ? ["b", "d", "f", "h"] : ["a", "c", "e", "g"]).map((file) => `${file}${rank}`),
);

/** Of "c3" or "22". */
export const squareOf = (text: string): Square | undefined =>
  /^[a-h][1-8]$/.test(text) ? text : NUMBERED[Number(text) - 1];

/** As the players call it. Where they use numbers, it is empty for a light square. */
export const squareText = (square: Square): string =>
  customs.numbersSquares ? String(NUMBERED.indexOf(square) + 1 || "") : square;
