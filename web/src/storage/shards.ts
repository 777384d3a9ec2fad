// The records of kept analysis in IndexedDB, as the core's lines of text. All here rejects if the
// browser refuses.
//
// There may be hundreds of thousands, so they have a database of their own, which the page's start
// and the library never open. A browser writes rows slowly, so a row holds all the lines of a game
// whose keys hash alike.

import CRC32 from "crc-32";
import { createStore, promisifyRequest } from "idb-keyval";
import { core, keyOfLine } from "../core/api";
import { transactOn } from "./database";

const transact = transactOn(() => createStore("ganymede-analysis", "shards"));

/** Stored rows are found by it, so it cannot change. */
const SHARDS = 4096;

/** For each game. The rows fill evenly, so each keeps to its share. */
export const MOST_KEPT_MEGABYTES = 64;
const MOST_LETTERS = (MOST_KEPT_MEGABYTES * 2 ** 20) / SHARDS;

export const gameOfKey = (key: string): string => key.slice(0, key.indexOf(":"));

const shardOf = (key: string): string => `${gameOfKey(key)}/${(CRC32.str(key) >>> 0) % SHARDS}`;

/** Of one game, or of all. */
const rangeOf = (game?: string): IDBKeyRange =>
  game ? IDBKeyRange.bound(`${game}/`, `${game}/\uffff`) : IDBKeyRange.lowerBound("");

export const merged = (kept: string | null | undefined, added: string): string =>
  !kept || kept === added ? added : core.kept_merged(kept, added);

async function linesIn(store: IDBObjectStore, shard: string): Promise<string[]> {
  const row = await promisifyRequest(store.get(shard) as IDBRequest<string | undefined>);
  return row?.split("\n") ?? [];
}

export const readRecords = (keys: readonly string[]): Promise<(string | undefined)[]> =>
  transact("readonly", (store) =>
    Promise.all(
      keys.map(async (key) =>
        (await linesIn(store, shardOf(key))).find((line) => line.startsWith(`${key} `)),
      ),
    ),
  );

/** The lines that share a row, for each row. */
export function byShard(lines: readonly string[]): Map<string, string[]> {
  const shards = new Map<string, string[]>();
  for (const line of lines) {
    const shard = shardOf(keyOfLine(line));
    if (!shards.get(shard)?.push(line)) shards.set(shard, [line]);
  }
  return shards;
}

/** Counts of records. */
export interface Merged {
  added: number;
  deepened: number;
  /** For lack of room. */
  dropped: number;
}

const nodesOf = (line: string): number => Number(line.split(" ", 2)[1]);

/**
 * What stays of a row, whose latest lines are last. Those have half of the room, so that the
 * position on the board is always kept. The longest searches have the rest.
 */
function trimmed(lines: readonly string[]): string[] {
  let letters = 0;
  function fits(line: string, room: number): boolean {
    if (letters + line.length >= room) return false;
    letters += line.length + 1;
    return true;
  }
  const firstLate = lines.findLastIndex((line) => !fits(line, MOST_LETTERS / 2)) + 1;
  const earlier = lines.slice(0, firstLate).reverse();
  earlier.sort((one, other) => nodesOf(other) - nodesOf(one));
  const staying = earlier.filter((line) => fits(line, MOST_LETTERS));
  return [...staying.reverse(), ...lines.slice(firstLate)];
}

/** In one transaction, so that no tab writes over what another has found. */
export function mergeRecords(lines: readonly string[]): Promise<Merged> {
  return transact("readwrite", async (store) => {
    const counts = { added: 0, deepened: 0, dropped: 0 };
    async function mergeShard([shard, given]: [string, string[]]): Promise<void> {
      const row = new Map((await linesIn(store, shard)).map((line) => [keyOfLine(line), line]));
      let isChanged = false;
      for (const line of given) {
        const key = keyOfLine(line);
        const before = row.get(key);
        const after = merged(before, line);
        if (after === before) continue;
        counts[before ? "deepened" : "added"]++;
        row.delete(key);
        row.set(key, after);
        isChanged = true;
      }
      if (!isChanged) return;
      const staying = trimmed([...row.values()]);
      counts.dropped += row.size - staying.length;
      store.put(staying.join("\n"), shard);
    }
    await Promise.all([...byShard(lines)].map(mergeShard));
    return counts;
  });
}

const ROWS_AT_A_TIME = 128;

/** Of one game or of all, some at a time. A storage that is blocked holds none. */
export async function* storedRecords(game?: string): AsyncGenerator<string[], void> {
  const shards = await transact("readonly", (store) =>
    promisifyRequest(store.getAllKeys(rangeOf(game)) as IDBRequest<string[]>),
  ).catch(() => []);
  while (shards.length > 0) {
    const some = shards.splice(0, ROWS_AT_A_TIME);
    const rows = await transact("readonly", (store) =>
      Promise.all(some.map((shard) => linesIn(store, shard))),
    );
    yield rows.flat();
  }
}

/** Of any game. False if there was nothing to erase. */
export const eraseSomeRecords = (): Promise<boolean> =>
  transact("readwrite", async (store) => {
    const shards = await promisifyRequest(store.getAllKeys(null, SHARDS / 8));
    if (shards.length > 0) store.delete(IDBKeyRange.upperBound(shards.at(-1)));
    return shards.length > 0;
  });

export const eraseRecords = (game: string): Promise<void> =>
  transact("readwrite", (store) => promisifyRequest(store.delete(rangeOf(game))));
