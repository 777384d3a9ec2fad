// The entries of every board in IndexedDB. All here rejects if the browser refuses.

import { createStore, promisifyRequest, type UseStore } from "idb-keyval";
import { type Body, type Entry, keyOf, reconciled } from "./entry";

// A small entry lies whole under its head's key, so that one request reads all that a board needs.
const HEAD = "head/";
const BODY = "body/";

/** Resolves once the transaction is over, so a write is whole or has not happened. */
type Transact = <T>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Promise<T>,
) => Promise<T>;

/** The table is opened at its first use. */
export function transactOn(open: () => UseStore): Transact {
  let table: UseStore | undefined;
  return async (mode, work) =>
    (table ??= open())(mode, async (store) => {
      const done = work(store).catch((error: unknown) => {
        store.transaction.abort();
        throw error;
      });
      return (await Promise.all([done, promisifyRequest(store.transaction)]))[0];
    });
}

const transact = transactOn(() => createStore("ganymede-library", "items"));

const fetched = <T>(store: IDBObjectStore, key: string): Promise<T | undefined> =>
  promisifyRequest(store.get(key) as IDBRequest<T | undefined>);

async function read(store: IDBObjectStore, key: string, isWhole: boolean): Promise<Entry | null> {
  const entry = await fetched<Entry>(store, HEAD + key);
  if (!entry?.head.isLarge || !isWhole) return entry ?? null;
  return { head: entry.head, body: await fetched<Body>(store, BODY + key) };
}

/** Those whose keys begin so, the large ones without their bodies. */
export function readHeads(start: string): Promise<Entry[]> {
  const range = IDBKeyRange.bound(HEAD + start, `${HEAD}${start}\uffff`);
  return transact("readonly", (store) =>
    promisifyRequest(store.getAll(range) as IDBRequest<Entry[]>),
  );
}

export const readEntries = (
  keys: readonly string[],
  needsBody: (key: string) => boolean = () => true,
): Promise<(Entry | null)[]> =>
  transact("readonly", (store) => Promise.all(keys.map((key) => read(store, key, needsBody(key)))));

export interface Written {
  readonly given: Entry;
  readonly before: Entry | null;
  /** What has its id now, and any copy that was made. */
  readonly after: readonly [Entry, Entry?];
}

async function write(store: IDBObjectStore, given: Entry): Promise<Written[]> {
  const before = await read(store, keyOf(given.head), given.body !== undefined);
  if (!before && given.body === undefined) return []; // labels for what has been erased
  const after: Written["after"] = before ? reconciled(before, given) : [given];
  const [{ head, body }, copy] = after;
  store.put(head.isLarge ? { head } : { head, body }, HEAD + keyOf(head));
  if (head.isLarge && body !== before?.body) store.put(body, BODY + keyOf(head));
  if (copy) await write(store, copy);
  return [{ given, before, after }];
}

/** All or none. Each entry is reconciled with the stored one, so nothing is written over unseen. */
export function commit(
  entries: readonly Entry[],
  erased: readonly string[] = [],
): Promise<Written[]> {
  return transact("readwrite", async (store) => {
    for (const key of erased) [HEAD, BODY].forEach((part) => store.delete(part + key));
    return (await Promise.all(entries.map((entry) => write(store, entry)))).flat();
  });
}
