// Lines of play in the explorer's address, and in words.

import { variant } from "../core/api";
import { moveText, numberText, opensNumber } from "../game/labels";
import { mainLineOf, rootOf, type TreeNode, withLine } from "../game/tree";
import type { Line } from "../repertoire/repertoire";
import type { Parameters } from "../shell/address";

export const placeOfLine = ({ start, moves }: Line): Parameters => ({
  fen: start === variant().start ? "" : start,
  moves: moves.map(({ text }) => text).join(),
  at: "",
});

export const treeOfLine = ({ start, moves }: Line): TreeNode =>
  withLine(rootOf(start, variant().firstSide), moves);

/** With its number, where a line needs one. */
export const numberedMove = (node: TreeNode, ply: number): string =>
  (ply === 0 || opensNumber(node) ? `${numberText(node)}\u00a0` : "") + moveText(node);

export const lineText = (line: Line): string =>
  mainLineOf(treeOfLine(line)).slice(1).map(numberedMove).join(" ");
