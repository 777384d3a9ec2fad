// What the person chose for the last game, which the next one starts from.
import { rules, type Side } from "../core/api";
import { preference } from "../storage/preference";
import { CHILD_LEVEL, FULL_STRENGTH, type Level, type Terms, type TimeControl } from "./game";

export const LEVELS: readonly Level[] = [CHILD_LEVEL, 1, 2, 3, 4, 5, 6, 7, 8, 9, FULL_STRENGTH];

export const chosen = {
  side: preference<Side | "random">("play.side", "white", ["white", "black", "random"]),
  level: preference<Level>("play.level", 1, LEVELS),
  /** 0 for no clock. */
  minutes: preference<number>("play.minutes", 0),
  increment: preference<number>("play.increment", 0),
};

export function chosenControl(): TimeControl | null {
  const { minutes, increment } = chosen;
  return minutes.value > 0
    ? { initial: Math.round(minutes.value * 60) * 1000, increment: increment.value * 1000 }
    : null;
}

/** For the board that the page opens with, where the first move is the person's. */
export function usualTerms(): Terms {
  const level = chosen.level.value;
  const { start, firstSide } = rules.variant;
  return { start, side: firstSide, level, control: chosenControl(), isPractice: false };
}
