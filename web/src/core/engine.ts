// Searches, by an instance of the core in a worker.
import { JobQueue, type JobOptions } from "./jobs";
import type { Evaluation, Game, Limits, Report, Side, TableFolder, Words } from "./types";
import type { Call } from "./wasm";

function limitsCall({ millis = 0, depth = 0, nodes = 0, clock }: Limits): Call {
  const remaining = clock ? Math.max(clock.remaining, 0) : -1;
  return ["search_limits", Math.ceil(millis), depth, nodes, remaining, clock?.increment ?? 0];
}

export const gameArguments = (game: Game): [string, string] => [game.start, game.moves.join(" ")];

/**
 * Jobs run one at a time, in the order asked. An abort ends a job at once: it then reports no more,
 * and resolves to null. So does a job that fails, after a notice. The hash table is kept.
 */
export class Engine {
  /** For what goes wrong outside any answer, such as a damaged table. */
  onNotice: (notice: Words) => void = () => undefined;

  private readonly queue = new JobQueue((notice) => this.onNotice(notice));
  /** A second worker, for long work that must not hold up a game. */
  private readonly background = new JobQueue((notice) => this.onNotice(notice));

  prepare(): void {
    this.queue.prepare();
  }

  /** With the book and the will to win. Level 0 is full strength. */
  play(
    game: Game,
    level: number | "child",
    limits: Limits,
    signal?: AbortSignal,
  ): Promise<Report | null> {
    const isChild = level === "child";
    return this.run(
      [limitsCall(limits), ["search_play", ...gameArguments(game), isChild, isChild ? 0 : level]],
      {
        signal,
      },
    );
  }

  /** Ends by itself at a limit, or when there is nothing left to learn. */
  async analyse(
    game: Game,
    lineCount: number,
    limits: Limits,
    onReport?: (report: Report) => void,
    signal?: AbortSignal,
  ): Promise<Report | null> {
    let last: Report = { depth: 0, nodes: 0, millis: 0, tableHits: 0, lines: [] };
    const isDone = await this.run<boolean>(
      [limitsCall(limits), ["search_analyse", ...gameArguments(game), lineCount]],
      {
        signal,
        onReport(report) {
          last = report as Report;
          onReport?.(last);
        },
      },
    );
    return isDone ? last : null;
  }

  /** Whether the engine, playing this side, agrees to a draw. */
  offerDraw(game: Game, engineSide: Side, signal?: AbortSignal): Promise<boolean | null> {
    return this.run([["search_offer_draw", ...gameArguments(game), engineSide === "white"]], {
      signal,
    });
  }

  /** What the tables say, with the draw rules, or null. */
  probe(game: Game, signal?: AbortSignal): Promise<Evaluation | null> {
    return this.run([["search_probe", ...gameArguments(game)]], { signal });
  }

  /** The files of a folder, as `<input webkitdirectory>` gives them. They replace any before. */
  async loadTables(files: readonly File[]): Promise<TableFolder> {
    this.queue.useTables(files);
    this.background.useTables(files);
    // An analysis may be under way, and have no end.
    const folder = await this.run<TableFolder>([["search_describe_tables"]], {
      inBackground: true,
    });
    return folder ?? { pieces: 0, summary: { en: "", ru: "" } };
  }

  /** What `ganymede bench` prints. */
  async bench(depth: number): Promise<string> {
    const answer = await this.queue.run([["search_bench", depth]], {});
    return answer?.ok ? answer.value : "";
  }

  /** For modules that add calls of their own. Gives the JSON that the last call wrote. */
  async run<T>(
    calls: readonly Call[],
    options: JobOptions & { readonly inBackground?: boolean },
  ): Promise<T | null> {
    const answer = await (options.inBackground ? this.background : this.queue).run(calls, options);
    if (answer?.ok === false) {
      this.onNotice(answer.error);
    }
    return answer?.ok ? (JSON.parse(answer.value || "null") as T) : null;
  }
}
