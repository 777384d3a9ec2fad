// Opening games for review. A file that fails to open changes nothing.
import { type Signal, signal } from "@preact/signals";
import { type GameRecord, type ListedGame, listGames, rules } from "../core/api";
import { nameOf } from "../report/labels";
import { go } from "../shell/address";
import { complain, dismiss, tell } from "../shell/messages";
import { _, ngettext } from "../words/gettext";
import {
  type ArchivedFile,
  type FileCard,
  idOf,
  keepFile,
  keptFile,
  type Reviewed,
} from "./archive";
import { cannotOpen, complainMissing, complainNotKept, readPicked } from "./picked";
import { reviewGames } from "./reviewing";

const MOST_MEGABYTES = 100;

export interface OpenFile {
  readonly card: FileCard;
  readonly games: readonly ListedGame[];
  /** By the number of the game. */
  readonly reviews: Signal<ReadonlyMap<number, Reviewed>>;
}

/** Those that this tab has read, by id. */
export const openFiles = signal<ReadonlyMap<string, OpenFile>>(new Map());

/** While a file is being read, how many of its games are. */
export const gamesRead = signal<number | null>(null);

async function readGames(name: string, text: string): Promise<ListedGame[] | null> {
  const listed = await listGames(text, (count) => (gamesRead.value = count));
  gamesRead.value = null;
  if (!listed.ok) return cannotOpen(name, listed.error);
  if (listed.value.some((game) => !game.fault)) return listed.value;
  return cannotOpen(name, listed.value[0]?.fault);
}

function remember({ card, reviews }: ArchivedFile, games: readonly ListedGame[]): OpenFile {
  const known = openFiles.value.get(card.id)?.reviews ?? signal(new Map<number, Reviewed>());
  known.value = new Map([...reviews.map((one) => [one.number, one] as const), ...known.value]);
  const file = { card, games, reviews: known };
  openFiles.value = new Map(openFiles.value).set(card.id, file);
  return file;
}

const keptOrNull = (id: string): Promise<ArchivedFile | null> => keptFile(id).catch(() => null);

/** For the file that the address names. */
export async function reopen(id: string): Promise<OpenFile | null> {
  const kept = await keptOrNull(id);
  if (!kept) {
    complainMissing();
    return null;
  }
  const games = await readGames(kept.card.name, kept.text);
  return games && remember(kept, games);
}

/** With no name, it takes that of its players. A single game is reviewed at once. */
export async function openText(text: string, name?: string, remark = ""): Promise<void> {
  const games = await readGames(name ?? _("Pasted text"), text);
  if (!games) return;
  const single = games.length === 1 ? games[0] : undefined;
  name ??= single ? `${nameOf(single, "white")} – ${nameOf(single, "black")}` : _("Pasted text");
  const card = { id: idOf(text), name, count: games.length, opened: Date.now() };
  const archived = { card, text, reviews: (await keptOrNull(card.id))?.reviews ?? [] };
  const isKept = await keepFile(archived).then(
    () => true,
    () => false,
  );
  const file = remember(archived, games);
  dismiss();
  go("review", { file: card.id });

  const bad = games.filter((game) => game.fault).length;
  const faults = ngettext(
    "{bad} of {n} game cannot be read. The list says why.",
    "{bad} of {n} games cannot be read. The list says why.",
    games.length,
    { bad },
  );
  const notice = `${bad > 0 ? faults : ""} ${remark}`.trim();
  // The screen that is left takes its messages with it.
  requestAnimationFrame(() => {
    if (!isKept) complainNotKept();
    else if (notice) tell(notice);
  });
  if (single) await reviewGames(file, games);
}

/** Several files open as one. */
export async function openPicked(files: readonly File[]): Promise<void> {
  const name =
    files
      .map((file) => file.name)
      .slice(0, 3)
      .join(", ") + (files.length > 3 ? "…" : "");
  const read = await readPicked(MOST_MEGABYTES, name, files);
  if (read) await openText(read.texts.join("\n\n"), name, read.remark);
}

export function openInReview(record: GameRecord): void {
  const pdn = rules.writePdn(record);
  if (pdn.ok) void openText(pdn.value);
  else complain(pdn.error);
}
