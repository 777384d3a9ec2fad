// The worker's script: it runs the jobs that it is sent.
import type { FromWorker, ToWorker } from "./messages";
import type { Packed } from "./packed";
import { type Pausing, pausingByAsyncify, pausingByBrowser } from "./pausing";
import { Core, type Host } from "./wasm";

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const send = (message: FromWorker): void => postMessage(message);

let tables: readonly File[] = [];
let tableNumbers = new Map<string, number>();
let isStopped = false;

// A timer would be slowed down in a hidden tab.
const turns = new MessageChannel();

const services: Omit<Host, "pausing"> = {
  wantsStop: () =>
    new Promise((resolve) => {
      turns.port1.onmessage = () => resolve(isStopped);
      turns.port2.postMessage(null);
    }),
  onReport: (report) => send({ kind: "report", report }),
  onNotice: (notice) => send({ kind: "notice", notice }),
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
  const core = await Core.load((name) => assets[name] ?? "", { ...services, pausing });
  // Meanwhile the browser reads the rest of the page.
  core.unpack("network");
  core.unpack("builtin_table");
  Object.assign(assets, await lateAssets);
  core.run([["search_prepare"]]);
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
    if (message.newTables) {
      tables = message.newTables;
      tableNumbers = new Map(tables.map((file, number) => [file.name.toLowerCase(), number]));
      core.run([["search_use_tables"]]);
    }
    send({ kind: "answer", answer: await core.runWithPauses(pausing, message.calls) });
  }
}

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  serve(data).catch((cause: unknown) => send({ kind: "failure", cause: String(cause) }));
};
