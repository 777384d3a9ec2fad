// The squares, and the pieces on them. A FEN is in the core's own spelling: what people type goes
// to the core.

import type { Fen, Side, Square } from "../core/api";
import { _ } from "../words";
import { squareOf, squareText } from "./customs";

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

/** Capitals are kings. */
export type Piece = "w" | "b" | "W" | "B";
export type Placement = ReadonlyMap<Square, Piece>;

export function placementOf(fen: Fen): Placement {
  const [, white = "", black = ""] = fen.split(":");
  const listed = (list: string, man: Piece, king: Piece): [Square, Piece][] =>
    [...list.matchAll(/(K?)([a-z]?\d+)/g)].flatMap(([, k, text = ""]) => {
      const square = squareOf(text);
      return square ? [[square, k ? king : man]] : [];
    });
  return new Map([...listed(white, "w", "W"), ...listed(black, "b", "B")]);
}

export function fenOf(placement: Placement, turn: Side): Fen {
  const list = (side: Side): string =>
    [...placement]
      .filter(([, piece]) => sideOf(piece) === side)
      .map(([square, piece]) => (isKing(piece) ? "K" : "") + (squareText(square) || square))
      .join();
  return `${turn === "white" ? "W" : "B"}:W${list("white")}:B${list("black")}`;
}

export function withPiece(placement: Placement, square: Square, piece?: Piece): Placement {
  const changed = new Map(placement);
  if (piece) changed.set(square, piece);
  else changed.delete(square);
  return changed;
}

/** With the path's piece at its end, and all else as it was. */
export function carried(placement: Placement, path: readonly Square[]): Placement {
  const [from, to] = [path[0], path.at(-1)];
  return from && to ? withPiece(withPiece(placement, from), to, placement.get(from)) : placement;
}

export const SIDES = ["white", "black"] as const;

export const isKing = (piece: Piece): boolean => piece === "W" || piece === "B";
export const sideOf = (piece: Piece): Side => (piece === "w" || piece === "W" ? "white" : "black");
export const turnOf = (fen: Fen): Side => (fen.startsWith("W") ? "white" : "black");
export const opponentOf = (side: Side): Side => (side === "white" ? "black" : "white");

export const sideName = (side: Side): string => (side === "white" ? _("White") : _("Black"));

export const turnText = (side: Side): string =>
  side === "white" ? _("White to move") : _("Black to move");

export const pieceName = (piece: Piece): string =>
  ({ w: _("white man"), b: _("black man"), W: _("white king"), B: _("black king") })[piece];
