// The records of kept analysis that are in use, in step with their database and with other tabs.
// The core reads them at once, so a call that lacks some is made again when they have come.

import { signal } from "@preact/signals";
import { keyOfLine } from "../core/api";
import { breathe } from "../core/turns";
import { complain } from "../shell/messages";
import { _ } from "../words";
import { eraseSearches, forgetSearches } from "./searches";
import { byShard, eraseRecords, eraseSomeRecords, gameOfKey, type Merged, merged } from "./shards";
import { mergeRecords, readRecords, storedRecords } from "./shards";
import { isRefusing, whenFull } from "./store";

/** By key; null where there is no record. */
const known = new Map<string, string | null>();
const MOST_KNOWN = 20_000;

/** What the database does not have yet. */
const unwritten = new Map<string, string>();

/** The keys whose records have changed, or null for any. */
type Changed = readonly string[] | null;

const watchers: ((keys: Changed) => void)[] = [];
export const watchRecords = (watcher: (keys: Changed) => void): void => void watchers.push(watcher);

function forget(keys: Changed): void {
  if (keys) keys.forEach((key) => known.delete(key));
  else known.clear();
  watchers.forEach((watcher) => watcher(keys));
}

/** Counts the times that the player has cleared it all, in any tab. The engine then starts afresh. */
export const erasures = signal(0);

const channel = new BroadcastChannel("ganymede-analysis");
channel.onmessage = ({ data }: MessageEvent<Changed | "cleared">) =>
  data === "cleared" ? startAfresh() : forget(data);
addEventListener("pageshow", ({ persisted }) => persisted && forget(null));

// ---- Reading ----

let asked = new Set<string>();

/** For the core. What has not been read yet seems to be missing. */
export function lineAtHand(key: string): string | null {
  asked.add(key);
  return known.get(key) ?? null;
}

export interface Found<T> {
  readonly value: T;
  /** Those that it depends on. */
  readonly keys: ReadonlySet<string>;
}

/** Its value is worth nothing unless none is missing. */
export function tryRecords<T>(call: () => T): Found<T> & { missing: string[] } {
  const keys = (asked = new Set<string>());
  const value = call();
  return { value, keys, missing: [...keys].filter((key) => !known.has(key)) };
}

async function load(keys: readonly string[]): Promise<void> {
  const stored = await readRecords(keys).catch(() => []);
  keys.forEach((key, index) => {
    const [line, newer] = [stored[index] ?? null, unwritten.get(key)];
    known.set(key, newer ? merged(line, newer) : line);
  });
}

let readers = 0;

/** `use` is called in the same instant as the call that lacked nothing. */
export async function withRecords<T, R>(call: () => T, use: (found: Found<T>) => R): Promise<R> {
  if (readers++ === 0 && known.size > MOST_KNOWN) known.clear();
  try {
    for (;;) {
      const found = tryRecords(call);
      if (found.missing.length === 0) return use(found);
      await load(found.missing);
    }
  } finally {
    readers--;
  }
}

export const recordOf = (key: string): Promise<string | null> =>
  withRecords(
    () => lineAtHand(key),
    ({ value }) => value,
  );

// ---- Writing ----

const MILLIS_BEFORE_WRITING = 250;
const MILLIS_BETWEEN_RETRIES = 5000;
let timer: number | undefined;

/** Whether the browser has refused the last write. */
export const areRecordsRefused = signal(false);

/** What the browser refuses lasts in this tab, and is tried again with the next. */
async function flush(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  const batch = [...unwritten];
  if (batch.length === 0) return;
  // While the player's own work waits for room, none of it goes to analysis.
  const lines = batch.map(([, line]) => line);
  const written = !isRefusing.peek() && (await mergeRecords(lines).catch(() => null));
  areRecordsRefused.value = !written;
  if (!written) {
    for (const [key] of batch.slice(0, -MOST_KNOWN)) unwritten.delete(key);
    return;
  }
  for (const [key, line] of batch) if (unwritten.get(key) === line) unwritten.delete(key);
  channel.postMessage(batch.map(([key]) => key));
}

document.addEventListener("visibilitychange", () => void flush());

/** From the engine. */
export function keepRecord(line: string): void {
  const key = keyOfLine(line);
  unwritten.set(key, merged(unwritten.get(key), line));
  if (known.has(key)) known.set(key, merged(known.get(key), line));
  watchers.forEach((watcher) => watcher([key]));
  const millis = areRecordsRefused.peek() ? MILLIS_BETWEEN_RETRIES : MILLIS_BEFORE_WRITING;
  timer ??= window.setTimeout(() => void flush(), millis);
}

function forgetInEveryTab(): void {
  forget(null);
  channel.postMessage(null);
}

const LINES_AT_A_TIME = 2000;

/** From a file. Nothing that is here is lost. It rejects if the browser refuses some. */
export async function takeRecords(
  lines: readonly string[],
  onShare?: (share: number) => void,
): Promise<Merged> {
  const counts = { added: 0, deepened: 0, dropped: 0 };
  const sorted = [...byShard(lines).values()].flat();
  try {
    for (let start = 0; start < sorted.length; start += LINES_AT_A_TIME) {
      onShare?.(start / sorted.length);
      const more = await mergeRecords(sorted.slice(start, start + LINES_AT_A_TIME));
      counts.added += more.added;
      counts.deepened += more.deepened;
      counts.dropped += more.dropped;
      await breathe();
    }
  } finally {
    if (sorted.length > 0) forgetInEveryTab();
  }
  return counts;
}

/** Of one game or of all, some at a time, with those that the browser has refused. */
export async function* everyRecord(game?: string): AsyncGenerator<string[], void> {
  await flush();
  const rest = new Map([...unwritten].filter(([key]) => !game || gameOfKey(key) === game));
  function latest(line: string): string {
    const key = keyOfLine(line);
    const newer = rest.get(key);
    rest.delete(key);
    return newer ? merged(line, newer) : line;
  }
  for await (const lines of storedRecords(game)) yield lines.map(latest);
  if (rest.size > 0) yield [...rest.values()];
}

// ---- Erasing ----

function startAfresh(): void {
  unwritten.clear();
  areRecordsRefused.value = false;
  forget(null);
  forgetSearches();
  erasures.value++;
}

/** For good. It rejects if the browser refuses. */
export async function clearRecords(game: string): Promise<void> {
  unwritten.clear();
  await Promise.all([eraseRecords(game), eraseSearches()]);
  startAfresh();
  channel.postMessage("cleared");
}

/** The engine can find its analysis again, and nobody can find the player's work again. */
async function giveWay(): Promise<void> {
  await eraseSearches();
  if (!(await eraseSomeRecords().catch(() => false))) return;
  forgetInEveryTab();
  complain(() =>
    _(
      "The browser's storage is full, so some kept analysis was erased to make room for your work.",
    ),
  );
}

whenFull(() => void giveWay());
