// The kinds of item that the library shows, and what it does with each.

import { batch } from "@preact/signals";
import { homeworks } from "../class/homework";
import { pupilKind } from "../class/pupils";
import { sets } from "../exercises/sets";
import { games, type GameSummary } from "../game/games";
import { type Heading, nameOf, occasionOf, opponentsText } from "../game/labels";
import { pdnOfRepertoire } from "../repertoire/pdn";
import { repertoires, type Summary } from "../repertoire/store";
import { sizeText } from "../repertoire/wording";
import { linkTo } from "../shell/address";
import type { Item, Labelled } from "../storage/kind";
import { erase } from "../storage/store";
import type { IconName } from "../ui/Icon";
import { _, ngettext } from "../words";
import { idsInFile, pdnOfGames } from "./exporting";
import { files, gameCount, isComplete, isOnlyOpened, ownGames, placeInFile } from "./files";

export interface Listing {
  readonly items: Labelled;
  readonly icon: IconName;
  readonly detail: (item: Item) => string;
  /** Without it, the kind is listed only in the bin: its own screen has the rest. */
  readonly link?: (item: Item) => string;
  readonly pdn?: (id: string) => Promise<BlobPart[]>;
}

const hasPlayers = (game: Heading): boolean =>
  (["white", "black"] as const).some(
    (side) => nameOf(game, side) !== nameOf({ ...game, tags: [] }, side),
  );

/** Any other is a game. */
export const isAnalysis = ({ summary }: Item<GameSummary>): boolean =>
  !summary.isLive && summary.result === "*" && !hasPlayers(summary);

const FIRST_PLIES = 6;

/** Its name or its players, and what else tells it from others. */
export function wordsOfGame(game: Heading, item: Item<GameSummary> | null): [string, string] {
  const players = hasPlayers(game) ? opponentsText(game) : "";
  const moves = item?.summary.moves.split(" ", FIRST_PLIES).join(" ");
  const [title = _("Position"), ...rest] = [item?.name, players, occasionOf(game)]
    .concat(players ? [] : moves)
    .filter(Boolean);
  return [title, rest.join(" · ")];
}

export function fileDetail(id: string): string {
  const file = files.get(id);
  const count = file ? gameCount(file) : 0;
  return isComplete(id)
    ? ngettext("{n} game", "{n} games", count)
    : ngettext("{n} game, not read to its end", "{n} games, not read to its end", count);
}

/** All but games, which searches list. */
export const LISTINGS: readonly Listing[] = [
  {
    items: files,
    icon: "list",
    detail: ({ id }) => fileDetail(id),
    link: ({ id }) => linkTo("library", { file: id }),
    pdn: (id) => pdnOfGames(idsInFile(id)),
  },
  {
    items: sets,
    icon: "target",
    detail: ({ id }) =>
      ngettext("{n} exercise", "{n} exercises", sets.item(id)?.summary.count ?? 0),
    link: ({ id }) => linkTo("exercises", { set: id, view: "list" }),
    pdn: async (id) => (await sets.read(id))?.exercises.map(({ pdn }) => pdn) ?? [],
  },
  {
    items: repertoires,
    icon: "branch",
    detail: (item) => sizeText((item as Item<Summary>).summary),
    link: ({ id }) => linkTo("openings", { id }),
    async pdn(id) {
      const repertoire = await repertoires.read(id);
      return repertoire ? pdnOfRepertoire(repertoire, repertoires.item(id)?.name ?? "") : [];
    },
  },
  { items: pupilKind, icon: "person", detail: () => _("Pupil") },
  { items: homeworks, icon: "book", detail: () => _("Homework") },
];

export const KINDS: readonly Labelled[] = [games, ...LISTINGS.map(({ items }) => items)];

/** Those outside the bin that have a place in the library's lists. */
export const shownItems = (): Item[] => [
  ...ownGames(),
  ...LISTINGS.flatMap(({ items, link }) => (link ? items.list() : [])),
];

export const binnedItems = (): Item[] => KINDS.flatMap((kind) => kind.binned());

export const folderNames = (): string[] =>
  [...new Set(shownItems().map(({ folder }) => folder))]
    .filter(Boolean)
    .sort((one, other) => one.localeCompare(other, undefined, { numeric: true }));

/** A game does not come back from its file, and a file takes with it what was only looked at. */
export function eraseForGood(items: readonly Pick<Item, "kind" | "id">[]): void {
  const idsOf = (kind: Labelled): string[] =>
    items.flatMap((item) => (item.kind === kind.kind ? item.id : []));
  const gone = new Set(idsOf(files));
  const opened = games
    .list()
    .filter((item) => isOnlyOpened(item) && gone.has(placeInFile(item.id)?.file ?? ""));
  batch(() => {
    for (const place of idsOf(games).flatMap((id) => placeInFile(id) ?? [])) {
      const file = files.get(place.file);
      if (!file || file.dropped.includes(place.number)) continue;
      const isBinned = !files.has(place.file);
      files.put(place.file, { ...file, dropped: [...file.dropped, place.number] });
      if (isBinned) files.bin(place.file);
    }
    erase([...items, ...opened]);
  });
}
