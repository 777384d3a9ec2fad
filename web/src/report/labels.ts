// Tags, results and outlooks in words.
import { sideName } from "../board/names";
import type { Judgement, Outlook, Side } from "../core/api";
import { moveText, numberText } from "../tree/label";
import type { TreeNode } from "../tree/tree";
import { _, pgettext } from "../words/gettext";
import { type Heading, isError, type Kind } from "./types";

/** Empty where PDN has only its signs for the unknown, such as "????.??.??". */
function tagOf({ tags }: Heading, name: string): string {
  const value = tags.find((tag) => tag[0].toLowerCase() === name)?.[1] ?? "";
  return /^[?*.\s-]*$/.test(value) ? "" : value.replace(/(\.\?\?)+$/, "");
}

export const nameOf = (game: Heading, side: Side): string => tagOf(game, side) || sideName(side);

export function occasionOf(game: Heading): string {
  const round = tagOf(game, "round");
  const parts = ["event", "site", "date"].map((name) => tagOf(game, name));
  return [...parts, round && _("round {round}", { round })].filter(Boolean).join(" · ");
}

export const resultOf = ({ result }: Heading): string =>
  result === "*" ? "" : result.replaceAll("1/2", "½").replace("-", "–");

export const percent = (outlook: Outlook): string => `${outlook.percent}%`;

export const moveName = (node: TreeNode): string =>
  node.move ? `${numberText(node)} ${moveText(node)}` : moveText(node);

export function changeOf(judgement: Judgement): string {
  const played = percent(judgement.played);
  const alternative = percent(judgement.alternative);
  return isError(judgement)
    ? `${alternative} → ${played}`
    : _("{played}, otherwise {alternative}", { played, alternative });
}

export const sideExpects = (side: Side, expected: string): string =>
  side === "white"
    ? pgettext("whose expected result", "White {expected}", { expected })
    : pgettext("whose expected result", "Black {expected}", { expected });

export const kindName = (kind: Kind): string =>
  ({
    blunder: _("Blunder"),
    missed: _("Missed win"),
    mistake: _("Mistake"),
    inaccuracy: _("Inaccuracy"),
    only: _("Only move"),
  })[kind];
