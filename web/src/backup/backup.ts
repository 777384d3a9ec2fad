// Saving all that the browser keeps as one file, and merging such a file into it.

import { dayOf } from "../class/days";
import { Refusal, variant } from "../core/api";
import { carryOver, uncarried } from "../earlier/carrying";
import { download } from "../files/controls";
import { droppedByBoth, files, isOnlyOpened, type PdnFile } from "../library/files";
import { readEntries, type Written } from "../storage/database";
import { type Entry, hasSameLabels, type Head, keyOf } from "../storage/entry";
import { labelsOf, lastTouched, ownerOf } from "../storage/entry";
import { versionOf } from "../storage/kind";
import { everyRecord, takeRecords } from "../storage/records";
import { mergePreference, preferenceTexts } from "../storage/storage";
import { everyEntry, receive, ticked } from "../storage/store";
import { _ } from "../words";
import { fromLaterVersion, type Line, readLines, writeLines } from "./format";
import { LAST_BACKUP, lastBackup } from "./safety";

/** From 0 to 1. */
type OnShare = (share: number) => void;

const ENTRIES_AT_A_TIME = 20;

/**
 * For a restore that runs out of room. The large files come after all that the user has made, and
 * each item before its parts, which could otherwise fill the storage unseen.
 */
function rankOf(head: Head): string {
  const owner = ownerOf(head);
  const isOfFile = owner.startsWith(`${files.kind}/`);
  return [Number(isOfFile), head.board, owner, Number(!!head.partOf)].join("\0");
}

async function* everyLine(onShare: OnShare): AsyncGenerator<Line> {
  for (const [preference, text] of preferenceTexts()) {
    if (preference !== LAST_BACKUP) yield { preference, text };
  }
  const entries = (await everyEntry())
    .filter(({ head }) => !head.isLocal)
    .map((entry) => ({ ...entry, rank: rankOf(entry.head) }))
    .sort((one, other) => Number(one.rank > other.rank) - Number(one.rank < other.rank));
  for (let start = 0; start < entries.length; start += ENTRIES_AT_A_TIME) {
    onShare(start / entries.length);
    const some = entries.slice(start, start + ENTRIES_AT_A_TIME);
    const unread = some.flatMap(({ head, body }) => (body === undefined ? keyOf(head) : []));
    const read = unread.length > 0 ? await readEntries(unread) : [];
    for (const entry of some) {
      const { head, body } = entry.body === undefined ? (read.shift() ?? entry) : entry;
      // The browser may have refused its new labels.
      if (typeof body === "string")
        yield { head: { ...head, ...labelsOf(head, entry.head) }, body };
    }
  }
  yield* uncarried();
}

/** Of every board that shares this storage. False if it lacks analysis. It rejects with a Refusal. */
export async function saveBackup(onShare: OnShare): Promise<boolean> {
  let hasAnalysis = true;
  // The engine can find that again, so it comes last and cannot spoil the rest.
  async function* withAnalysis(): AsyncGenerator<Line> {
    yield* everyLine(onShare);
    try {
      for await (const analysis of everyRecord()) yield { analysis };
    } catch {
      hasAnalysis = false;
    }
  }
  const now = Date.now();
  const file = await writeLines(withAnalysis(), now).catch((error: unknown) => {
    throw new Refusal(
      _("the browser could not read or pack it ({cause})", { cause: String(error) }),
    );
  });
  download(`Ganymede-${dayOf(now)}.ganymede`, [file], "application/octet-stream");
  lastBackup.value = now;
  return hasAnalysis;
}

/** From the least news to the most. "Merged" is changed on both sides. */
const FATES = ["same", "updated", "merged", "added"] as const;

type Fate = (typeof FATES)[number];

/** Counts of items, each with its parts. Of the news, `elsewhere` is on other games' boards. */
type Counts = Readonly<Record<Fate | "elsewhere", number>>;

export interface Restored extends Counts {
  /** Those whose kept analysis is new or deeper. */
  readonly positions: number;
  /** False if the browser has refused some, or the board's limit has. */
  readonly hasAnalysis: boolean;
}

