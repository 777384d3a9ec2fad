// A text or files on their way into the library: one game as a game, and several as a file.
// What fails to open changes nothing.

import { customs } from "../board/customs";
import { checkSize, listGames, noGame, readTexts, tryToOpen } from "../files/reading";
import { gameOfPdn } from "../game/game";
import { keepGame } from "../game/games";
import { PLAYER_TAGS } from "../game/tags";
import { type Imported, importFile, importText } from "../library/importing";
import { dismiss, tell } from "../shell/messages";
import { _ } from "../words";

/** Several files open as one. A single file may be as large as the library allows. */
const MOST_MEGABYTES_TOGETHER = 100;
/** One game with long notes is a tenth of this. */
const MOST_OF_ONE_GAME = 300_000;

/** It has a game's id or a file's. */
export interface Brought {
  readonly id?: string;
  readonly file?: string;
  /** What the user should know of it, or "". */
  readonly remark: string;
}

export const isSmall = (text: string): boolean => text.length <= MOST_OF_ONE_GAME;

const ofFile = (imported: Imported | null): Brought | null =>
  imported && { file: imported.id, remark: imported.remark };

/** It rejects with a Refusal, or gives null if the user has been told already. */
export async function bringText(text: string, name?: string): Promise<Brought | null> {
  if (isSmall(text)) {
    const listed = await listGames(text);
    const [first] = listed;
    if (!first || listed.every(({ fault }) => fault)) throw noGame(first?.fault);
    if (listed.length === 1) {
      const game = gameOfPdn(first.pdn);
      const firstPlayer = PLAYER_TAGS[customs.firstSide];
      const hasPlayers = game.tags.some(
        ([tag, value]) => tag === firstPlayer && /\p{L}/u.test(value),
      );
      const id = await keepGame(game, hasPlayers ? {} : { name });
      return { id, remark: first.warnings ?? "" };
    }
  }
  return ofFile(await importText(text, name ?? _("Pasted text")));
}

/** Null if they were refused and the user has been told why, or if `takes` wanted the text. */
export async function bringFiles(
  files: readonly File[],
  takes?: (text: string) => boolean,
): Promise<Brought | null> {
  const [first, second] = files;
  if (!first) return null;
  dismiss();
  if (!second && first.size > MOST_OF_ONE_GAME) return ofFile(await importFile(first));
  const names = files.slice(0, 3).map((file) => file.name);
  const name = names.join(", ") + (files.length > 3 ? "…" : "");
  return tryToOpen(name, async () => {
    checkSize(files, MOST_MEGABYTES_TOGETHER);
    const { texts, remark } = await readTexts(files);
    const text = texts.join("\n\n");
    const brought = !second && takes?.(text) ? null : await bringText(text, name);
    return brought && { ...brought, remark: `${brought.remark} ${remark}` };
  });
}

/** After going to it. */
export function tellOf({ remark }: Brought, more = ""): void {
  const notice = `${more} ${remark}`.trim();
  if (notice) tell(notice);
}
