// The games that count for openings: the library's chosen files, and the player in the address.

import { useMemo, useState } from "preact/hooks";
import { type Fen, type Namesake, refusal, type Result, type TreeView } from "../core/api";
import { files, isComplete } from "../library/files";
import { inHand } from "../library/importing";
import { type Indexes, indexesOf } from "../library/indexes";
import { address } from "../shell/address";
import { useJob } from "../ui/hooks";
import { language } from "../words";

/** The earliest first. */
export const libraryFiles = (): ReturnType<typeof files.list> =>
  [...files.list()].sort((one, other) => one.created - other.created);

export interface OpeningGames {
  /** Of the files, in the order of their indexes. */
  readonly ids: readonly string[];
  /** Null while they are read, or if the library has no file. */
  readonly indexes: Result<Indexes> | null;
  /** Those whom the typed name may mean, the likeliest first. */
  readonly namesakes: readonly Namesake[];
  /** Those who are taken as the player. Empty until that is settled, or if nobody is named. */
  readonly names: readonly string[];
  readonly hasPlayer: boolean;
  readonly skips: readonly [white: boolean, black: boolean];
  /** Null while there are no games to look at. It is the same function while they are the same. */
  readonly look: (fen: Fen, firstListed?: number) => TreeView | null;
}

function useIndexes(ids: readonly string[]): Result<Indexes> | null {
  const edition = inHand.value
    ? null
    : ids.map((id) => `${id} ${files.get(id)?.count} ${isComplete(id)}`).join();
  const [loaded, setLoaded] = useState<{ edition: string; indexes: Result<Indexes> } | null>(null);
  async function load(signal: AbortSignal): Promise<void> {
    if (edition === null || files.list().length === 0) return;
    const indexes = await indexesOf(ids).then((value) => ({ ok: true, value }) as const, refusal);
    if (!signal.aborted) setLoaded({ edition, indexes });
  }
  useJob(load, [edition, files.list().length === 0]);
  return loaded?.edition === edition ? loaded.indexes : null;
}

/** The indexes whose players the core has listed. */
let listed: Indexes | undefined;

function namesakesIn(indexes: Indexes, typed: string): readonly Namesake[] {
  if (listed !== indexes) indexes.core.players_list(indexes.showing(false));
  listed = indexes;
  return indexes.core.players_find(typed);
}

/** In the address, between the names that the user has ticked. No tag holds it. */
export const BETWEEN_NAMES = "\n";

export function useOpeningGames(): OpeningGames {
  const ids = libraryFiles().flatMap(({ id }) => (files.get(id)?.isInOpenings ? id : []));
  const indexes = useIndexes(ids);
  const { player = "", names: ticked, colour } = address.value.parameters;
  const typed = player.trim();
  const found = useMemo(() => {
    const ready = indexes?.ok ? indexes.value : null;
    const namesakes = ready && typed ? namesakesIn(ready, typed) : [];
    const names = !typed
      ? []
      : (ticked?.split(BETWEEN_NAMES).filter(Boolean) ??
        namesakes.flatMap(({ name, isMeant }) => (isMeant ? name : [])));
    const skips = [colour === "black", colour === "white"] as const;
    const look: OpeningGames["look"] = (fen, firstListed = 0) =>
      ready && (!typed || names.length > 0)
        ? ready.core.tree_look(ready.showing(false), fen, names, ...skips, firstListed)
        : null;
    return { namesakes, names, skips, look };
  }, [indexes, typed, ticked, colour, language.value]);
  return { ids, indexes, hasPlayer: !!typed, ...found };
}
