// The engine's running analysis of the position on the board: every move rated, or its best lines.

import { useMemo, useRef, useState } from "preact/hooks";
import { core, type Ending, type Game, type Line, type Rating, type Report } from "../core/api";
import { analyse } from "../core/engine";
import { gameAt } from "../game/tree";
import { preference } from "../storage/storage";
import type { Action } from "../ui/buttons";
import { useJob } from "../ui/hooks";
import { keptOf, withKept } from "./kept";
import { useRating, USUAL_MILLIS } from "./ratings";
import { isSolving } from "./SolverPanel";
import type { Study } from "./study";
import { tableFiles } from "./tables";

export const LINE_COUNTS = [1, 2, 3, 4, 5];
export const lineCount = preference("analyse.lines", 3, LINE_COUNTS);
export const ratesAll = preference<boolean>("analyse.rates-all", true);
export const isEngineOn = preference<boolean>("analyse.engine", true);

/** All is of this position. */
export interface Live {
  readonly ending: Ending | null;
  /** The best first. They are those of the rating or of the report, whichever is asked for. */
  readonly lines: readonly Line[];
  readonly rating: Rating | null;
  readonly report: Report | null;
  readonly isRunning: boolean;
  /** If it has stopped for time alone. */
  readonly goDeeper: Action;
}

function useLines(
  study: Study,
  game: Game,
  isWanted: boolean,
): Pick<Live, "report" | "isRunning" | "goDeeper"> {
  const key = JSON.stringify(game);
  const [found, setFound] = useState<{ key: string; report: Report; isDone: boolean }>();
  const [unlimited, setUnlimited] = useState<string>();

  const latest = useRef(study);
  latest.current = study;

  async function search(signal: AbortSignal): Promise<void> {
    if (!isWanted) return;
    const limits = { lines: lineCount.value, millis: unlimited === key ? 0 : USUAL_MILLIS };
    function show(report: Report): void {
      setFound({ key, report, isDone: false });
      const kept = keptOf(report, latest.current.node.kept);
      if (kept) latest.current.keep(kept);
    }
    const report = await analyse(game, limits, signal, show);
    if (report) setFound({ key, report, isDone: true });
  }
  useJob(search, [key, isWanted, unlimited === key, lineCount.value, tableFiles.value]);

  const current = found?.key === key ? found : undefined;
  const isOutOfTime = current?.isDone && current.report.millis > USUAL_MILLIS * 0.9;
  return {
    report: withKept(current?.report, study.node, lineCount.value),
    isRunning: isWanted && !current?.isDone,
    goDeeper: isOutOfTime && unlimited !== key && (() => setUnlimited(key)),
  };
}

export function useLiveAnalysis(study: Study): Live {
  const game = gameAt(study.root, study.path);
  const ending = useMemo(() => core.live_referee(game), [JSON.stringify(game)]);
  const isWanted = isEngineOn.value && !isSolving.value;
  const rated = useRating(isEngineOn.value && ratesAll.value ? game : null, isWanted);
  const searched = useLines(study, game, isWanted && !ratesAll.value);

  const idle = { ending, lines: [], rating: null, report: null, isRunning: false, goDeeper: null };
  if (!isEngineOn.value) return idle;
  return ratesAll.value
    ? { ...idle, ...rated, lines: rated.rating?.moves ?? [] }
    : { ...idle, ...searched, lines: searched.report?.lines ?? [] };
}
