// A game's tree, with a review's marks and lines added.
import type { GameRecord, Move, Outlook, Review, Side, Step } from "../core/api";
import { treeOf } from "../tree/record";
import { childOf, lineEnd, nodesAlong, type Path, type TreeNode } from "../tree/tree";
import { _ } from "../words/gettext";

export type LineName = "better" | "refutation";

export const lineLabel = (name: LineName): string =>
  name === "better" ? _("Better") : _("Refutation");

export interface Annotated {
  readonly root: TreeNode;
  /** The root first, so that the review has a step for each. */
  readonly mainLine: readonly TreeNode[];
  readonly review: Review;
  /** The first node of each line that the review added. */
  readonly lines: ReadonlyMap<TreeNode, LineName>;
}

export const mainPath = (ply: number): Path => Array<number>(ply).fill(0);

function branch(parent: TreeNode, [move, ...rest]: readonly Move[]): TreeNode[] {
  const node = move && childOf(parent, move);
  return node ? [{ ...node, children: branch(node, rest) }] : [];
}

export function annotate(record: GameRecord, review: Review): Annotated {
  const plain = treeOf(record);
  const lines = new Map<TreeNode, LineName>();
  const root = nodesAlong(plain, lineEnd(plain, [])).reduceRight((next, node, ply) => {
    const judgement = review[ply]?.judgement;

    const mark = judgement?.mark || next.mark;
    // In the order of the saved game, so that a path means the same in both.
    const children: TreeNode[] = [{ ...next, mark }];
    for (const name of ["better", "refutation"] as const) {
      const moves = judgement?.[name] ?? [];
      const [first] = name === "refutation" && moves.length < 2 ? [] : branch(node, moves);
      if (first) {
        const labelled = { ...first, preface: `${lineLabel(name)}:` };
        lines.set(labelled, name);
        children.push(labelled);
      }
    }
    return { ...node, children: [...children, ...node.children.slice(1)] };
  });
  return { root, mainLine: nodesAlong(root, lineEnd(root, [])), review, lines };
}

export interface Place {
  /** Of the main line's move that is on show, or that the line on show stands in place of. */
  readonly ply: number;
  /** "own" is a variation from the file. */
  readonly line: LineName | "own" | null;
}

export function placeIn({ mainLine, lines }: Annotated, path: Path): Place {
  const depth = path.findIndex((index) => index > 0);
  const first = mainLine[depth]?.children[path[depth] ?? 0];
  return first
    ? { ply: depth + 1, line: lines.get(first) ?? "own" }
    : { ply: path.length, line: null };
}

/** To the first move of one of the review's lines, if the move at this ply has it. */
export function pathInto({ mainLine, lines }: Annotated, ply: number, name: LineName): Path | null {
  const index = mainLine[ply - 1]?.children.findIndex((child) => lines.get(child) === name) ?? -1;
  return index < 0 ? null : [...mainPath(ply - 1), index];
}

/** The step whose move leads to this ply. */
export const stepInto = ({ review }: Annotated, ply: number): Step | undefined => review[ply - 1];

const forWhite = (outlook: Outlook, side: Side): Outlook =>
  side === "white"
    ? outlook
    : { ...outlook, expected: 1000 - outlook.expected, percent: 100 - outlook.percent };

/** White's. In a line of the review it is what that line leads to. */
export function outlookAt(game: Annotated, { ply, line }: Place): Outlook | undefined {
  const step = stepInto(game, ply);
  if (line === null) {
    return game.review[ply];
  }
  return line === "own" || !step?.judgement
    ? undefined
    : forWhite(line === "better" ? step.judgement.alternative : step.judgement.played, step.side);
}
