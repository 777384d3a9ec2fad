// An evaluation in words. A proof never looks like an estimate.
import type { Evaluation, Outcome } from "../core/types";
import { outcomeText, ruleText, SCORELINES } from "../moves/outcome";
import { words } from "./words";

const movesOf = (plies: number): number => Math.ceil(plies / 2);

/** A result that the draw rules cannot change. */
export const isCertain = ({ proven, winsInTheory }: Evaluation): boolean =>
  proven !== null && proven !== winsInTheory;

/** "+0.25", "½–½", "1–0 (14)", or "1–0 (?)" for a win that may come too late. */
export function shortVerdict(evaluation: Evaluation): string {
  const { score, proven, plies } = evaluation;
  if (proven) {
    return (
      SCORELINES[proven] + (!isCertain(evaluation) ? " (?)" : plies ? ` (${movesOf(plies)})` : "")
    );
  }
  return (score > 0 ? "+" : score < 0 ? "−" : "") + (Math.abs(score) / 100).toFixed(2);
}

/** "+0.25" or "White wins". */
export function verdictText(evaluation: Evaluation): string {
  return evaluation.proven ? outcomeText(evaluation.proven) : shortVerdict(evaluation);
}

/** What the draw rules do to a result: "proven", or what they leave of a win in theory. */
export function proofText(
  { winsInTheory, drawRule }: Pick<Evaluation, "winsInTheory" | "drawRule">,
  result: Outcome,
): string {
  if (!winsInTheory) return words().proven;
  const rule = drawRule ? `: ${ruleText(drawRule)}` : "";
  return (result === "draw" ? words().tooLate[winsInTheory] : words().inTheory) + rule;
}

/** What follows it: "estimate", or "in 14 moves, proven". */
export function groundsText(evaluation: Evaluation): string {
  const { proven, plies, conversionPlies } = evaluation;
  if (!proven) return words().estimate;
  const length = plies
    ? words().inMoves(movesOf(plies))
    : conversionPlies > 0 && words().conversionIn(movesOf(conversionPlies));
  const proof = proofText(evaluation, proven);
  return length ? `${length}, ${proof}` : proof;
}
