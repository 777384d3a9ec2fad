// A game's tags as a form has them, and back.

import { sidesInOrder } from "../board/customs";
import { type GameResult, Refusal, type Tag } from "../core/api";
import { _ } from "../words";
import type { Heading } from "./labels";

export const PLAYER_TAGS = { white: "White", black: "Black" } as const;

/** The form always has these. */
export const usualTags = (): string[] => [
  ...sidesInOrder().map((side) => PLAYER_TAGS[side]),
  ...["Event", "Site", "Date", "Round"],
];

/** They are written from the game itself. */
const isDerived = (name: string): boolean => /^(FEN|SetUp|GameType|Result)$/i.test(name);

const isSame = (name: string, other: string): boolean => name.toLowerCase() === other.toLowerCase();

export interface Row {
  readonly name: string;
  readonly value: string;
  /** The game's tag that it stands for, if any. */
  readonly tag?: Tag | undefined;
}

/** The usual ones first. */
export function rowsOf({ tags }: Heading): Row[] {
  const usual = usualTags().map((name): Row => {
    const tag = tags.find((each) => isSame(each[0], name));
    return { name: tag?.[0] ?? name, value: tag?.[1] ?? "", tag };
  });
  const others = tags.filter((tag) => !isDerived(tag[0]) && !usual.some((row) => row.tag === tag));
  return [...usual, ...others.map((tag) => ({ name: tag[0], value: tag[1], tag }))];
}

/** "2026.03.01" of "2026-3-1" or "1.3.2026", and "2026.??.??" of "2026". */
function standardDate(text: string): string {
  const parts = text.split(/[-./]/);
  if (parts.at(-1)?.length === 4) parts.reverse();
  const [year = "", month = "??", day = "??", ...rest] = parts.map((part) => part.padStart(2, "0"));
  const date = `${year}.${month}.${day}`;
  const isKnown = rest.length === 0 && /^(\d{4}|\?{4})(\.(\d\d|\?\?)){2}$/.test(date);
  const probe = new Date(
    Date.UTC(
      Number(year) || 2000,
      Number(month.replace("??", "1")) - 1,
      Number(day.replace("??", "1")),
    ),
  );
  if (!isKnown || probe.getUTCMonth() + 1 !== Number(month.replace("??", "1")))
    throw new Refusal(_("Write the date as year.month.day, such as 2025.03.31, or only the year."));
  return date;
}

/** Null for a row that has been emptied. One that was left alone stays just as it was. */
function tagOfRow({ tag, ...row }: Row): Tag | null {
  if (row.name === tag?.[0] && row.value === tag[1]) return tag;
  const [name, value] = [row.name.trim(), row.value.trim()];
  if (!value) return null;
  if (!/^[A-Za-z]\w*$/.test(name))
    throw new Refusal(_("A tag's name is one word in Latin letters, such as Annotator."));
  if (isDerived(name)) throw new Refusal(_("The tag {name} is written for you.", { name }));
  return [name, isSame(name, "Date") ? standardDate(value) : value];
}

/** The tags keep their order. It throws a Refusal. */
export function headingOf(game: Heading, rows: readonly Row[], result: GameResult): Heading {
  const kept = game.tags.flatMap((tag): (Tag | null)[] => {
    // An old result in words would be written again.
    if (isDerived(tag[0])) return isSame(tag[0], "Result") && result !== game.result ? [] : [tag];
    return rows.filter((row) => row.tag === tag).map(tagOfRow);
  });
  const added = rows.filter((row) => !row.tag).map(tagOfRow);
  const tags = [...kept, ...added].filter((tag) => tag !== null);
  const twice = tags.find(
    (tag) =>
      !game.tags.includes(tag) && tags.some((other) => other !== tag && isSame(other[0], tag[0])),
  );
  if (twice) throw new Refusal(_("The tag {name} is there twice.", { name: twice[0] }));
  return { tags, result };
}