function fateOf({ given, before, after: [kept, copy] }: Written): Fate {
  if (!before) return given.head.partOf ? "updated" : "added";
  if (copy) return "merged";
  return before.body === kept.body && hasSameLabels(before.head, kept.head) ? "same" : "updated";
}

/** A file's games that one side has deleted for good come back, like any other item. */
function withGamesOfBoth({ given, before, after: [kept, copy] }: Written): Entry[] {
  if (given.head.kind !== files.kind || !before || copy) return []; // a merge does the same
  const fileIn = ({ body }: Entry): PdnFile => JSON.parse(body as string) as PdnFile;
  const dropped = droppedByBoth(fileIn(before), fileIn(given));
  if (dropped.length === fileIn(kept).dropped.length) return [];
  const head = { ...kept.head, clock: ticked(kept.head.clock) };
  return [{ head, body: JSON.stringify({ ...fileIn(kept), dropped }) }];
}

function refuse(): never {
  throw new Refusal(_("the browser's storage is full or blocked. Make room, and restore it again"));
}

const stored = (entries: readonly Entry[]): Promise<Written[]> => receive(entries).catch(refuse);

/** Notes the fate of each item, by its key. */
async function take(entries: readonly Entry[], fates: Map<string, Fate>): Promise<void> {
  const written = await stored(entries);
  for (const each of [...written, ...(await stored(written.flatMap(withGamesOfBoth)))]) {
    const key = `${each.given.head.board}/${ownerOf(each.given.head)}`;
    const fate = fateOf(each);
    if (FATES.indexOf(fate) >= FATES.indexOf(fates.get(key) ?? fate)) fates.set(key, fate);
  }
}

function countsOf(fates: ReadonlyMap<string, Fate>): Counts {
  const counts = { added: 0, updated: 0, merged: 0, same: 0, elsewhere: 0 };
  for (const [key, fate] of fates) {
    counts[fate]++;
    if (fate !== "same" && !key.startsWith(`${variant().name}/`)) counts.elsewhere++;
  }
  return counts;
}

/** Whether all the work of every board is in some backup. */
const isAllBackedUp = async (): Promise<boolean> =>
  (await everyEntry()).every(
    ({ head }) => head.isLocal || isOnlyOpened(head) || lastTouched(head) <= lastBackup.value,
  );

const LETTERS_AT_A_TIME = 4_000_000;

/** Nothing that is here is lost, and a bad file changes nothing. It rejects with a Refusal. */
export async function restoreBackup(file: Blob, onShare: OnShare): Promise<Restored> {
  let total = 0;
  for await (const line of readLines(file)) {
    if ("head" in line && line.head.version > versionOf(line.head.kind)) throw fromLaterVersion();
    total++;
  }
  const wasBackedUp = await isAllBackedUp();
  const fates = new Map<string, Fate>();
  const waiting: Entry[] = [];
  let [isRefused, hasDropped] = [false, false];
  let [made, done, letters, positions] = [0, 0, 0, 0];
  for await (const line of readLines(file)) {
    done++;
    if ("made" in line) made = line.made;
    else if ("preference" in line) mergePreference(line.preference, line.text);
    else if ("analysis" in line) {
      if (waiting.length > 0) await take(waiting.splice(0), fates); // they need the room more
      try {
        const { added, deepened, dropped } = await takeRecords(isRefused ? [] : line.analysis);
        positions += added + deepened;
        hasDropped ||= dropped > 0;
      } catch {
        isRefused = true;
      }
      onShare(done / total);
    } else {
      waiting.push(line);
      letters += line.body.length;
    }
    if (letters < LETTERS_AT_A_TIME) continue;
    await take(waiting.splice(0), fates);
    letters = 0;
    onShare(done / total);
  }
  await take(waiting, fates);
  await carryOver();
  if (wasBackedUp) lastBackup.value = Math.max(lastBackup.value, Math.min(made, Date.now()));
  return { ...countsOf(fates), positions, hasAnalysis: !isRefused && !hasDropped };
}
