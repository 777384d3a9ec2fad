// A played game in words, and as a PDN record.
import { type GameRecord, rules, type Side, type Tag } from "../core/api";
import { _ } from "../words/gettext";
import { CHILD_LEVEL, coreWith, FULL_STRENGTH, type PlayedGame, type Terms } from "./game";

export function levelText({ level, isPractice }: Pick<Terms, "level" | "isPractice">): string {
  if (isPractice) return _("ending practice");
  if (level === CHILD_LEVEL) return _("for a child");
  return level === FULL_STRENGTH ? _("full strength") : _("level {level}", { level });
}

export const endingText = ({ ending }: PlayedGame): string =>
  ending ? rules.endingText(ending) : "";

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
  const record = coreWith(game).live_record();
  return { ...record, tags: [...tags, ...record.tags] };
}
