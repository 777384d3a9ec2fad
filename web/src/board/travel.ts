// Which travel, if any, leads from what the board showed to what it shows now.
import type { Fen, Move, Square } from "../core/api";
import { carried, placementOf, turnOf, type Piece } from "./placement";

/** How the piece at the end of the path is to be seen getting there. */
export interface Travel {
  readonly path: readonly Square[];
  /** Pieces that are no longer on the board. A jump below 0 was made before the travel began. */
  readonly victims: readonly { square: Square; piece: Piece; jump: number }[];
}

export interface Scene {
  readonly fen: Fen;
  readonly lastMove: Move | null;
}

const STEP_MILLIS = 180;
const JUMP_MILLIS = 300;

export function travelMillis(jumps: number): number {
  return jumps > 0 ? jumps * JUMP_MILLIS : STEP_MILLIS;
}

function leadsFrom(fen: Fen, move: Move): boolean {
  const moved = carried(placementOf(fen), move.path);
  const after = placementOf(move.fen);
  return (
    turnOf(fen) !== turnOf(move.fen) &&
    moved.size === after.size + move.captured.length &&
    [...after.keys(), ...move.captured].every((square) => moved.has(square))
  );
}

/** The first `legsShown` legs have been seen already, as the player made them. */
export function travelOf(move: Move, before: Fen, legsShown: number): Travel {
  return {
    path: move.path.slice(legsShown),
    victims: move.captured.flatMap((square, jump) => {
      const piece = placementOf(before).get(square);
      return piece ? [{ square, piece, jump: jump - legsShown }] : [];
    }),
  };
}

export function travelBetween(before: Scene, now: Scene): Travel | null {
  if (now.lastMove && leadsFrom(before.fen, now.lastMove)) {
    return travelOf(now.lastMove, before.fen, 0);
  }
  if (before.lastMove && leadsFrom(now.fen, before.lastMove)) {
    return { path: [...before.lastMove.path].reverse(), victims: [] };
  }
  return null;
}
