// The worker's script: it runs the jobs that it is sent.

import { attempt, type Calls, keyOfLine, refusal, type Result } from "./api";
import { type Pausing, pausingByAsyncify, pausingByBrowser } from "./pausing";
import { breathe } from "./turns";
import { type Argument, Core, type Host } from "./wasm";

export type Packed = Readonly<Record<string, string>>;

export interface Job {
  readonly name: keyof Calls;
  readonly values: readonly Argument[];
  readonly language: string;
  /** If the user has picked another folder since the last job. */
  readonly newTables?: readonly File[];
}

export type ToWorker =
  | { readonly kind: "start"; readonly assets: Packed; readonly browserCanPause: boolean }
  | { readonly kind: "assets"; readonly assets: Packed }
  | { readonly kind: "job"; readonly job: Job }
  | { readonly kind: "record"; readonly line: string | null }
  | { readonly kind: "stop" };

export type FromWorker =
  | { readonly kind: "event"; readonly name: string; readonly value: unknown }
  | { readonly kind: "wanted"; readonly key: string }
  | { readonly kind: "answer"; readonly answer: Result<unknown> }
  | { readonly kind: "failure"; readonly cause: string };

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const send = (message: FromWorker): void => postMessage(message);

let tables: readonly File[] = [];
let tableNumbers = new Map<string, number>();
let isStopped = false;
let language = "";

/** Of the kept analysis, which is the page's: those that this job has read, by key. */
const records = new Map<string, string | null>();
let awaited: Promise<unknown> | undefined;
let takeRecord: (line: string | null) => void;

function keptLine(key: string): string | null | undefined {
  if (records.has(key)) return records.get(key);
  awaited = new Promise<string | null>((resolve) => (takeRecord = resolve)).then((line) => {
    records.set(key, line);
    awaited = undefined;
  });
  send({ kind: "wanted", key });
  return undefined;
}

/** The page's messages come in meanwhile. */
const wantsStop = (): Promise<boolean> => (awaited ?? breathe()).then(() => isStopped);

const services: Omit<Host, "pausing"> = {
  onEvent(name, value) {
    if (name === "kept") records.delete(keyOfLine(value as string)); // the page merges it
    send({ kind: "event", name, value });
  },
  openTable: (name) => tableNumbers.get(name) ?? -1,
  readTable(file, offset, size) {
    try {
      const part = tables[file]?.slice(offset, offset + size);
      return part ? new Uint8Array(new FileReaderSync().readAsArrayBuffer(part)) : null;
    } catch {
      return null; // the file has changed or gone since it was picked
    }
  },
};

let started: Promise<Core>;

let takeLateAssets: (assets: Packed) => void;
const lateAssets = new Promise<Packed>((resolve) => (takeLateAssets = resolve));

async function start(early: Packed, pausing: Pausing): Promise<Core> {
  const assets = { ...early };
  const asset = (name: string): string => assets[name] ?? "";
  const core = await Core.load(asset, () => language, keptLine, { ...services, pausing });
  // Meanwhile the browser reads the rest of the page.
  core.unpack("network");
  core.unpack("builtin_table");
  Object.assign(assets, await lateAssets);
  attempt(core.calls().search_prepare); // if it is refused, so is each job
  return core;
}

async function run({ name, values, newTables, ...job }: Job): Promise<Result<unknown>> {
  const core = await started;
  language = job.language;
  records.clear();
  if (newTables) {
    tables = newTables;
    tableNumbers = new Map(tables.map((file, number) => [file.name.toLowerCase(), number]));
    attempt(core.calls().search_use_tables);
  }
  return core.callWithPauses(name, values).then((value) => ({ ok: true, value }), refusal);
}

async function serve(message: ToWorker): Promise<void> {
  if (message.kind === "start") {
    const pause = message.browserCanPause ? pausingByBrowser : pausingByAsyncify;
    await (started = start(message.assets, pause(wantsStop)));
  } else if (message.kind === "assets") {
    takeLateAssets(message.assets);
  } else if (message.kind === "record") {
    takeRecord(message.line);
  } else if (message.kind === "stop") {
    isStopped = true;
  } else {
    isStopped = false;
    send({ kind: "answer", answer: await run(message.job) });
  }
}

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  serve(data).catch((cause: unknown) => send({ kind: "failure", cause: String(cause) }));
};
