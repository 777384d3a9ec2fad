// A worker and the queue of its jobs.
import type { FromWorker, ToWorker } from "./messages";
import { earlyAssets, lateAssets, startWorker } from "./packed";
import { browserCanPause } from "./pausing";
import type { Result, Words } from "./types";
import type { Call } from "./wasm";

export interface JobOptions {
  readonly signal?: AbortSignal | undefined;
  /** An abort of the running job then only asks it to stop, and its answer still comes. */
  readonly keepsAnswer?: boolean;
  readonly onReport?: (report: unknown) => void;
}

interface Job extends JobOptions {
  readonly calls: readonly Call[];
  readonly resolve: (answer: Result<string> | null) => void;
}

const failure = (cause: string): Words => ({
  en: `the engine has failed (${cause})`,
  ru: `сбой движка (${cause})`,
});

export class JobQueue {
  private worker: Worker | undefined;
  private readonly waiting: Job[] = [];
  private running: Job | undefined;
  private tables: readonly File[] | null = null;
  private workerTables: readonly File[] | null = null;

  constructor(private readonly onNotice: (notice: Words) => void) {}

  /** Starts the worker ahead of its first job. */
  prepare(): Worker {
    if (!this.worker) {
      const worker = startWorker();
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
      worker.onerror = (event) => this.receive({ kind: "failure", cause: event.message });
      worker.postMessage({
        kind: "start",
        assets: earlyAssets(),
        browserCanPause: browserCanPause(),
      } satisfies ToWorker);
      void lateAssets().then((assets) =>
        worker.postMessage({ kind: "assets", assets } satisfies ToWorker),
      );
      this.worker = worker;
      this.workerTables = null;
    }
    return this.worker;
  }

  /** For the jobs that start from now on. */
  useTables(files: readonly File[]): void {
    this.tables = files;
  }

  /** Gives what the last call wrote, or null at once when the job is aborted. */
  run(calls: readonly Call[], options: JobOptions): Promise<Result<string> | null> {
    const { signal } = options;
    return new Promise((resolve) => {
      const abort = (): void => this.abort(job);
      const job: Job = {
        ...options,
        calls,
        resolve(answer) {
          signal?.removeEventListener("abort", abort);
          resolve(answer);
        },
      };
      if (signal?.aborted) {
        resolve(null);
        return;
      }
      signal?.addEventListener("abort", abort);
      this.waiting.push(job);
      this.startNext();
    });
  }

  private startNext(): void {
    const job = this.running ? undefined : this.waiting.shift();
    if (!job) {
      return;
    }
    const worker = this.prepare();
    const newTables = this.workerTables === this.tables ? null : this.tables;
    this.workerTables = this.tables;
    this.running = job;
    worker.postMessage({ kind: "job", calls: job.calls, newTables } satisfies ToWorker);
  }

  private abort(job: Job): void {
    if (job !== this.running || !job.keepsAnswer) job.resolve(null);
    if (job === this.running) {
      this.worker?.postMessage({ kind: "stop" } satisfies ToWorker);
    } else {
      this.waiting.splice(this.waiting.indexOf(job), 1);
    }
  }

  private finish(answer: Result<string>): void {
    this.running?.resolve(answer);
    this.running = undefined;
    this.startNext();
  }

  private receive(message: FromWorker): void {
    const job = this.running;
    if (message.kind === "notice") {
      this.onNotice(message.notice);
    } else if (message.kind === "answer") {
      this.finish(message.answer);
    } else if (message.kind === "failure") {
      this.worker?.terminate();
      this.worker = undefined;
      this.finish({ ok: false, error: failure(message.cause) });
    } else if (job && !job.signal?.aborted) {
      job.onReport?.(message.report);
    }
  }
}
