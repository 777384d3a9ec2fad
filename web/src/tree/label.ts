// How a node's move is written in a list.
import { turnOf } from "../board/placement";
import { _ } from "../words/gettext";
import type { TreeNode } from "./tree";

/** PDN's $1 to $6. */
const GLYPH_MARKS = ["", "!", "?", "!!", "??", "!?", "?!"];

export function markOf({ mark, glyphs = [] }: TreeNode): string {
  return mark || (glyphs.map((glyph) => GLYPH_MARKS[glyph]).find(Boolean) ?? "");
}

/** Whether its move is the first of the two that share a number. */
export function opensNumber(node: TreeNode): boolean {
  return turnOf(node.fen) !== node.firstSide;
}

export function moveNumberOf(node: TreeNode): number {
  return opensNumber(node) ? node.number : node.number - 1;
}

/** "3." or "3…" */
export function numberText(node: TreeNode): string {
  return `${moveNumberOf(node)}${opensNumber(node) ? "." : "…"}`;
}

export function moveText(node: TreeNode): string {
  return node.move ? node.move.text + markOf(node) : _("New position");
}
