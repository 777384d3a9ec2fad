// Moves, tags and results in words.

import type { JSX } from "preact";
import { customs, sidesInOrder } from "../board/customs";
import { sideName, turnOf } from "../board/placement";
import { core, type Ending, type GameRecord, type GameResult, type Side } from "../core/api";
import { _ } from "../words";
import type { LineName, TreeNode } from "./tree";

/** PDN's $1 to $6. */
const GLYPH_MARKS = ["", "!", "?", "!!", "??", "!?", "?!"];

export function ownMarkOf({ mark, glyphs = [] }: TreeNode): string {
  return mark || (glyphs.map((glyph) => GLYPH_MARKS[glyph]).find(Boolean) ?? "");
}

/** The player's, or else the review's. */
export const markOf = (node: TreeNode): string => ownMarkOf(node) || (node.judgement?.mark ?? "");

export const lineLabel = (name: LineName): string =>
  name === "better" ? _("Better") : _("Refutation");

/** Whether its move is the first of the two that share a number. */
export const opensNumber = (node: TreeNode): boolean => turnOf(node.fen) !== node.firstSide;

export const moveNumberOf = (node: TreeNode): number => node.number - (opensNumber(node) ? 0 : 1);

/** "3." or "3…" */
export const numberText = (node: TreeNode): string =>
  `${moveNumberOf(node)}${opensNumber(node) ? "." : "…"}`;

export const moveText = (node: TreeNode): string =>
  node.move ? node.move.text + markOf(node) : _("New position");

export const moveName = (node: TreeNode): string =>
  node.move ? `${numberText(node)} ${moveText(node)}` : moveText(node);

/** The class that gives a mark its colour, wherever it is shown. */
export const toneOf = (mark: string): string =>
  ({ "!": "good", "!!": "good", "?!": "warn", "?": "bad", "??": "bad" })[mark] ?? "";

/** Only a report, whose games may be of different rules, has to say which side is the first. */
export type Heading = Pick<GameRecord, "tags" | "result"> & Partial<Pick<GameRecord, "firstSide">>;

/** Empty where PDN has only its signs for the unknown, such as "????.??.??". */
export function tagOf({ tags }: Heading, name: string): string {
  const value = tags.find((tag) => tag[0].toLowerCase() === name)?.[1] ?? "";
  return /^[?*.\s-]*$/.test(value) ? "" : value.replace(/(\.\?\?)+$/, "");
}

export const nameOf = (game: Heading, side: Side): string => tagOf(game, side) || sideName(side);

export function occasionOf(game: Heading): string {
  const round = tagOf(game, "round");
  const parts = ["event", "site", "date"].map((name) => tagOf(game, name));
  return [...parts, round && _("round {round}", { round })].filter(Boolean).join(" · ");
}

/** Turns White's points first into those of the side that begins, or back. */
export const inOrder = (result: GameResult, first = customs.firstSide): GameResult =>
  first === "white" ? result : result === "1-0" ? "0-1" : result === "0-1" ? "1-0" : result;

export const resultOf = ({ result, firstSide }: Heading): string =>
  result === "*" ? "" : inOrder(result, firstSide).replaceAll("1/2", "½").replace("-", "–");

const namesOf = (game: Heading): string[] =>
  sidesInOrder(game.firstSide).map((side) => nameOf(game, side));

export const opponentsText = (game: Heading): string => namesOf(game).join(" – ");

export function Opponents({ game }: { game: Heading }): JSX.Element {
  const [first, second] = namesOf(game);
  return (
    <>
      <bdi>{first}</bdi> – <bdi>{second}</bdi>
    </>
  );
}

/** Such as "White wins: Black resigned". */
export const endingText = ({ result, reason }: Ending): string =>
  core.live_ending_text(result, reason);
