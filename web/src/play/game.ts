// A game against the engine, as a value. The core changes it: see core/live/live_game.h.
import { turnOf } from "../board/placement";
import { core } from "../core/api";
import type { Calls, Fen, Game, LiveChange, LiveState, LiveView, Move, Side } from "../core/api";

export type Level = number | typeof CHILD_LEVEL;
export const CHILD_LEVEL = "child";
export const FULL_STRENGTH = 0;

/** In milliseconds, like every time here. */
export interface TimeControl {
  readonly initial: number;
  readonly increment: number;
}

export interface Terms {
  readonly start: Fen;
  /** The person's. */
  readonly side: Side;
  readonly level: Level;
  readonly control: TimeControl | null;
  /** The tables judge each of the person's moves. */
  readonly isPractice: boolean;
}

export interface PlayedGame extends Terms, LiveState {
  /** Since 1970. */
  readonly begun: number;
  readonly moves: readonly Move[];
}

export function fenOf(game: PlayedGame): Fen {
  return game.moves.at(-1)?.fen ?? game.start;
}

export function moverOf(game: PlayedGame): Side {
  return turnOf(fenOf(game));
}

export function coreGame({ start, moves }: PlayedGame): Game {
  return { start, moves: moves.map((move) => move.text) };
}

export function isInPlay(game: PlayedGame): boolean {
  return !game.ending && !game.isPaused;
}

/** The one that the core has. */
let held: PlayedGame | undefined;

function begin({ start, side, control }: Terms, moves: Game["moves"], now: number): LiveState {
  held = undefined;
  const { initial, increment } = control ?? { initial: 0, increment: 0 };
  return core.live_start({ start, moves }, side, initial, increment, now).state;
}

export function newGame({ start, side, level, control, isPractice }: Terms): PlayedGame {
  const terms = { start, side, level, control, isPractice };
  const begun = Date.now();
  return { ...terms, begun, moves: [], ...begin(terms, [], begun) };
}

/** The core, once it has this game. */
export function coreWith(game: PlayedGame): Calls {
  if (game !== held) {
    const { clocks, isPaused, ending } = game;
    const { result, reason } = ending ?? { result: "*", reason: "" };
    const before = Float64Array.from(game.clocksBefore);
    begin(game, coreGame(game).moves, game.since);
    core.live_restore(before, clocks.white, clocks.black, isPaused, result, reason);
    held = game;
  }
  return core;
}

function changed(game: PlayedGame, { plies, state }: LiveChange, ...offered: Move[]): PlayedGame {
  const isSame = plies === game.moves.length;
  const moves = isSame ? game.moves : [...game.moves, ...offered].slice(0, plies);
  return (held = { ...game, ...state, moves });
}

/** What the clocks show now, and what may be done. */
export const viewOf = (game: PlayedGame): LiveView => coreWith(game).live_view(Date.now());

/** With the mover's time charged up to now, which may lose the game. */
export const charged = (game: PlayedGame): PlayedGame =>
  changed(game, coreWith(game).live_charge(Date.now()));

export const withMove = (game: PlayedGame, move: Move): PlayedGame =>
  changed(game, coreWith(game).live_play(move.text, Date.now()), move);

export const withPause = (game: PlayedGame, isPaused: boolean): PlayedGame =>
  changed(game, coreWith(game).live_pause(isPaused, Date.now()));

export const resigned = (game: PlayedGame): PlayedGame =>
  changed(game, coreWith(game).live_resign(Date.now()));

export const drawn = (game: PlayedGame): PlayedGame =>
  changed(game, coreWith(game).live_agree_draw(Date.now()));

export const takenBack = (game: PlayedGame): PlayedGame =>
  changed(game, coreWith(game).live_take_back(Date.now()));
