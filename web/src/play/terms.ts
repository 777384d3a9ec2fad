// The terms of a game that is played on the board, and who plays it.

import { sidesInOrder } from "../board/customs";
import { dayOf } from "../class/days";
import type { Fen, Side, Tag } from "../core/api";
import { PLAYER_TAGS } from "../game/tags";
import { _, LANGUAGES } from "../words";

export type Level = number | typeof CHILD_LEVEL;
export const CHILD_LEVEL = "child";
export const FULL_STRENGTH = 0;

export interface Terms {
  readonly start: Fen;
  /** The person's, against the engine. Null if two people play. */
  readonly side: Side | null;
  readonly level: Level;
  /** In milliseconds, like every time here. */
  readonly control: { readonly initial: number; readonly increment: number } | null;
  /** The tables judge each of the person's moves. */
  readonly isPractice: boolean;
}

/** What the tags tell of a new game. A name may be empty, and the engine's is not read. */
export interface Billing extends Readonly<Partial<Record<Side, string>>> {
  /** Its code. */
  readonly ballot?: string;
}

export const isEngine = ({ side }: Terms, player: Side | null): boolean =>
  side !== null && player !== null && player !== side;

/** As the core's calls take it. */
export const coreLevel = ({ level }: Terms): [isChild: boolean, level: number] =>
  level === CHILD_LEVEL ? [true, 0] : [false, level];

export function levelText({ level, isPractice }: Terms): string {
  if (isPractice) return _("ending practice");
  if (level === CHILD_LEVEL) return _("for a child");
  return level === FULL_STRENGTH ? _("full strength") : _("level {level}", { level });
}

export function tagsOf(terms: Terms, billing: Billing, begun: number): Tag[] {
  const player = (side: Side): string =>
    isEngine(terms, side)
      ? `Ganymede, ${levelText(terms)}`
      : billing[side]?.trim() || (terms.side ? _("Player") : "?");
  const tags: Tag[] = [
    ["Event", _("Casual game")],
    ["Date", dayOf(begun).replaceAll("-", ".")],
    ...sidesInOrder().map((side): Tag => [PLAYER_TAGS[side], player(side)]),
  ];
  return billing.ballot ? [...tags, ["Ballot", billing.ballot]] : tags;
}

/** What `tagsOf` writes for a person with no name, in any language. */
const isNameless = (name: string): boolean =>
  ["?", "Player"].includes(name) ||
  LANGUAGES.some(({ messages }) => [messages.Player].flat().includes(name));

/** From the tags as they are now, since they can be edited. */
export function billingOf(tags: readonly Tag[]): Billing {
  function value(name: string): string | undefined {
    const text = tags.find((tag) => tag[0] === name)?.[1];
    return text && !isNameless(text) ? text : undefined;
  }
  return { white: value("White"), black: value("Black"), ballot: value("Ballot") };
}
