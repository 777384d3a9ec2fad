// Taking moves back, without losing them or a result.
import { address, go } from "../shell/address";
import { tell } from "../shell/messages";
import type { OpenDocument } from "../storage/open-document";
import { newId } from "../storage/shelf";
import { noteDeletion } from "../ui/undo";
import { _ } from "../words/gettext";
import { charged, type PlayedGame, takenBack } from "./game";
import { games, takeBacksOf } from "./games";

function openCopy(game: PlayedGame): void {
  const id = newId();
  games.put(id, game);
  go("play", { id, flip: address.value.parameters.flip });
}

/** Whether nothing would be lost if the longer game took its place. */
const leadsTo = (game: PlayedGame, longer: PlayedGame): boolean =>
  !game.ending && game.moves.every((move, ply) => move.text === longer.moves[ply]?.text);

/** A finished game stays as it ended, and play goes on in a copy. */
export function takeBack({ id, document: game, latest, save }: OpenDocument<PlayedGame>): void {
  const shorter = takenBack(game);
  if (game.ending) {
    openCopy(shorter);
    tell(_("The finished game stays in My games."));
    return;
  }
  const before = charged(game);
  const moves = game.moves.slice(shorter.moves.length).map((move) => move.text);
  save(shorter, { at: undefined });
  noteDeletion(takeBacksOf(id), {
    text: () => _("Taken back: {moves}", { moves: moves.join(" ") }),
    undo() {
      const restored = { ...before, since: Date.now() };
      if (leadsTo(latest(), restored)) {
        save(restored, { at: undefined });
      } else {
        openCopy(restored);
        tell(_("The moves that you played instead stay in My games."));
      }
    },
  });
}
