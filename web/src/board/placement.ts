// The pieces to draw, from a FEN in the core's own spelling. What people type goes to the core.
import type { Fen, Side, Square } from "../core/api";

/** Capitals are kings. */
export type Piece = "w" | "b" | "W" | "B";
export type Placement = ReadonlyMap<Square, Piece>;

export function placementOf(fen: Fen): Placement {
  const [, white = "", black = ""] = fen.split(":");
  const listed = (list: string, man: Piece, king: Piece): [Square, Piece][] =>
    [...list.matchAll(/(K?)([a-h][1-8])/g)].map(([, k, square = ""]) => [square, k ? king : man]);
  return new Map([...listed(white, "w", "W"), ...listed(black, "b", "B")]);
}

export function fenOf(placement: Placement, turn: Side): Fen {
  const list = (side: Side): string =>
    [...placement]
      .filter(([, piece]) => sideOf(piece) === side)
      .map(([square, piece]) => (isKing(piece) ? "K" : "") + square)
      .join();
  return `${turn === "white" ? "W" : "B"}:W${list("white")}:B${list("black")}`;
}

export function turnOf(fen: Fen): Side {
  return fen.startsWith("W") ? "white" : "black";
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

export function isKing(piece: Piece): boolean {
  return piece === "W" || piece === "B";
}

export function sideOf(piece: Piece): Side {
  return piece === "w" || piece === "W" ? "white" : "black";
}

export function opponentOf(side: Side): Side {
  return side === "white" ? "black" : "white";
}
