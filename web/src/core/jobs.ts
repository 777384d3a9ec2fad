// A worker and the queue of its jobs.
import type { Events } from "../../../build/wasm/interface";
import { _ } from "../words/gettext";
import { earlyAssets, lateAssets, startWorker } from "./packed";
import { browserCanPause } from "./pausing";
import type { Result } from "./wasm";
import type { Call, FromWorker, ToWorker } from "./worker";

export interface JobOptions {
  readonly signal?: AbortSignal | undefined;
  /** An abort of the running job then only asks it to stop, and its answer still comes. */
  readonly keepsAnswer?: boolean;
  readonly on?: { readonly [Name in keyof Events]?: (event: Events[Name]) => void };
}

interface Job extends JobOptions {
  readonly call: Call;
  readonly resolve: (answer: Result<unknown> | null) => void;
}

export class JobQueue {
  private worker: Worker | undefined;
  private readonly waiting: Job[] = [];
  private running: Job | undefined;
  private tables: readonly File[] | null = null;
  private workerTables: readonly File[] | null = null;

  constructor(private readonly onNotice: (notice: string) => void) {}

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

  /** Gives the reply, or null at once when the job is aborted. */
  run(call: Call, options: JobOptions): Promise<Result<unknown> | null> {
    const { signal } = options;
    return new Promise((resolve) => {
      const abort = (): void => this.abort(job);
      const job: Job = {
        ...options,
        call,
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
    worker.postMessage({ kind: "job", call: job.call, newTables } satisfies ToWorker);
  }

  private abort(job: Job): void {
    if (job !== this.running || !job.keepsAnswer) job.resolve(null);
    if (job === this.running) {
      this.worker?.postMessage({ kind: "stop" } satisfies ToWorker);
    } else {
      this.waiting.splice(this.waiting.indexOf(job), 1);
    }
  }

  private finish(answer: Result<unknown>): void {
    this.running?.resolve(answer);
    this.running = undefined;
    this.startNext();
  }

  private receive(message: FromWorker): void {
    const job = this.running;
    if (message.kind === "answer") {
      this.finish(message.answer);
    } else if (message.kind === "failure") {
      this.worker?.terminate();
      this.worker = undefined;
      this.finish({
        ok: false,
        error: _("the engine has failed ({cause})", { cause: message.cause }),
      });
    } else if (message.name === "notice") {
      this.onNotice(message.value as Events["notice"]);
    } else if (!job?.signal?.aborted) {
      job?.on?.[message.name as keyof Events]?.(message.value as never);
    }
  }
}
