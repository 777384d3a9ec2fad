// An evaluation in words. A proof never looks like an estimate.

import { customs } from "../board/customs";
import { core, type Evaluation, type Outcome, type Proof } from "../core/api";
import { _, language, ngettext } from "../words";

const scoreline = (outcome: Outcome): string =>
  outcome === "draw" ? "½–½" : outcome === customs.firstSide ? "1–0" : "0–1";

export const outcomeText = (outcome: Outcome): string =>
  ({ white: _("White wins"), draw: _("Draw"), black: _("Black wins") })[outcome];

export const movesOf = (plies: number): number => Math.ceil(plies / 2);

/** A result that the draw rules cannot change. */
export const isCertain = ({ proven, winsInTheory }: Evaluation): boolean =>
  proven !== null && proven !== winsInTheory;

/** The first side's "+0.25", "½–½", "1–0 (14)", or "1–0 (?)" for a win that may come too late. */
export function shortVerdict(evaluation: Evaluation): string {
  const { proven, plies } = evaluation;
  const score = customs.firstSide === "white" ? evaluation.score : -evaluation.score;
  if (proven && !isCertain(evaluation)) return `${scoreline(proven)} (?)`;
  if (proven) return scoreline(proven) + (plies ? ` (${movesOf(plies)})` : "");
  return (score > 0 ? "+" : score < 0 ? "−" : "") + (Math.abs(score) / 100).toFixed(2);
}

/** "+0.25" or "White wins". */
export function verdictText(evaluation: Evaluation): string {
  return evaluation.proven ? outcomeText(evaluation.proven) : shortVerdict(evaluation);
}

/** How far the engine has got: the nodes of a rating, or else the depth of a search. */
export type Extent = Readonly<Partial<Record<"nodes" | "depth", number>>>;

export function extentText({ nodes, depth = 0 }: Extent): string {
  if (nodes === undefined) return _("depth {depth}", { depth });
  const count = nodes.toLocaleString(language.value, { notation: "compact" });
  return _("{count} nodes", { count });
}

/** What the draw rules do to a result: "proven", or what they leave of a win in theory. */
export function proofText({ winsInTheory, drawRule }: Proof, result: Outcome): string {
  if (!winsInTheory) return _("proven");
  const late =
    winsInTheory === "white" ? _("White's win comes too late") : _("Black's win comes too late");
  const text = result === "draw" ? late : _("in theory, but a draw rule may come first");
  return drawRule ? `${text}: ${core.live_rule_text(drawRule)}` : text;
}

/** What follows it: "estimate", or "in 14 moves, proven". */
export function groundsText(evaluation: Evaluation): string {
  const { proven, plies, conversionPlies } = evaluation;
  if (!proven) return _("estimate");
  const n = movesOf(plies || conversionPlies);
  const length = plies
    ? ngettext("in {n} move", "in {n} moves", n)
    : n > 0 && ngettext("a capture or crowning in {n}", "a capture or crowning in {n}", n);
  const proof = proofText(evaluation, proven);
  return length ? `${length}, ${proof}` : proof;
}
