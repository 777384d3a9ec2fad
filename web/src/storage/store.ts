// This board's items in memory, in step with the database and with other tabs. A change shows at
// once, and is written behind. kind.ts is the way to use it.

import { batch, type Signal, signal } from "@preact/signals";
import { commit, readEntries, readHeads, type Written } from "./database";
import type { Clock, Entry, Head, Item, Labels } from "./entry";
import { covers, hasSameLabels, joined, keyOf, labelsOf, lastTouched, withLabels } from "./entry";
import { type Journal, readJournals, writeJournal } from "./journal";

export function newId(): string {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return ((high % 2 ** 20) * 2 ** 32 + low).toString(36);
}

const tab = newId();
let changeCount = 0;

/** After a change that this tab makes. */
export const ticked = (clock: Clock = {}): Clock => ({ ...clock, [tab]: ++changeCount });

/** The name of the game that the page plays. */
export let board = "";

interface Drawer {
  readonly entries: Map<string, Entry>;
  readonly changes: Signal<number>;
}

const drawers = new Map<string, Drawer>();

function drawerOf(kind: string): Drawer {
  const drawer = drawers.get(kind) ?? { entries: new Map<string, Entry>(), changes: signal(0) };
  drawers.set(kind, drawer);
  return drawer;
}

/** By id. Reading subscribes to the kind. */
export function entriesOf(kind: string): ReadonlyMap<string, Entry> {
  const { entries, changes } = drawerOf(kind);
  // eslint-disable-next-line @typescript-eslint/no-unused-expressions -- subscribes
  changes.value;
  return entries;
}

function placeOf(key: string): [Drawer, id: string] {
  const [, kind = "", ...id] = key.split("/");
  return [drawerOf(kind), id.join("/")];
}

function held(key: string): Entry | undefined {
  const [{ entries }, id] = placeOf(key);
  return entries.get(id);
}

function hold(key: string, entry: Entry | null): void {
  const [{ entries, changes }, id] = placeOf(key);
  if (entry) entries.set(id, entry);
  else entries.delete(id);
  changes.value = changes.peek() + 1;
}

const allHeld = (): Entry[] =>
  [...drawers.values()].flatMap(({ entries }) => [...entries.values()]);

/** What the database does not have yet, by key. Null is an erasure. */
const pending = new Map<string, Entry | null>();
const pendingEntries = (): Entry[] => [...pending.values()].flatMap((entry) => entry ?? []);

/** Whether the browser has refused a write. What it refused lasts in this tab, and is tried again. */
export const isRefusing = signal(false);
let isJournalWhole = true;

addEventListener("beforeunload", (event) => {
  if (isJournalWhole) return;
  event.preventDefault();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Chrome 109 heeds nothing else
  event.returnValue = "unsaved";
});

function keepJournal(): void {
  isJournalWhole = writeJournal(`${board}.${tab}`, pendingEntries());
}

/** Takes in what the database has, unless this tab has something newer. */
function adopt(key: string, stored: Entry | null): void {
  const mine = held(key);
  if (pending.has(key) || (!mine && !stored)) return;
  if (!mine || !stored) {
    hold(key, stored);
    return;
  }
  const isSameValue = covers(mine.head.clock, stored.head.clock);
  const isAsLate = lastTouched(mine.head) >= lastTouched(stored.head);
  if (isSameValue && isAsLate && hasSameLabels(mine.head, stored.head)) return;
  const isOpen = mine.body !== undefined;
  hold(key, {
    head: stored.head,
    body: isSameValue || !isOpen ? (mine.body ?? stored.body) : stored.body,
  });
}

const channel = new BroadcastChannel("ganymede-library");

/** Each waits for the one before, so no read overtakes a write. */
let turn: Promise<unknown> = Promise.resolve();

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = turn.then(work);
  turn = done.catch(() => undefined);
  return done;
}

let onCopy: (copy: Head) => void = () => undefined;

async function reread(keys: readonly string[]): Promise<void> {
  const own = keys.filter((key) => key.startsWith(`${board}/`));
  const stored = await readEntries(own, (key) => held(key)?.body !== undefined);
  batch(() => own.forEach((key, index) => adopt(key, stored[index] ?? null)));
  for (const entry of stored) if (entry?.head.copyOf) onCopy(entry.head);
}

const refresh = (keys: readonly string[]): Promise<void> =>
  inTurn(() => reread(keys)).catch(() => undefined);

