// The way into Analyse from other screens.

import { customs } from "../board/customs";
import type { GameRecord } from "../core/api";
import { gameOfRecord } from "../game/game";
import { keepGame } from "../game/games";
import type { Path } from "../game/tree";
import { flipParameter, placeOf } from "../game/walk";
import { go } from "../shell/address";

/** Keeps the game in the library, once, and opens it with the engine beside it. */
export function openInAnalysis(
  record: GameRecord,
  path: Path = [],
  isFlipped = customs.firstSide === "black",
): void {
  const place = { at: path.length > 0 ? placeOf(path) : "", flip: flipParameter(isFlipped) };
  void keepGame(gameOfRecord(record)).then((id) => go("analyse", { id, ...place }));
}
