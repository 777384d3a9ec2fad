// What is kept of the engine's lines, and whether a search, a kept one or a rating knows the most.

import { attempt, core, type Fen, type Line, type Rating, type Report } from "../core/api";
import type { Kept } from "../game/tree";
import type { Search } from "../storage/searches";
import { isCertain } from "./verdict";

/** For the game: what is found sooner is found again as soon. */
const LEAST_MILLIS = 1000;
const LEAST_EFFORT = 1_000_000;

const KEPT_PLIES = 10;

function keptLine(line: Line, depth: number): Kept {
  const { proven, winsInTheory, drawRule, score, expected, plies, conversionPlies } = line;
  const moves = line.moves.slice(0, KEPT_PLIES).map(({ text }) => text);
  return { proven, winsInTheory, drawRule, score, expected, plies, conversionPlies, depth, moves };
}

export const searchOf = ({ nodes, lines, depth }: Report): Search => ({
  nodes,
  lines: lines.map((line) => keptLine(line, depth)),
});

/** A proof, or else the deeper. A proof of our own beats all that a file says. */
function isBetter(one: Kept, other: Kept | undefined): boolean {
  if (!other || (other.isQuoted && isCertain(one))) return true;
  if (isCertain(one) !== isCertain(other)) return isCertain(one);
  return one.depth === other.depth
    ? (one.nodes ?? 0) > (other.nodes ?? 0)
    : one.depth > other.depth;
}

export const goesFurther = ({ lines: [best] }: Search, other: Search | undefined): boolean =>
  !!best && isBetter(best, other?.lines[0]);

/** The best line, if it is worth keeping in the game in place of the old one. */
export function keptOfReport({ lines: [best], depth, millis }: Report, old?: Kept): Kept | null {
  const kept = best && millis >= LEAST_MILLIS && keptLine(best, depth);
  return kept && isBetter(kept, old) ? kept : null;
}

/** The same of a rating. Its effort grows in many small steps, and each would store the game. */
export function keptOfRating({ moves: [best], effort }: Rating, old?: Kept): Kept | null {
  if (!best || effort < LEAST_EFFORT) return null;
  const kept = { ...keptLine(best, 0), nodes: effort };
  const isNews =
    effort > 2 * (old?.nodes ?? 0) || old?.proven !== kept.proven || old.moves[0] !== kept.moves[0];
  return isNews && isBetter(kept, old) ? kept : null;
}

/** The kept lines come first, until the running search has got as far. */
export function withKept(
  report: Report | undefined,
  kept: Search | undefined,
  fen: Fen,
): Report | undefined {
  if (!kept || !goesFurther(kept, report && searchOf(report))) return report;
  const lines = kept.lines.flatMap((line) => {
    const moves = attempt(() => core.rules_replay({ start: fen, moves: line.moves }));
    return moves.ok ? { ...line, moves: moves.value } : [];
  });
  const isNew = ({ moves }: Line): boolean =>
    lines.every((line) => line.moves[0]?.fen !== moves[0]?.fen);
  const others = report?.lines.filter(isNew) ?? [];
  const depth = kept.lines[0]?.depth ?? 0;
  return { millis: 0, ...report, nodes: kept.nodes, depth, lines: [...lines, ...others] };
}

/** The game's own line, which only a long search leaves. */
export const searchIn = (kept: Kept | undefined): Search | undefined =>
  kept && !kept.isQuoted && kept.depth > 0 ? { nodes: Infinity, lines: [kept] } : undefined;

/** By a proof, or else by the nodes of the position's own search. */
export function knowsMore({ moves, nodes }: Rating, report: Report | undefined): boolean {
  const [rated, searched] = [moves[0], report?.lines[0]];
  if (!rated || !report || !searched) return !!rated;
  return !isCertain(searched) && (isCertain(rated) || nodes * moves.length > report.nodes);
}