channel.onmessage = ({ data }: MessageEvent<string[]>) => void refresh(data);

// A tab that closes hands its unwritten changes to those that stay, which would otherwise not see
// them before they were opened again.
const bequests = new BroadcastChannel("ganymede-library-unwritten");
bequests.onmessage = ({ data }: MessageEvent<Entry[]>) => void receive(data).catch(() => undefined);
addEventListener("pagehide", () => pending.size > 0 && bequests.postMessage(pendingEntries()));

// A page that Back revives has missed the messages.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  const refreshAll = (stored: Entry[]): Promise<void> =>
    refresh([...new Set([...stored, ...allHeld()].map(({ head }) => keyOf(head)))]);
  readHeads(`${board}/`).then(refreshAll, () => undefined);
});

const keysOf = (written: readonly Written[]): string[] =>
  written.flatMap(({ after }) => after.flatMap((entry) => (entry ? keyOf(entry.head) : [])));

async function write(changes: readonly [string, Entry | null][]): Promise<void> {
  const erased = changes.flatMap(([key, entry]) => (entry ? [] : key));
  const entries = changes.flatMap(([, entry]) => entry ?? []);
  const written = await commit(entries, erased);
  for (const [key, entry] of changes) if (pending.get(key) === entry) pending.delete(key);
  const copies = written.flatMap(({ after: [, copy] }) => (copy ? keyOf(copy.head) : []));
  batch(() => {
    for (const { given, after } of written) {
      const key = keyOf(given.head);
      const next = pending.get(key);
      adopt(key, after[0]);
      if (!next || after[0].body !== given.body) continue;
      // The next change goes on from what has just been stored.
      const clock = joined(next.head.clock, after[0].head.clock);
      pending.set(key, { ...next, head: { ...next.head, clock } });
      hold(key, { ...held(key), head: { ...next.head, clock } });
    }
  });
  channel.postMessage([...erased, ...keysOf(written)]);
  if (copies.length > 0) void refresh(copies);
}

const MILLIS_BETWEEN_RETRIES = 5000;
const refused = new WeakSet<Entry>();
let retry: number | undefined;

let makeRoom: () => void = () => undefined;

/** For what may be erased when the player's own work does not fit. The work is tried again later. */
export const whenFull = (erase: () => void): void => void (makeRoom = erase);

/** A larger file may never fit, whatever is erased for it. */
const LETTERS_WORTH_ROOM = 4_000_000;

const lacksRoom = ({ body }: Entry, error: unknown): boolean =>
  error instanceof DOMException &&
  error.name === "QuotaExceededError" &&
  (typeof body !== "string" || body.length <= LETTERS_WORTH_ROOM);

/** What was refused waits for a while, or for an erasure that may make room. */
async function flush(triesAll = false): Promise<void> {
  const isRetry = triesAll;
  triesAll ||= [...pending.values()].includes(null);
  const changes = [...pending].filter(([, entry]) => triesAll || !entry || !refused.has(entry));
  if (changes.length === 0) return;
  await write(changes).catch(async () => {
    // One that is too large must not hold up the rest.
    changes.sort(([, one], [, other]) => Number(one !== null) - Number(other !== null));
    let needsRoom = false;
    for (const [key, entry] of changes) {
      try {
        await write([[key, entry]]);
      } catch (error) {
        if (entry) refused.add(entry);
        else pending.delete(key);
        needsRoom ||= !!entry && lacksRoom(entry, error);
      }
    }
    if (needsRoom && isRetry) makeRoom();
  });
  isRefusing.value = pendingEntries().some((entry) => refused.has(entry));
  keepJournal();
  clearTimeout(retry);
  if (isRefusing.peek()) {
    retry = window.setTimeout(() => void inTurn(() => flush(true)), MILLIS_BETWEEN_RETRIES);
  }
}

let isFlushDue = false;

function note(key: string, entry: Entry | null): void {
  pending.set(key, entry);
  if (isFlushDue) return;
  isFlushDue = true;
  queueMicrotask(() => {
    isFlushDue = false;
    keepJournal();
    void inTurn(() => flush());
  });
}

/** Resolves when all changes so far are written, with false if the browser has refused some. */
export const saved = (): Promise<boolean> => inTurn(() => flush()).then(() => !isRefusing.peek());

