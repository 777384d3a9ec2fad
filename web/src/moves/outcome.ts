// Results and verdicts in words.
import type { Ending, GameResult, Outcome } from "../core/types";
import { VARIANT } from "../core/variant";
import { words } from "./words";

export const RESULTS = { white: "1-0", draw: "1/2-1/2", black: "0-1" } as const;
export const SCORELINES = { white: "1–0", draw: "½–½", black: "0–1" } as const;

export function outcomeOf(result: GameResult): Outcome {
  return result === "1-0" ? "white" : result === "0-1" ? "black" : "draw";
}

export function outcomeText(outcome: Outcome): string {
  return outcome === "draw" ? words().draw : words().wins[outcome];
}

export function ruleText(rule: Ending["reason"]): string {
  return (VARIANT === "giveaway" && words().giveawayRules[rule]) || words().rules[rule];
}
