// The instances of the core that web/scripts/page.js has packed into the page: those on its own
// thread, and those in workers, for the calls that take time.

import { complain } from "../shell/messages";
import { keepRecord, lineAtHand, recordOf } from "../storage/records";
import { _, language } from "../words";
import { setCore } from "./api";
import type { Calls, Events, Game, Report, Result } from "./api";
import { Turns } from "./turns";
import { Core } from "./wasm";
import type { FromWorker, Job, Packed, ToWorker } from "./worker";

function assetsIn(selector: string): Packed {
  const elements = [...document.querySelectorAll<HTMLElement>(selector)];
  return Object.fromEntries(
    elements.map((element) => [element.dataset.asset ?? "", element.textContent]),
  );
}

/** The largest follow the page's script, so the browser may still be reading them. */
async function lateAssets(): Promise<Packed> {
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  return assetsIn("[data-late]");
}

/** A component that calls it follows the language. */
export async function newCore(): Promise<Calls> {
  const asset = (name: string): string => assetsIn(`[data-asset="${name}"]`)[name] ?? "";
  return (await Core.load(asset, () => language.value, lineAtHand)).calls();
}

/** Before any other call. It rejects in a browser whose WebAssembly has no vector instructions. */
export async function loadCore(): Promise<void> {
  setCore(await newCore());
  // The engine unpacks its tables while the board is being drawn.
  setTimeout(() => engine.start());
}

interface JobOptions {
  readonly signal?: AbortSignal | undefined;
  /** An abort of the running job then only asks it to stop, and its answer still comes. */
  readonly keepsAnswer?: boolean;
  readonly on?: { readonly [Name in keyof Events]?: (event: Events[Name]) => void };
}

type News = Exclude<FromWorker, { kind: "wanted" }>;

const post = (worker: Worker, message: ToWorker): void => worker.postMessage(message);

/** The user's folder of tables, for the jobs that start from now on. */
let tables: readonly File[] | undefined;

/** A worker, whose jobs run one at a time, in the order asked. The hash table is kept. */
class Engine {
  private worker: Worker | undefined;
  private workerTables: typeof tables;
  private readonly turns = new Turns();
  /** The running job's. */
  private listen: ((message: News) => void) | undefined;

  start(): Worker {
    if (this.worker) return this.worker;
    const script = document.getElementById("worker")?.textContent ?? "";
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.kind !== "wanted") this.receive(data);
      else void recordOf(data.key).then((line) => post(worker, { kind: "record", line }));
    };
    worker.onerror = (event) => this.receive({ kind: "failure", cause: event.message });
    const early = assetsIn("[data-asset]:not([data-late])");
    post(worker, { kind: "start", assets: early, browserCanPause: "Suspending" in WebAssembly });
    void lateAssets().then((assets) => post(worker, { kind: "assets", assets }));
    this.workerTables = undefined;
    return (this.worker = worker);
  }

  /**
   * Any call of web/core/interface.def. An abort ends it at once: it then reports no more, and
   * resolves to null. So does a call that fails, after a complaint.
   */
  async run<Name extends keyof Calls>(
    name: Name,
    values: Parameters<Calls[Name]>,
    options: JobOptions = {},
  ): Promise<ReturnType<Calls[Name]> | null> {
    const { signal, keepsAnswer } = options;
    if (signal?.aborted) return null;
    const job = { name, values, language: language.value };
    const answer = await new Promise<Result<unknown> | null>((resolve) => {
      let worker: Worker | undefined;
      function abort(): void {
        if (worker) post(worker, { kind: "stop" });
        if (!worker || !keepsAnswer) resolve(null);
      }
      signal?.addEventListener("abort", abort);
      void this.turns.take(async () => {
        resolve(signal?.aborted ? null : await this.send((worker = this.start()), job, options));
        signal?.removeEventListener("abort", abort);
      });
    });
    if (answer?.ok === false) complain(answer.error);
    return answer?.ok ? (answer.value as ReturnType<Calls[Name]>) : null;
  }

  private send(worker: Worker, job: Job, { signal, on }: JobOptions): Promise<Result<unknown>> {
    const newTables = this.workerTables === tables ? undefined : tables;
    post(worker, { kind: "job", job: { ...job, newTables } });
    this.workerTables = tables;
    return new Promise((resolve) => {
      this.listen = (message) => {
        if (message.kind === "answer") resolve(message.answer);
        else if (message.kind === "failure")
          resolve({ ok: false, error: _("the engine has failed ({cause})", message) });
        else if (!signal?.aborted) on?.[message.name as keyof Events]?.(message.value as never);
      };
    });
  }

  private receive(message: News): void {
    if (message.kind === "failure") {
      this.worker?.terminate();
      this.worker = undefined;
    }
    if (message.kind === "event" && message.name === "notice") complain(String(message.value));
    else if (message.kind === "event" && message.name === "kept") keepRecord(String(message.value));
    else this.listen?.(message);
  }
}

export const engine = new Engine();

/** For long work that must not hold up a game. */
export const backgroundEngine = new Engine();

/** A limit of 0 is none. */
interface Analysis {
  readonly lines?: number;
  readonly millis?: number;
  readonly depth?: number;
  /** Whether its lines go into the kept analysis. */
  readonly isKept?: boolean;
}

/** Gives the last report. It ends by itself at a limit, or when there is nothing left to learn. */
export async function analyse(
  game: Game,
  { lines = 1, millis = 0, depth = 0, isKept = false }: Analysis,
  signal?: AbortSignal,
  onReport?: (report: Report) => void,
): Promise<Report | null> {
  let last: Report = { depth: 0, nodes: 0, millis: 0, lines: [] };
  function report(found: Report): void {
    last = found;
    onReport?.(found);
  }
  const options = { signal, on: { report } };
  const end = await engine.run("search_analyse", [game, lines, millis, depth, isKept], options);
  return end === null ? null : last;
}

/** The files of a folder. They replace any before. */
export function setTables(files: readonly File[]): void {
  tables = files;
}
