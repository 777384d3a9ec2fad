// The calls that take time, by instances of the core in workers.
import type { Calls, Game, Report, TableFolder } from "../../../build/wasm/interface";
import { JobQueue, type JobOptions } from "./jobs";

/**
 * Jobs run one at a time, in the order asked. An abort ends a job at once: it then reports no more,
 * and resolves to null. So does a job that fails, after a notice. The hash table is kept.
 */
export class Engine {
  /** For what goes wrong outside any answer, such as a damaged table. */
  onNotice: (notice: string) => void = () => undefined;

  private readonly queue = new JobQueue((notice) => this.onNotice(notice));
  /** A second worker, for long work that must not hold up a game. */
  private readonly background = new JobQueue((notice) => this.onNotice(notice));

  constructor(private readonly language: () => string) {}

  prepare(): void {
    this.queue.prepare();
  }

  /** Any call of web/core/interface.def. */
  async run<Name extends keyof Calls>(
    name: Name,
    values: Parameters<Calls[Name]>,
    options: JobOptions & { readonly inBackground?: boolean } = {},
  ): Promise<ReturnType<Calls[Name]> | null> {
    const queue = options.inBackground ? this.background : this.queue;
    const answer = await queue.run({ name, values, language: this.language() }, options);
    if (answer?.ok === false) this.onNotice(answer.error);
    return answer?.ok ? (answer.value as ReturnType<Calls[Name]>) : null;
  }

  /** Ends by itself at a limit, or when there is nothing left to learn. */
  async analyse(
    game: Game,
    lineCount: number,
    { millis = 0, depth = 0 }: { readonly millis?: number; readonly depth?: number },
    onReport?: (report: Report) => void,
    signal?: AbortSignal,
  ): Promise<Report | null> {
    let last: Report = { depth: 0, nodes: 0, millis: 0, lines: [] };
    function report(found: Report): void {
      last = found;
      onReport?.(found);
    }
    const end = await this.run("search_analyse", [game, lineCount, millis, depth], {
      signal,
      on: { report },
    });
    return end === null ? null : last;
  }

  /** The files of a folder, as `<input webkitdirectory>` gives them. They replace any before. */
  loadTables(files: readonly File[]): Promise<TableFolder | null> {
    this.queue.useTables(files);
    this.background.useTables(files);
    // An analysis may be under way, and have no end.
    return this.run("search_describe_tables", [], { inBackground: true });
  }
}
