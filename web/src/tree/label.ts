// How a node's move is written in a list.
import { turnOf } from "../board/placement";
import { _ } from "../words/gettext";
import type { TreeNode } from "./tree";

/** PDN's $1 to $6. */
const GLYPH_MARKS = ["", "!", "?", "!!", "??", "!?", "?!"];

export function markOf({ mark, glyphs = [] }: TreeNode): string {
  return mark || (glyphs.map((glyph) => GLYPH_MARKS[glyph]).find(Boolean) ?? "");
}

export function isWhiteMove(node: TreeNode): boolean {
  return turnOf(node.fen) === "black";
}

export function moveNumberOf(node: TreeNode): number {
  return isWhiteMove(node) ? node.number : node.number - 1;
}

/** "3." or "3…" */
export function numberText(node: TreeNode): string {
  return `${moveNumberOf(node)}${isWhiteMove(node) ? "." : "…"}`;
}

export function moveText(node: TreeNode): string {
  return node.move ? node.move.text + markOf(node) : _("New position");
}
