// The files of the opening tree. The browser keeps them, and each tab reads them when it needs to.
import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { cannotOpen, fitIn } from "../review/picked";
import { announce, complain, dismiss, tell } from "../shell/messages";
import { newId, shelf } from "../storage/shelf";
import { vault } from "../storage/vault";
import { chosenEncoding, encodingOf, remarkOn, Unreadable } from "../text/encoding";
import { noteDeletion } from "../ui/undo";
import { _, ngettext } from "../words/gettext";
import { said } from "../words/language";
import { Explorer, type Tally } from "./explorer";

const MOST_MEGABYTES = 500;

const names = shelf<string, string>("opening-file", { version: 1, pack: String, unpack: String });
const contents = vault<Blob>("opening-file", 1);

export interface Index {
  readonly explorer: Explorer;
  /** By the id of the file; null for one that could not be read again. */
  readonly tallies: ReadonlyMap<string, Tally | null>;
}

const current = signal<Index | null>(null);
export const index: ReadonlySignal<Index | null> = current;

/** Whether some file was not read to its end. */
export const isPartial = (): boolean =>
  [...(current.value?.tallies.values() ?? [])].some((tally) => tally?.share !== 1);

const inHand = signal<{ name: string; games: number; share: number } | null>(null);
export const reading: ReadonlySignal<typeof inHand.value> = inHand;

/** The earliest first. */
export function keptFiles(): { id: string; name: string }[] {
  return names
    .entries()
    .map(({ id }) => ({ id, name: names.get(id) ?? "" }))
    .reverse();
}

let stopper = new AbortController();
let latest: Promise<void> = Promise.resolve();

export const stopReading = (): void => stopper.abort();

/** The core reads one file at a time. */
function inTurn(work: () => Promise<void>): void {
  latest = latest.finally(async () => {
    stopper = new AbortController();
    await work().finally(() => (inHand.value = null));
  });
}

/** A kept file has the encoding that was chosen for it, if any, in its type. */
const CHOSEN = "text/plain;charset=";

/** Says why not, and gives null, if the file adds nothing. */
async function read(name: string, file: Blob): Promise<Tally | null> {
  inHand.value = { name, games: 0, share: 0 };
  const { explorer } = (current.value ??= {
    explorer: await Explorer.create(),
    tallies: new Map(),
  });
  const named = file.type.startsWith(CHOSEN)
    ? decodeURIComponent(file.type.slice(CHOSEN.length))
    : "";
  const encoding = await encodingOf(file, named).catch((error: unknown) => {
    if (!(error instanceof Unreadable)) throw error;
    return cannotOpen(name, error.message);
  });
  if (!encoding) return null;
  const show = (tally: Tally): void => void (inHand.value = { name, ...tally });
  const tally = await explorer.add(file, encoding, show, stopper.signal);
  if (tally.games > 0) return tally;
  const [fault] = tally.faults.causes;
  return stopper.signal.aborted ? null : cannotOpen(name, fault && said(fault));
}

function record(id: string, tally: Tally | null): void {
  const before = current.value;
  if (before) current.value = { ...before, tallies: new Map(before.tallies).set(id, tally) };
}

async function catchUp(): Promise<void> {
  const files = keptFiles();
  // A tree cannot give games up, so it is made again.
  if ([...(current.value?.tallies.keys() ?? [])].some((id) => names.get(id) === null)) {
    current.value = null;
  }
  for (const { id, name } of files.filter((file) => !current.value?.tallies.has(file.id))) {
    record(id, await read(name, (await contents.get(id)) ?? new Blob()));
  }
}

/** Brings the index in step with the kept files, which another tab may have changed. */
export const refreshIndex = (): void => inTurn(catchUp);

/** After a stop. */
export function readAgain(): void {
  inTurn(() => {
    current.value = null;
    return catchUp();
  });
}

async function keep(id: string, name: string, file: Blob): Promise<void> {
  if (!(await contents.put(id, file)))
    complain(_("The browser refuses to store {name}. It lasts until a reload.", { name }));
  names.put(id, name);
}

export const REMOVED_FILES = "opening files";

/** The browser's copy may be the last one, so it can be brought back. */
export async function removeFile(id: string): Promise<void> {
  const name = names.get(id);
  if (name === null) return;
  names.remove(id);
  const file = await contents.get(id);
  await contents.remove(id);
  if (!file) return;
  noteDeletion(REMOVED_FILES, {
    text: () => _("{name} is removed.", { name }),
    undo: () => keep(newId(), name, file),
  });
}

/** It replaces a file of the same name, whose games would otherwise count twice. */
async function add(file: File): Promise<void> {
  const { name } = file;
  if (!fitIn(MOST_MEGABYTES, name, [file])) return;
  const typed = file.slice(0, file.size, CHOSEN + encodeURIComponent(chosenEncoding.value.trim()));
  const tally = await read(name, typed);
  if (!tally) return;
  const id = newId();
  const older = keptFiles().filter((kept) => kept.name === name);
  const replacement =
    older.length > 0 ? _("{name} replaces the earlier file of that name.", { name }) : "";
  const notice = `${replacement} ${remarkOn(name, tally.encoding, tally.hasLost)}`.trim();
  if (notice) tell(notice);
  await keep(id, name, typed);
  batch(() => {
    older.forEach((kept) => void removeFile(kept.id));
    record(id, tally);
  });
  announce(`${name}: ${ngettext("{n} game", "{n} games", tally.games)}`);
}

export function addFiles(files: readonly File[]): void {
  dismiss();
  inTurn(async () => {
    for (const file of files) if (!stopper.signal.aborted) await add(file);
  });
}
