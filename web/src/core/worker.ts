// The worker's script: it runs the jobs that it is sent.
import type { Calls } from "../../../build/wasm/interface";
import type { Packed } from "./packed";
import { type Pausing, pausingByAsyncify, pausingByBrowser } from "./pausing";
import { type Argument, attempt, Core, type Host, refusal, type Result } from "./wasm";

export interface Call {
  readonly name: keyof Calls;
  readonly values: readonly Argument[];
  readonly language: string;
}

export type ToWorker =
  | { readonly kind: "start"; readonly assets: Packed; readonly browserCanPause: boolean }
  | { readonly kind: "assets"; readonly assets: Packed }
  | { readonly kind: "job"; readonly call: Call; readonly newTables: readonly File[] | null }
  | { readonly kind: "stop" };

export type FromWorker =
  | { readonly kind: "event"; readonly name: string; readonly value: unknown }
  | { readonly kind: "answer"; readonly answer: Result<unknown> }
  | { readonly kind: "failure"; readonly cause: string };

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const send = (message: FromWorker): void => postMessage(message);

let tables: readonly File[] = [];
let tableNumbers = new Map<string, number>();
let isStopped = false;
let language = "";

// A timer would be slowed down in a hidden tab.
const turns = new MessageChannel();

const services: Omit<Host, "pausing"> = {
  wantsStop: () =>
    new Promise((resolve) => {
      turns.port1.onmessage = () => resolve(isStopped);
      turns.port2.postMessage(null);
    }),
  onEvent: (name, value) => send({ kind: "event", name, value }),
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

let started: Promise<{ core: Core; pausing: Pausing }>;

let takeLateAssets: (assets: Packed) => void;
const lateAssets = new Promise<Packed>((resolve) => (takeLateAssets = resolve));

async function start(early: Packed, pausing: Pausing): typeof started {
  const assets = { ...early };
  const core = await Core.load(
    (name) => assets[name] ?? "",
    () => language,
    { ...services, pausing },
  );
  // Meanwhile the browser reads the rest of the page.
  core.unpack("network");
  core.unpack("builtin_table");
  Object.assign(assets, await lateAssets);
  attempt(core.calls().search_prepare); // if it is refused, so is each job
  return { core, pausing };
}

async function serve(message: ToWorker): Promise<void> {
  if (message.kind === "assets") {
    takeLateAssets(message.assets);
    return;
  }
  isStopped = message.kind === "stop";
  if (message.kind === "start") {
    started = start(
      message.assets,
      message.browserCanPause ? pausingByBrowser() : pausingByAsyncify(),
    );
    await started;
  } else if (message.kind === "job") {
    const { core, pausing } = await started;
    const { call } = message;
    language = call.language;
    if (message.newTables) {
      tables = message.newTables;
      tableNumbers = new Map(tables.map((file, number) => [file.name.toLowerCase(), number]));
      attempt(core.calls().search_use_tables);
    }
    const answer = await core
      .callWithPauses(pausing, call.name, call.values)
      .then((value) => ({ ok: true, value }) as const, refusal);
    send({ kind: "answer", answer });
  }
}

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  serve(data).catch((cause: unknown) => send({ kind: "failure", cause: String(cause) }));
};
