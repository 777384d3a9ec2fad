// A place in a reviewed game, and the review in words.

import { turnOf } from "../board/placement";
import type { Judgement, Outlook, Side } from "../core/api";
import { isError, type Kind } from "../game/reviewed";
import { forkOf, type Path, type TreeNode } from "../game/tree";
import { _, pgettext } from "../words";

/** Of the main line's move that is on show, or that the variation on show stands in place of. */
export const plyAt = (path: Path): number => (forkOf(path) < 0 ? path.length : forkOf(path) + 1);

export const moverInto = ({ fen }: TreeNode): Side => (turnOf(fen) === "white" ? "black" : "white");

/** Turns this side's outlook into White's, or back. */
export const seenBy = (side: Side, outlook: Outlook): Outlook =>
  side === "white"
    ? outlook
    : { ...outlook, expected: 1000 - outlook.expected, percent: 100 - outlook.percent };

/** White's. In a line of the review, about the move that was played, it is what that line leads to. */
export function outlookAt(node: TreeNode, played: TreeNode | undefined): Outlook | undefined {
  if (!node.line || !played?.judgement) return node.outlook;
  const own = node.line === "better" ? played.judgement.alternative : played.judgement.played;
  return seenBy(moverInto(played), own);
}

export function changeOf(judgement: Judgement): string {
  const played = `${judgement.played.percent}%`;
  const alternative = `${judgement.alternative.percent}%`;
  return isError(judgement)
    ? `${alternative} → ${played}`
    : _("{played}, otherwise {alternative}", { played, alternative });
}

export const expectedResultOf = (side: Side): string =>
  side === "white" ? _("White's expected result") : _("Black's expected result");

export const sideExpects = (side: Side, expected: string): string =>
  side === "white"
    ? pgettext("whose expected result", "White {expected}", { expected })
    : pgettext("whose expected result", "Black {expected}", { expected });

/** What one move of each kind is called, what their count is, and the class of their colour. */
export const kinds = (): Record<Kind, { one: string; many: string; tone: string }> => ({
  blunder: { one: _("Blunder"), many: _("Blunders"), tone: "bad" },
  missed: { one: _("Missed win"), many: _("Missed wins"), tone: "bad" },
  mistake: { one: _("Mistake"), many: _("Mistakes"), tone: "bad" },
  inaccuracy: { one: _("Inaccuracy"), many: _("Inaccuracies"), tone: "warn" },
  only: { one: _("Only move"), many: _("Only moves found"), tone: "good" },
});
