// Results and verdicts in words.
import type { Ending, GameResult, Outcome } from "../core/types";
import { VARIANT } from "../core/variant";
import { _ } from "../words/gettext";

export const RESULTS = { white: "1-0", draw: "1/2-1/2", black: "0-1" } as const;
export const SCORELINES = { white: "1–0", draw: "½–½", black: "0–1" } as const;

export function outcomeOf(result: GameResult): Outcome {
  return result === "1-0" ? "white" : result === "0-1" ? "black" : "draw";
}

export function outcomeText(outcome: Outcome): string {
  return outcome === "draw" ? _("Draw") : outcome === "white" ? _("White wins") : _("Black wins");
}

export function ruleText(rule: Ending["reason"]): string {
  const inGiveaway: Partial<Record<typeof rule, string>> = {
    no_pieces: _("all pieces are given away"),
    no_move: _("no piece that is left can move"),
  };
  return (
    (VARIANT === "giveaway" && inGiveaway[rule]) ||
    {
      no_pieces: _("the opponent has no pieces left"),
      no_move: _("the opponent has no move"),
      repetition: _("threefold repetition"),
      king_moves: _("15 moves of kings only"),
      three_kings: _("15 moves of three kings against one"),
      small_ending: _("30 moves without a capture or a crowning"),
      large_ending: _("60 moves without a capture or a crowning"),
      long_diagonal: _("5 moves against a king on the long diagonal"),
      lone_king: _("5 moves against a lone king"),
      twenty_king_moves: _("20 moves of kings only"),
      long_king_moves: _("30 moves of kings only"),
      thirteen_count: _("13 moves of one king against three"),
    }[rule]
  );
}
