// Which replies matter, and which of those a repertoire has no answer to.

import { ensureRated } from "../analyse/ratings";
import { turnOf } from "../board/placement";
import { core, type Fen, type MoveText, type RatedMove, type TreeView } from "../core/api";
import { endOf, forcedAt, type Line, longer, movesAt, pickAt, type Repertoire } from "./repertoire";
import { valueAt } from "./stamped";

/** How likely each reply is. They add up to 1. */
type Shares = ReadonlyMap<MoveText, number>;

/** In thousandths of a game: a reply that gives up this much more is half as likely. */
const HALVING_LOSS = 25;
/** With this many games, the library has half of all the say that it can have. */
const TELLING_GAMES = 5;
const MOST_SAY_OF_GAMES = 3;

/** The ratings and the book have one say each. */
function sharesOf(fen: Fen, rated: readonly RatedMove[], played: TreeView | null): Shares {
  const shares = new Map<MoveText, number>();
  const sum = (counts: Iterable<readonly [MoveText, number]>): number =>
    [...counts].reduce((total, [, count]) => total + count, 0);
  function hear(say: number, counts: readonly (readonly [MoveText, number])[]): void {
    for (const [text, count] of counts) {
      shares.set(text, (shares.get(text) ?? 0) + (say * count) / sum(counts));
    }
  }
  const expected = ({ chances }: RatedMove): number => chances.win + chances.draw / 2;
  const games = played?.branches.map(({ move, games }) => [move.text, games.count] as const) ?? [];
  hear(
    1,
    rated.map((each) => [each.move.text, 2 ** (expected(each) / HALVING_LOSS)]),
  );
  hear(
    1,
    core.book_moves(fen).map(({ move, weight }) => [move, weight]),
  );
  hear((MOST_SAY_OF_GAMES * sum(games)) / (sum(games) + TELLING_GAMES), games);
  const total = sum(shares);
  return new Map([...shares].map(([text, share]) => [text, share / total]));
}

/** The natural reply that loses here, after one of these moves, and how likely an error is. */
function trapAt(fen: Fen, rated: readonly RatedMove[]): readonly [MoveText, number] | undefined {
  for (const { move, defence } of rated) {
    const [before, trap] = [move, ...(defence?.trap ?? [])].slice(defence?.trapPly);
    if (defence && trap && before?.fen === fen) return [trap.text, defence.hardness / 100];
  }
  return undefined;
}

/** A move that is chosen for its trap is of no use to a player who cannot spring it. */
function withTrap(shares: Shares, [trap, chance]: readonly [MoveText, number]): Shares {
  return new Map(
    [...shares].map(([text, share]) => [text, share * (1 - chance) + (text === trap ? chance : 0)]),
  );
}

/** The second position is where the player last chose a move. Null after an abort or a failure. */
type Forecast = (fen: Fen, chosenAt: Fen | undefined) => Promise<Shares | null>;

/** It remembers, so that the gaps stay put while the engine goes deeper. */
export function forecastOver(
  played: (fen: Fen) => TreeView | null,
): (signal: AbortSignal) => Forecast {
  const known = new Map<Fen, Shares>();
  return (signal) => async (fen, chosenAt) => {
    const [first, second] = movesAt(fen);
    if (!second) return new Map(first ? [[first.text, 1]] : []);
    if (!known.has(fen)) {
      const rating = await ensureRated(fen, signal);
      const before = chosenAt && (await ensureRated(chosenAt, signal));
      if (!rating || before === null) return null;
      const shares = sharesOf(fen, rating.moves, played(fen));
      const trap = before && trapAt(fen, before.moves);
      known.set(fen, trap ? withTrap(shares, trap) : shares);
    }
    return known.get(fen) ?? null;
  };
}

export interface Gap extends Line {
  /** The share of games from the start that come here. */
  readonly reach: number;
}

export interface Coverage {
  /** Positions that matter and have a move. */
  readonly covered: number;
  /** The likeliest first. */
  readonly gaps: readonly Gap[];
}

/** In the player's choices. The likeliest line matters so far, however wide the others spread. */
const MAIN_LINE_DEPTH = 5;
const MOST_DEPTH = 12;

interface Step {
  readonly line: Line;
  readonly reach: number;
  readonly depth: number;
  readonly isMain: boolean;
  readonly chosenAt?: Fen;
}

/** A position matters if one game in `rarest` comes to it by some line. */
export async function coverageOf(
  repertoire: Repertoire,
  start: Fen,
  rarest: number,
  forecast: Forecast,
): Promise<Coverage | null> {
  const covered = new Set<Fen>();
  const gaps = new Map<Fen, Gap>();
  const waiting: Step[] = [{ line: { start, moves: [] }, reach: 1, depth: 0, isMain: true }];
  for (const step of waiting) {
    const { line, reach, depth } = step;
    const fen = endOf(line);
    const matters = (share: number, isMain: boolean): boolean =>
      share * rarest >= 1 || (isMain && depth < MAIN_LINE_DEPTH);
    if (depth === MOST_DEPTH) continue;
    if (turnOf(fen) !== repertoire.side) {
      const shares = await forecast(fen, step.chosenAt);
      if (!shares) return null;
      const [likeliest] = [...shares].sort((one, other) => other[1] - one[1]);
      for (const move of movesAt(fen)) {
        const share = reach * (shares.get(move.text) ?? 0);
        const isMain = step.isMain && move.text === likeliest?.[0];
        if (matters(share, isMain))
          waiting.push({ ...step, line: longer(line, move), reach: share, isMain });
      }
      continue;
    }
    const pick = pickAt(repertoire, fen);
    const forced = forcedAt(fen);
    if (pick) {
      covered.add(fen);
      waiting.push({ ...step, line: longer(line, pick), depth: depth + 1, chosenAt: fen });
    } else if (forced) waiting.push({ ...step, line: longer(line, forced) });
    else if (movesAt(fen).length > 0 && !valueAt(repertoire.stops, fen)) {
      const known = gaps.get(fen);
      gaps.set(fen, { ...(known ?? line), reach: reach + (known?.reach ?? 0) });
    }
  }
  return { covered: covered.size, gaps: [...gaps.values()].sort((a, b) => b.reach - a.reach) };
}
