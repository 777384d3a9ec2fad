// Kept analysis as the file that the command line reads and writes. All here rejects with a Refusal.

import { core, keyOfLine, Refusal, variant } from "../core/api";
import { breathe } from "../core/turns";
import { download } from "../files/controls";
import { checkSize, MILLIS_AT_A_TIME, readTexts } from "../files/reading";
import { everyRecord, takeRecords } from "../storage/records";
import { gameOfKey, type Merged } from "../storage/shards";
import { _ } from "../words";

/** From 0 to 1. */
type OnShare = (share: number) => void;

/** It is read as one text, which a browser limits to about 500 million letters. */
const MOST_MEGABYTES = 400;

/** Without spaces, and the same in UTF-8 and UTF-16. */
async function startOf(file: File): Promise<string> {
  const start = await file
    .slice(0, 100)
    .text()
    .catch(() => "");
  return start.replace(/[^!-~]/g, "");
}

/** The command line's store is easily taken for the file that it writes for us. */
const isStore = (start: string): boolean => start.startsWith("SQLiteformat3");

/** Whether it is meant as one. */
export async function isAnalysisFile(file: File): Promise<boolean> {
  const { head, extension } = core.kept_frame(0);
  const [word = head] = head.split(" ");
  const start = await startOf(file);
  return file.name.endsWith(extension) || start.startsWith(word) || isStore(start);
}

async function recordsIn(file: File, onShare: OnShare): Promise<string[]> {
  if (isStore(await startOf(file))) {
    throw new Refusal(
      _(
        "it is a database. From the command line's store, “ganymede store -o my.analysis” writes a file that opens here",
      ),
    );
  }
  checkSize([file], MOST_MEGABYTES);
  const [text = ""] = (await readTexts([file])).texts;
  const records: string[] = [];
  let breathed = performance.now();
  core.kept_check_begin();
  for (const { 1: line = "", index } of text.matchAll(/(?!$)([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    if (core.kept_check_line(line.trim())) records.push(line.trim());
    if (performance.now() - breathed < MILLIS_AT_A_TIME) continue;
    onShare(index / text.length);
    await breathe();
    breathed = performance.now();
  }
  core.kept_check_end();
  return records;
}

/** Counts of positions. Of them all, `elsewhere` are for other games' boards. */
export type Opened = Readonly<Merged & Record<"same" | "elsewhere", number>>;

/** One at a time. It adds to what is kept, and a bad file changes nothing. */
export async function openAnalysisFile(file: File, onShare: OnShare): Promise<Opened> {
  const records = await recordsIn(file, (share) => onShare(share / 2));
  const counts = await takeRecords(records, (share) => onShare((1 + share) / 2)).catch(() => {
    throw new Refusal(_("the browser's storage is full or blocked. Make room, and open it again"));
  });
  const own = variant().name;
  return {
    ...counts,
    same: records.length - counts.added - counts.deepened,
    elsewhere: records.filter((line) => gameOfKey(keyOfLine(line)) !== own).length,
  };
}

export interface Size {
  positions: number;
  bytes: number;
}

/** Goes through this game's records. */
export async function sizeOfKept(onText?: (lines: string) => void): Promise<Size> {
  const size = { positions: 0, bytes: 0 };
  try {
    for await (const lines of everyRecord(variant().name)) {
      const text = lines.map((line) => `${line}\n`).join("");
      size.positions += lines.length;
      size.bytes += text.length;
      onText?.(text);
    }
  } catch (error) {
    throw new Refusal(
      _("the browser could not read or pack it ({cause})", { cause: String(error) }),
    );
  }
  return size;
}

export async function saveAnalysisFile(): Promise<void> {
  const parts: string[] = [];
  const { positions } = await sizeOfKept((text) => parts.push(text));
  const { head, foot, extension } = core.kept_frame(positions);
  const name = `Ganymede-${variant().name}${extension}`;
  download(name, [`${head}\n`, ...parts, `${foot}\n`], "application/octet-stream");
}
