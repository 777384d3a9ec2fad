// Results and verdicts in words.
import { core, type DrawRule, type GameResult, type Outcome } from "../core/api";
import { _ } from "../words/gettext";

export const SCORELINES = { white: "1–0", draw: "½–½", black: "0–1" } as const;

export function outcomeOf(result: GameResult): Outcome {
  return result === "1-0" ? "white" : result === "0-1" ? "black" : "draw";
}

export function outcomeText(outcome: Outcome): string {
  return outcome === "draw" ? _("Draw") : outcome === "white" ? _("White wins") : _("Black wins");
}

export const ruleText = (rule: DrawRule): string => core.live_rule_text(rule);
