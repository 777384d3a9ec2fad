// A game with its variations and notes. It is a value: an edit gives a new root.

import { turnOf } from "../board/placement";
import type { Shape } from "../board/shapes";
import type { Evaluation, Fen, Game, Judgement, Move, MoveText, Outlook, Side } from "../core/api";

/** What people write. */
export interface Notes {
  /** Such as "?!". */
  readonly mark?: string;
  readonly comment?: string;
  /** The comment that opens a variation, before its first move. */
  readonly preface?: string;
  readonly glyphs?: readonly number[];
  /** PDN's "%" lines, which are kept and not shown. */
  readonly remarks?: readonly string[];
  readonly shapes?: readonly Shape[];
}

export type LineName = "better" | "refutation";

/** The best line of the longest search of a position, or of its rating. */
export interface Kept extends Evaluation {
  /** A rating has 0, and its nodes instead. */
  readonly depth: number;
  readonly nodes?: number;
  readonly moves: readonly MoveText[];
  /** It was read from PDN, where anyone can write it, so it is never shown as our engine's. */
  readonly isQuoted?: true;
}

/** What the engine adds. It never takes the place of a person's notes. */
export interface EngineNotes {
  /** White's, in a reviewed position. */
  readonly outlook?: Outlook;
  /** Of the move that leads here. */
  readonly judgement?: Judgement;
  /** On each move of a line that the review has added. */
  readonly line?: LineName;
  /** On the last of those: the percentage that the line leaves its first mover. */
  readonly lineEnd?: number;
  readonly kept?: Kept;
}

export interface TreeNode extends Notes, EngineNotes {
  readonly fen: Fen;
  /** Null at the root, and where a file sets up a new position. */
  readonly move: Move | null;
  /** The number of the move that is to be played here. */
  readonly number: number;
  /** Whose move begins each number, by the game's rules. */
  readonly firstSide: Side;
  /** The first goes on with the line, and the others are its variations. */
  readonly children: readonly TreeNode[];
}

/** Which child is taken at each step from the root. */
export type Path = readonly number[];

/** A tree, and a place in it. */
export interface Cursor {
  readonly root: TreeNode;
  readonly path: Path;
}

export function rootOf(fen: Fen, firstSide: Side, number = 1): TreeNode {
  return { fen, move: null, number, firstSide, children: [] };
}

export function childOf({ number, firstSide }: TreeNode, move: Move): TreeNode {
  const next = number + (turnOf(move.fen) === firstSide ? 1 : 0);
  return { fen: move.fen, move, number: next, firstSide, children: [] };
}

/** With these moves as all that follows it. */
export function withLine(start: TreeNode, moves: readonly Move[]): TreeNode {
  let last = { ...start, children: [] } as TreeNode;
  const nodes = [last, ...moves.map((move) => (last = childOf(last, move)))];
  return nodes.reduceRight((child, parent) => ({ ...parent, children: [child] }));
}

/** The root first. It stops where the path leaves the tree. */
export function nodesAlong(root: TreeNode, path: Path): TreeNode[] {
  const nodes = [root];
  for (const index of path) {
    const child = nodes.at(-1)?.children[index];
    if (!child) break;
    nodes.push(child);
  }
  return nodes;
}

/** Parents come before their children. A long game is too deep for recursion. */
export function nodesOf(root: TreeNode): TreeNode[] {
  const nodes = [root];
  for (const node of nodes) nodes.push(...node.children);
  return nodes;
}

/** With some fields of every node changed. */
export function mapped(root: TreeNode, change: (node: TreeNode) => Partial<TreeNode>): TreeNode {
  const made = new Map<TreeNode, TreeNode>();
  for (const node of nodesOf(root).reverse()) {
    const children = node.children.map((child) => made.get(child) ?? child);
    made.set(node, { ...node, ...change(node), children });
  }
  return made.get(root) ?? root;
}

