// What the person chose for the last game, which the next one starts from.

import { customs } from "../board/customs";
import { currentPupil } from "../class/pupils";
import type { Fen, Side } from "../core/api";
import { preference } from "../storage/storage";
import { CHILD_LEVEL, FULL_STRENGTH, type Level, type Terms } from "./terms";

export const LEVELS: readonly Level[] = [CHILD_LEVEL, 1, 2, 3, 4, 5, 6, 7, 8, 9, FULL_STRENGTH];

const SIDE_CHOICES = ["white", "black", "random"] as const;

/** All boards share the preferences, but a side means another thing where Black begins. */
const sideWhereFirstIs = {
  white: preference("play.side", "white", SIDE_CHOICES),
  black: preference("play.side-where-black-begins", "black", SIDE_CHOICES),
};

export const chosen = {
  hasTwoPeople: preference<boolean>("play.two-people", false),
  get side() {
    return sideWhereFirstIs[customs.firstSide];
  },
  level: preference<Level>("play.level", 1, LEVELS),
  /** 0 for no clock. */
  minutes: preference<number>("play.minutes", 0),
  increment: preference<number>("play.increment", 0),
  /** Against the engine. */
  name: preference<string>("play.name", ""),
  /** Of two people. */
  white: preference<string>("play.white", ""),
  black: preference<string>("play.black", ""),
};

export function chosenTerms(start: Fen, side: Side | null): Terms {
  const initial = Math.round(chosen.minutes.value * 60) * 1000;
  const control = initial > 0 ? { initial, increment: chosen.increment.value * 1000 } : null;
  return { start, side, level: chosen.level.value, control, isPractice: false };
}

/** Of the person who plays the engine. */
export const usualName = (): string => currentPupil()?.name ?? chosen.name.value;