/** Of the items whose erasure is pending. */
const erasedClocks = new Map<string, Clock>();

export function change({ head, body }: Entry): void {
  const key = keyOf(head);
  // It takes the place of one that was erased an instant ago, and is not merged with that.
  const clock = pending.get(key) === null ? ticked(erasedClocks.get(key)) : head.clock;
  const entry = { head: { ...head, clock }, body };
  note(key, entry);
  hold(key, entry);
}

export function relabel({ kind, id }: Pick<Item, "kind" | "id">, labels: Partial<Labels>): void {
  const key = keyOf({ board, kind, id });
  const entry = held(key);
  if (entry) change({ ...entry, head: withLabels(entry.head, labels) });
}

/** For good, with their parts. */
export function erase(items: readonly Pick<Item, "kind" | "id">[]): void {
  if (items.length === 0) return;
  const names = new Set(items.map(({ kind, id }) => `${kind}/${id}`));
  const parts = allHeld().filter(({ head }) => names.has(head.partOf ?? ""));
  batch(() => {
    for (const name of names) {
      const key = `${board}/${name}`;
      erasedClocks.set(key, held(key)?.head.clock ?? {});
      note(key, null);
      hold(key, null);
    }
    erase(parts.map(({ head }) => head));
  });
}

/** With its body, which stays in memory only if that is asked. Null if it cannot be read. */
export async function whole(kind: string, id: string, stays: boolean): Promise<Entry | null> {
  const key = keyOf({ board, kind, id });
  const inMemory = (): Entry | null => (held(key)?.body === undefined ? null : (held(key) ?? null));
  if (!held(key) || inMemory()) return inMemory();
  return inTurn(async () => {
    const [stored] = await readEntries([key]).catch(() => []);
    const mine = held(key);
    if (!mine || !stored || inMemory()) return inMemory();
    const entry = { ...stored, head: { ...stored.head, ...labelsOf(stored.head, mine.head) } };
    if (stays) hold(key, entry);
    return entry;
  });
}

/** Frees the memory of a large item's body, once that is stored. */
export function release(kind: string, id: string): void {
  const key = keyOf({ board, kind, id });
  const entry = held(key);
  if (entry?.head.isLarge && !pending.has(key))
    drawerOf(kind).entries.set(id, { head: entry.head });
}

/** Takes in entries from elsewhere, of any board, and loses nothing. Rejects if it is refused. */
export const receive = (entries: readonly Entry[]): Promise<Written[]> =>
  inTurn(async () => {
    await flush();
    const written = await commit(entries);
    channel.postMessage(keysOf(written));
    await reread(keysOf(written));
    return written;
  });

/** Of every board, the large ones without their bodies, and with what the browser has refused. */
export async function everyEntry(): Promise<Entry[]> {
  await saved();
  const stored = await readHeads("").catch(() => allHeld());
  const all = new Map<string, Entry | null>(stored.map((entry) => [keyOf(entry.head), entry]));
  return [...new Map([...all, ...pending]).values()].flatMap((entry) => entry ?? []);
}

/** Gives those of this board that the browser still refuses. */
async function replayJournals(): Promise<Journal[]> {
  const left: Journal[] = [];
  for (const journal of readJournals()) {
    try {
      channel.postMessage(keysOf(await commit(journal.entries)));
      journal.remove();
    } catch {
      if (journal.name.startsWith(`${board}.`)) left.push(journal);
    }
  }
  return left;
}

/** Before anything is read. `settle` is given each item that is the other side's copy of one. */
export async function openStore(name: string, settle: (copy: Head) => void): Promise<void> {
  board = name;
  const left = await replayJournals();
  await inTurn(async () => {
    for (const entry of await readHeads(`${board}/`)) hold(keyOf(entry.head), entry);
  }).catch(() => (isRefusing.value = true));

  // This tab takes them over. Of two versions of one item, the earlier waits in its journal.
  const entries = left.flatMap((journal) => journal.entries);
  entries.sort((one, other) => one.head.changed - other.head.changed).forEach(change);
  keepJournal();
  const isTaken = ({ head }: Entry): boolean =>
    covers(held(keyOf(head))?.head.clock ?? {}, head.clock);
  for (const journal of left)
    if (isJournalWhole && journal.entries.every(isTaken)) journal.remove();

  onCopy = settle;
  for (const { head } of allHeld()) if (head.copyOf) settle(head);
}
