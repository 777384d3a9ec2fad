// A backup as a file: lines of JSON under gzip. The first line names the format and its version,
// and the last has a CRC-32 of all before it.

import CRC32 from "crc-32";
import { Refusal } from "../core/api";
import { bytesOf } from "../files/encoding";
import type { Head } from "../storage/entry";
import { _ } from "../words";

const OPENING = '{"format":"ganymede-backup",';
/** The first had no kept analysis. */
const VERSION = 2;

/** A text of a few hundred million letters is more than a browser can hold. */
const LONGEST_LINE = 2 ** 28;

/** Games pack about tenfold. A file that unpacks to more than both of these is refused. */
const MOST_MEGABYTES = 250;
const MOST_TIMES = 100;

function checkPacking(letters: number, packed: Blob): void {
  if (letters <= Math.max(MOST_MEGABYTES * 2 ** 20, MOST_TIMES * packed.size)) return;
  const limits = { megabytes: MOST_MEGABYTES, times: MOST_TIMES };
  throw new Refusal(
    _("it unpacks to more than {megabytes} MB, and over {times} times its size", limits),
  );
}

export type Line =
  | { readonly head: Head; readonly body: string }
  | { readonly preference: string; readonly text: string }
  | { readonly analysis: readonly string[] };

/** Better no backup than one that cannot be restored, so this keeps to the same limits. */
export async function writeLines(lines: AsyncIterable<Line>, made: number): Promise<Blob> {
  const { readable, writable } = new CompressionStream("gzip");
  const packed = new Response(readable).blob();
  const writer = writable.getWriter();
  let [crc32, letters] = [0, 0];
  function write(text: string): Promise<void> {
    letters += text.length;
    if (text.length > LONGEST_LINE) throw new RangeError(`an item of ${text.length} letters`);
    const bytes = new TextEncoder().encode(text);
    crc32 = CRC32.buf(bytes, crc32);
    return writer.write(bytes);
  }
  await write(`${OPENING}"version":${VERSION},"made":${made}}\n`);
  for await (const line of lines) await write(`${JSON.stringify(line)}\n`);
  await write(`${JSON.stringify({ crc32: crc32 >>> 0 })}\n`);
  await writer.close();
  checkPacking(letters, await packed);
  return packed;
}

const damaged = (): Refusal => new Refusal(_("the backup is damaged or cut short"));

export const fromLaterVersion = (): Refusal =>
  new Refusal(_("a later version of Ganymede made it, and is needed to restore it"));

const GZIP_START = 0x1f;

/** Also of a backup that someone has unpacked. */
async function* piecesOf(file: Blob): AsyncGenerator<string, void> {
  const [first] = await bytesOf(file.slice(0, 1));
  const bytes =
    first === GZIP_START
      ? file.stream().pipeThrough(new DecompressionStream("gzip"))
      : file.stream();
  const reader = bytes.pipeThrough(new TextDecoderStream()).getReader();
  try {
    for (let piece; (piece = (await reader.read()).value) !== undefined;) yield piece;
  } catch {
    throw damaged();
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

/** Without blank ones. */
async function* textLinesOf(file: Blob): AsyncGenerator<string, void> {
  let line = "";
  let letters = 0;
  let isKnown = false;
  for await (const piece of piecesOf(file)) {
    const [rest = "", ...more] = piece.split(/[\r\n]\s*/);
    line += rest;
    isKnown ||= line.startsWith(OPENING);
    if (!isKnown && (more.length > 0 || line.length >= OPENING.length)) break;
    checkPacking((letters += piece.length), file);
    if (line.length > LONGEST_LINE) throw damaged();
    for (const next of more) {
      if (line.trim()) yield line;
      line = next;
    }
  }
  if (!isKnown) throw new Refusal(_("it is not a backup of Ganymede"));
  if (line.trim()) yield line;
}

export async function isBackup(file: File): Promise<boolean> {
  const lines = textLinesOf(file);
  const hasOpening = await lines.next().then(
    () => true,
    () => false,
  );
  await lines.return();
  return hasOpening || file.name.endsWith(".ganymede");
}

function parsed(text: string): Readonly<Record<string, unknown>> {
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    throw damaged();
  }
}

function isLine(line: Readonly<Record<string, unknown>>): line is Line {
  const all = (type: string, ...values: unknown[]): boolean =>
    values.every((value) => typeof value === type);
  if ("preference" in line) return all("string", line.preference, line.text);
  if ("analysis" in line)
    return Array.isArray(line.analysis) && line.analysis.every((each) => typeof each === "string");
  const head = { ...(line.head as Partial<Head> | undefined) };
  return (
    all("string", line.body, head.board, head.kind, head.id, head.name, head.folder) &&
    all("number", head.version, head.created, head.changed) &&
    all("number", ...[head.clock, head.labelled].flatMap((times) => Object.values(times ?? [null])))
  );
}

/** It throws a Refusal, at the latest after the last line: read it through before using any. */
export async function* readLines(file: Blob): AsyncGenerator<Line | { made: number }, void> {
  let crc32: number | undefined;
  let isWhole = false;
  for await (const text of textLinesOf(file)) {
    const line = parsed(text);
    if (crc32 === undefined) {
      if (Number(line.version) > VERSION) throw fromLaterVersion();
      yield { made: Number(line.made) || 0 };
    } else if (!isWhole && line.crc32 === crc32 >>> 0) isWhole = true;
    else if (!isWhole && isLine(line)) yield line;
    else throw damaged();
    crc32 = CRC32.buf(new TextEncoder().encode(`${text}\n`), crc32 ?? 0);
  }
  if (!isWhole) throw damaged();
}