/** The way to one of the tree's own nodes. */
export function pathTo(root: TreeNode, wanted: TreeNode): Path {
  const parents = new Map<TreeNode, TreeNode | null>([[root, null]]);
  for (const node of parents.keys()) node.children.forEach((child) => parents.set(child, node));
  const path: number[] = [];
  for (let node = wanted, parent; (parent = parents.get(node)); node = parent) {
    path.unshift(parent.children.indexOf(node));
  }
  return path;
}

export const nodeAt = (root: TreeNode, path: Path): TreeNode =>
  nodesAlong(root, path).at(-1) ?? root;

/** The end of the line that the path is on. */
export function lineEnd(root: TreeNode, path: Path): Path {
  const end = [...path];
  for (let node = nodeAt(root, path).children[0]; node; node = node.children[0]) end.push(0);
  return end;
}

/** The root first. */
export const mainLineOf = (root: TreeNode): TreeNode[] => nodesAlong(root, lineEnd(root, []));

export const mainPath = (plies: number): Path => Array<number>(plies).fill(0);

/** After how many plies the path leaves the main line, or -1. */
export const forkOf = (path: Path): number => path.findIndex((index) => index > 0);

/** For the core: the moves since the last position that was set up. */
export function gameAt(root: TreeNode, path: Path): Game {
  const nodes = nodesAlong(root, path);
  const [start = root, ...rest] = nodes.slice(nodes.findLastIndex((node) => !node.move));
  return { start: start.fen, moves: rest.flatMap((node) => node.move?.text ?? []) };
}

/** With some fields of one node changed. */
export function edited({ root, path }: Cursor, change: Partial<TreeNode>): TreeNode {
  const nodes = nodesAlong(root, path);
  return nodes.slice(0, -1).reduceRight(
    (child, parent, depth) => ({
      ...parent,
      children: parent.children.map((old, index) => (index === path[depth] ? child : old)),
    }),
    { ...(nodes.at(-1) ?? root), ...change },
  );
}

/** Follows the moves, adding those that the tree lacks. The root stays the same if none is new. */
export function withMoves(cursor: Cursor, moves: readonly Move[]): Cursor {
  return moves.reduce(({ root, path }: Cursor, move) => {
    const node = nodeAt(root, path);
    const known = node.children.findIndex((child) => child.move?.text === move.text);
    if (known >= 0) return { root, path: [...path, known] };
    const children = [...node.children, childOf(node, move)];
    return { root: edited({ root, path }, { children }), path: [...path, children.length - 1] };
  }, cursor);
}

/** Without the move at the cursor and all that follows it. */
export function pruned({ root, path }: Cursor): Cursor {
  const parent = path.slice(0, -1);
  const children = nodeAt(root, parent).children.filter((_, index) => index !== path.at(-1));
  return { root: edited({ root, path: parent }, { children }), path: parent };
}

/** Where a place of an earlier tree is in this one, as far as this one still has its moves. */
export function samePlace(root: TreeNode, earlier: Cursor): Path {
  const path: number[] = [];
  let node = root;
  for (const [depth, { fen }] of nodesAlong(earlier.root, earlier.path).slice(1).entries()) {
    // Two variations may start with one move.
    const before = earlier.path[depth] ?? 0;
    const index =
      node.children[before]?.fen === fen
        ? before
        : node.children.findIndex((child) => child.fen === fen);
    const child = node.children[index];
    if (!child) break;
    path.push(index);
    node = child;
  }
  return path;
}

/** The cursor's variation takes the place of the line that it branches from. */
export function promoted({ root, path }: Cursor): Cursor {
  const depth = path.findLastIndex((index) => index > 0);
  if (depth < 0) return { root, path };
  const fork = { root, path: path.slice(0, depth) };
  const children = [...nodeAt(root, fork.path).children];
  children.unshift(...children.splice(path[depth] ?? 0, 1));
  return { root: edited(fork, { children }), path: [...fork.path, 0, ...path.slice(depth + 1)] };
}

export const hasNotes = ({ mark, comment, preface, glyphs, remarks, shapes }: Notes): boolean =>
  [mark, comment, preface, glyphs, remarks, shapes].some((note) => !!note?.length);
