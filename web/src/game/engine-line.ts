// A position's kept analysis as a command in a PDN comment, with the fields of an Evaluation:
// "[%engine depth=21 score=12 expected=531 c3-d4 b6-a5]". A rating has "nodes" for "depth".

import type { Outcome, Side } from "../core/api";
import type { Kept } from "./tree";

export function engineCommand(kept: Kept): string {
  const { depth, score, expected, proven, winsInTheory, plies, conversionPlies, moves } = kept;
  const conversion = conversionPlies || null;
  const extent = kept.nodes ? { nodes: kept.nodes } : { depth };
  const fields = { ...extent, score, expected, proven, theory: winsInTheory, plies, conversion };
  const given = Object.entries(fields).filter(([, value]) => value !== null);
  return `[%engine ${[...given.map((field) => field.join("=")), ...moves].join(" ")}]`;
}

const COMMAND = new RegExp(
  String.raw`\[%engine (?:depth=(\d{1,3})|nodes=([1-9]\d{0,15})) score=(-?\d{1,6}) expected=(\d{1,3}|1000)
    (?: proven=(white|draw|black))?(?: theory=(white|black))?
    (?: plies=(\d{1,4}))?(?: conversion=(\d{1,4}))?((?: [\w:-]{1,40}){1,100})\]`
    .replace(/\n */g, "")
    .replaceAll(" ", String.raw`\s+`),
);

/** A command that is not as we write it stays among the words. */
export function splitEngineCommand(comment: string): { words: string; kept?: Kept } {
  const found = COMMAND.exec(comment);
  if (!found) return { words: comment };
  const [command, depth, nodes, ...values] = found;
  const [score, expected, proven, theory, plies, conversion, moves = ""] = values;
  const around = [comment.slice(0, found.index), comment.slice(found.index + command.length)];
  return {
    words: around
      .map((part) => part.trim())
      .join(" ")
      .trim(),
    kept: {
      depth: Number(depth ?? 0),
      ...(nodes && { nodes: Number(nodes) }),
      score: Number(score),
      expected: Number(expected),
      proven: (proven as Outcome | undefined) ?? null,
      winsInTheory: (theory as Side | undefined) ?? null,
      drawRule: null,
      plies: plies ? Number(plies) : null,
      conversionPlies: Number(conversion ?? 0),
      moves: moves.trim().split(/\s+/),
      isQuoted: true,
    },
  };
}
