// A move that is entered while the opponent thinks, and made at once if it then is legal.

import { useLayoutEffect, useState } from "preact/hooks";
import { type Fen, type Move, type Side, type Square, variant } from "../core/api";
import { preference } from "../storage/storage";
import { isDark, isKing, type Piece, placementOf, pointOf, sideOf } from "./placement";
import type { Handling, Mark } from "./Surface";
import { leadsFrom, type Scene } from "./travel";

export const allowsPremoves = preference<boolean>("board.premoves", true);

interface Premove {
  /** In which it was entered. */
  readonly fen: Fen;
  readonly from: Square;
  /** Without it, the piece has only been picked up. */
  readonly to?: Square;
}

/**
 * Whether a step or a jump could take it there after the reply. To take back, it lands where a
 * piece of its own side stands now.
 */
function isInReach(piece: Piece, from: Square, to: Square, isOwn: boolean): boolean {
  const [start, end] = [pointOf(from, false), pointOf(to, false)];
  const [across, up] = [Math.abs(end.x - start.x), start.y - end.y];
  if (across === 0 || across !== Math.abs(up)) return false;
  const isItsWay = isKing(piece) || Math.sign(up) === (sideOf(piece) === "white" ? 1 : -1);
  if (across === 1) return !isOwn && isItsWay;
  const { shortKings, menCaptureForwards } = variant();
  return across === 2 ? isItsWay || !menCaptureForwards : isKing(piece) && !shortKings;
}

/** The one move that ends there, or else the one that lands there first. */
function meantMove(routes: readonly Move[], from: Square, to: Square): Move | undefined {
  const own = routes.filter(({ path }) => path[0] === from);
  const ending = own.filter(({ path }) => path.at(-1) === to);
  const [move, ...others] = ending.length > 0 ? ending : own.filter(({ path }) => path[1] === to);
  return others.every(({ text }) => text === move?.text) ? move : undefined;
}

interface Turn {
  /** The legal moves, once it is the player's turn. */
  readonly routes: readonly Move[];
  readonly play: (move: Move) => void;
  readonly lift: (square: Square) => void;
}

/** How the board is handled while this side waits; null if none does. */
export function usePremove(scene: Scene, waiter: Side | null, turn: Turn): Handling | null {
  const { fen, move } = scene;
  const [entered, setEntered] = useState<Premove | null>(null);
  const cancel = (): void => setEntered(null);

  useLayoutEffect(() => {
    cancel();
    // Only the opponent's reply lets it go: a step back, a take-back or a pause drops it.
    if (!entered || !move || turn.routes.length === 0 || !leadsFrom(entered.fen, move)) return;
    const { from, to } = entered;
    const meant = to && meantMove(turn.routes, from, to);
    if (meant) turn.play(meant);
    else if (!to) turn.lift(from);
  }, [fen, waiter]);

  if (!waiter || !allowsPremoves.value) return null;
  const placement = placementOf(fen);
  const held = entered && !entered.to ? entered.from : undefined;
  const heldPiece = held && placement.get(held);

  function isOwn(square: Square): boolean {
    const piece = placement.get(square);
    return !!piece && sideOf(piece) === waiter;
  }

  const isTarget = (square: Square): boolean =>
    !!heldPiece && isInReach(heldPiece, held, square, isOwn(square));

  function marksOf(square: Square): Mark[] {
    const marks: Mark[] = isOwn(square) ? ["grip"] : [];
    if (entered?.from === square || entered?.to === square) marks.push("premove");
    else if (isTarget(square)) marks.push("maybe");
    return marks;
  }

  const lift = (from: Square): void => setEntered({ fen, from });
  function aim(from: Square, to: Square | null): void {
    if (to !== from) setEntered(to && isDark(to) ? { fen, from, to } : null);
  }

  function onPick(square: Square): void {
    if (isOwn(square) && square !== held && !isTarget(square)) lift(square);
    else if (held && square !== held) aim(held, square);
    else cancel();
  }
  return { marksOf, onPick, onLift: lift, onDrop: aim, onEscape: cancel };
}
