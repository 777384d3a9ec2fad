// The engine's running analysis of the position on the board.
import { useMemo, useState } from "preact/hooks";
import { type Ending, core, engine, type Game, type Report } from "../core/api";
import { preference } from "../storage/preference";
import { useJob } from "../ui/job";
import { isSolving } from "./solver";
import { tableFolder } from "./tables";

export const LINE_COUNTS = [1, 2, 3, 4, 5];
export const lineCount = preference("analyse.lines", 3, LINE_COUNTS);
export const isEngineOn = preference<boolean>("analyse.engine", true);

/** Unless asked to go on: a page that is left open should not drain a battery. */
const USUAL_MILLIS = 30_000;

export interface Live {
  readonly ending: Ending | null;
  /** Always of this position. */
  readonly report: Report | null;
  readonly isRunning: boolean;
  /** Null unless it has stopped for time alone. */
  readonly goDeeper: (() => void) | null;
}

export function useLiveAnalysis(game: Game): Live {
  const key = JSON.stringify(game);
  const ending = useMemo(() => core.live_referee(game), [key]);
  const [found, setFound] = useState<{ key: string; report: Report; isDone: boolean }>();
  const [unlimited, setUnlimited] = useState<string>();
  const isWanted = isEngineOn.value && !isSolving.value;

  useJob(
    async (signal) => {
      if (!isWanted) return;
      const limits = unlimited === key ? {} : { millis: USUAL_MILLIS };
      const show = (report: Report): void => setFound({ key, report, isDone: false });
      const report = await engine.analyse(game, lineCount.value, limits, show, signal);
      if (report) setFound({ key, report, isDone: true });
    },
    [key, isWanted, unlimited === key, lineCount.value, tableFolder.value],
  );

  const current = isEngineOn.value && found?.key === key ? found : undefined;
  const isOutOfTime = current?.isDone && current.report.millis > USUAL_MILLIS * 0.9;
  return {
    ending,
    report: current?.report ?? null,
    isRunning: isWanted && !current?.isDone,
    goDeeper: isOutOfTime && unlimited !== key ? () => setUnlimited(key) : null,
  };
}
