// A repertoire in words.

import { sideName } from "../board/placement";
import { dayText } from "../class/days";
import { type Fen, variant } from "../core/api";
import { _, ngettext } from "../words";
import { dueCount, firstDueDay, moveCount, type Summary } from "./store";

export const movesText = (summary: Summary): string =>
  ngettext("{n} move", "{n} moves", moveCount(summary));

export const sizeText = (summary: Summary): string =>
  [
    sideName(summary.side),
    summary.starts > 1 && ngettext("{n} start", "{n} starts", summary.starts),
    movesText(summary),
  ]
    .filter(Boolean)
    .join(" · ");

/** Empty if there is nothing to drill. */
export function dueText(summary: Summary): string {
  const [count, day] = [dueCount(summary), firstDueDay(summary)];
  if (count > 0) return ngettext("{n} move is due", "{n} moves are due", count);
  return day ? _("Next drill: {day}", { day: dayText(day) }) : "";
}

export function startName(fen: Fen, code: string | null | undefined): string {
  if (code) return _("Ballot {code}", { code });
  return fen === variant().start ? _("The usual start") : _("Position");
}
