// A repertoire: one side's move in each position. It is a value, and an edit gives a new one.
// It has no tree of its own. Its lines are whatever its moves reach, so transpositions share them.

import { turnOf } from "../board/placement";
import { attempt, core, type Fen, type Move, type MoveText, type Side } from "../core/api";
import type { Card } from "./leitner";
import { entriesOf, type Stamped, valueAt, withEntries } from "./stamped";

export interface Repertoire {
  readonly side: Side;
  /** By position: a ballot's code, or "". */
  readonly starts: Stamped<string>;
  /** By the position before the move. */
  readonly picks: Stamped<MoveText>;
  /** Positions that the player wants no move for. */
  readonly stops: Stamped<true>;
  /** These two are by `keyOf`, so a move that is chosen again has them back. */
  readonly notes: Stamped<string>;
  readonly cards: Stamped<Card>;
}

export const keyOf = (fen: Fen, { text }: Move): string => `${fen} ${text}`;

export const emptyRepertoire = (side: Side): Repertoire => ({
  side,
  ...{ starts: {}, picks: {}, stops: {}, notes: {}, cards: {} },
});

const MOST_REMEMBERED = 200_000;

/** Each edit walks the whole repertoire again, and the core's answers are its main cost. */
function remembered<Keys extends string[], T>(find: (...keys: Keys) => T): (...keys: Keys) => T {
  const known = new Map<string, T>();
  return (...keys) => {
    const key = keys.join(" ");
    if (known.size === MOST_REMEMBERED) known.clear();
    if (!known.has(key)) known.set(key, find(...keys));
    return known.get(key) as T;
  };
}

/** Each once, however many routes it has. */
export const movesAt = remembered((fen: Fen): readonly Move[] => [
  ...new Map(core.rules_legal_moves(fen).map((move) => [move.text, move])).values(),
]);

const moveAt = remembered((fen: Fen, text: MoveText): Move | undefined => {
  const read = attempt(() => core.rules_parse_move(fen, text, false));
  return read.ok ? read.value : undefined;
});

/** A capture that leaves no choice is not chosen, and not asked. */
export function forcedAt(fen: Fen): Move | undefined {
  const [move, other] = movesAt(fen);
  return !other && move?.captured.length ? move : undefined;
}

export function pickAt({ picks }: Repertoire, fen: Fen): Move | undefined {
  const text = valueAt(picks, fen);
  return text === null ? undefined : moveAt(fen, text);
}

/** Those that the core has been given. */
let goals: Repertoire["picks"] | undefined;

/** The other side's moves after which the player has a chosen move to make, sooner or later. */
export function repliesAt({ picks }: Repertoire, fen: Fen): Move[] {
  if (goals !== picks) {
    goals = undefined; // in case they are refused
    core.repertoire_set_goals(entriesOf(picks).map(([goal]) => goal));
    goals = picks;
  }
  return core.repertoire_replies(fen).flatMap((text) => moveAt(fen, text) ?? []);
}

export interface Line {
  readonly start: Fen;
  readonly moves: readonly Move[];
}

export const endOf = ({ start, moves }: Line): Fen => moves.at(-1)?.fen ?? start;
export const longer = ({ start, moves }: Line, move: Move): Line => ({
  start,
  moves: [...moves, move],
});

/** The player's moves in the line that the repertoire does not have, each with its position. */
export function newMovesIn(repertoire: Repertoire, line: Line): [Fen, Move][] {
  const own = line.moves.map((move, ply): [Fen, Move] => [
    line.moves[ply - 1]?.fen ?? line.start,
    move,
  ]);
  return [...new Map(own)].filter(
    ([fen, { text }]) =>
      turnOf(fen) === repertoire.side && !forcedAt(fen) && valueAt(repertoire.picks, fen) !== text,
  );
}

export function withPicks(
  repertoire: Repertoire,
  picks: readonly (readonly [Fen, MoveText | null])[],
): Repertoire {
  return { ...repertoire, picks: withEntries(repertoire.picks, picks) };
}

/** With the line's start, under this code if it has none, and all of the player's moves in it. */
export function withLine(repertoire: Repertoire, line: Line, code = ""): Repertoire {
  const starts = withEntries(repertoire.starts, [
    [line.start, valueAt(repertoire.starts, line.start) || code],
  ]);
  const picks = newMovesIn(repertoire, line).map(([fen, { text }]) => [fen, text] as const);
  return withPicks({ ...repertoire, starts }, picks);
}

/** A position that has a move, and the first line that reaches it. */
export interface Question extends Line {
  readonly fen: Fen;
  readonly answer: Move;
}

/** Line by line, in the order of the starts. */
function findQuestions(repertoire: Repertoire, starts: readonly Fen[]): Question[] {
  const questions: Question[] = [];
  const seen = new Set<Fen>();
  const waiting: Line[] = starts.map((start) => ({ start, moves: [] })).reverse();
  for (let line; (line = waiting.pop());) {
    const fen = endOf(line);
    if (seen.has(fen)) continue;
    seen.add(fen);
    const isOwn = turnOf(fen) === repertoire.side;
    const answer = isOwn && pickAt(repertoire, fen);
    if (answer) questions.push({ ...line, fen, answer });
    const own = isOwn && (answer || forcedAt(fen));
    const next = isOwn ? (own ? [own] : []) : repliesAt(repertoire, fen);
    for (const move of next.reverse()) waiting.push(longer(line, move));
  }
  return questions;
}

/** A drill changes the repertoire at every answer, but not these. */
const known = new WeakMap<Repertoire["picks"], [Repertoire["starts"], readonly Question[]]>();

export function questionsOf(repertoire: Repertoire, start?: Fen): readonly Question[] {
  if (start) return findQuestions(repertoire, [start]);
  const [starts, found] = known.get(repertoire.picks) ?? [];
  if (found && starts === repertoire.starts) return found;
  const all = entriesOf(repertoire.starts).map(([fen]) => fen);
  const questions = findQuestions(repertoire, all);
  known.set(repertoire.picks, [repertoire.starts, questions]);
  return questions;
}

export const cardOf = ({ cards }: Repertoire, { fen, answer }: Question): Card | null =>
  valueAt(cards, keyOf(fen, answer));
