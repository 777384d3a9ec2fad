// The lines that the engine's searches have ended on, by position. Only the latest few thousand
// stay, in a database of their own, and none is missed much if the browser refuses it.

import { type Signal, signal } from "@preact/signals";
import CRC32 from "crc-32";
import { clear, createStore, get, update, type UseStore } from "idb-keyval";
import type { Kept } from "../game/tree";
import { isRefusing } from "./store";

export interface Search {
  readonly nodes: number;
  /** The best first, all of one depth. */
  readonly lines: readonly Kept[];
}

/** The latest first. */
type Row = readonly (readonly [key: string, search: Search])[];

const ROWS = 512;
const SEARCHES_IN_A_ROW = 8;

const rowOf = (key: string): number => (CRC32.str(key) >>> 0) % ROWS;

let store: UseStore | undefined;

async function tryStore<T>(use: (store: UseStore) => Promise<T>): Promise<T | undefined> {
  try {
    return await use((store ??= createStore("ganymede-searches", "version-1")));
  } catch {
    return undefined;
  }
}

/** Those that this tab has shown. */
const known = new Map<string, Signal<Search | undefined>>();

const searchIn = (row: Row | undefined, key: string): Search | undefined =>
  row?.find(([each]) => each === key)?.[1];

function signalOf(key: string): Signal<Search | undefined> {
  const held = known.get(key);
  if (held) return held;
  const search = signal<Search | undefined>(undefined);
  if (known.size >= ROWS * SEARCHES_IN_A_ROW) known.clear();
  known.set(key, search);
  void tryStore((store) => get<Row>(rowOf(key), store)).then(
    (row) => (search.value = searchIn(row, key) ?? search.peek()),
  );
  return search;
}

/** It subscribes. */
export const keptSearch = (key: string): Search | undefined => signalOf(key).value;

/** It does not replace an earlier one that `stands`, of this tab or of another. */
export function keepSearch(key: string, search: Search, stands: (old: Search) => boolean): void {
  const best = (old?: Search): Search => (old && stands(old) ? old : search);
  const held = signalOf(key);
  held.value = best(held.peek());
  if (held.peek() !== search || isRefusing.peek()) return;
  function withSearch(row: Row = []): Row {
    const others = row.filter(([each]) => each !== key).slice(0, SEARCHES_IN_A_ROW - 1);
    return [[key, best(searchIn(row, key))], ...others];
  }
  void tryStore((store) => update(rowOf(key), withSearch, store));
}

export const forgetSearches = (): void => known.clear();

export const eraseSearches = (): Promise<void> => tryStore(clear);
