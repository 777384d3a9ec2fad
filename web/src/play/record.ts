// A played game in words, and as a PDN record.
import type { GameRecord, Item, Side, Tag } from "../core/types";
import { outcomeOf, ruleText } from "../moves/outcome";
import { _ } from "../words/gettext";
import { CHILD_LEVEL, FULL_STRENGTH, type PlayedGame, type Terms } from "./game";

export function levelText({ level, isPractice }: Pick<Terms, "level" | "isPractice">): string {
  if (isPractice) return _("ending practice");
  if (level === CHILD_LEVEL) return _("for a child");
  return level === FULL_STRENGTH ? _("full strength") : _("level {level}", { level });
}

export function endingText({ ending }: PlayedGame): string {
  if (!ending) return "";
  const { reason } = ending;
  const outcome = outcomeOf(ending.result);
  const cause =
    reason === "agreed"
      ? _("by agreement")
      : reason === "resigned" || reason === "time"
        ? (outcome === "white"
            ? { resigned: _("Black resigned"), time: _("Black ran out of time") }
            : { resigned: _("White resigned"), time: _("White ran out of time") })[reason]
        : ruleText(reason);
  return `${{ white: _("White won"), black: _("Black won"), draw: _("Draw") }[outcome]}: ${cause}.`;
}

export function recordOfGame(game: PlayedGame): GameRecord {
  const begun = new Date(game.begun);
  const date = [begun.getFullYear(), begun.getMonth() + 1, begun.getDate()];
  const player = (side: Side): string =>
    side === game.side ? _("Player") : `Ganymede, ${levelText(game)}`;
  const tags: Tag[] = [
    ["Event", _("Casual game")],
    ["Date", date.map((part) => String(part).padStart(2, "0")).join(".")],
    ["White", player("white")],
    ["Black", player("black")],
  ];
  if (game.control) {
    tags.push(["TimeControl", `${game.control.initial / 1000}+${game.control.increment / 1000}`]);
  }
  const items = game.moves.map((move): Item => ({ kind: "move", move, mark: "" }));
  if (game.ending) items.push({ kind: "comment", text: endingText(game) });
  return { tags, start: game.start, firstNumber: 1, result: game.ending?.result ?? "*", items };
}
