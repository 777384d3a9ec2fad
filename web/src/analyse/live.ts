// The engine's running analysis of the position on the board: every move rated, or its best lines.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { turnOf } from "../board/placement";
import { core, type Ending, type Game, type Line, type Rating, type Report } from "../core/api";
import { type Fen, variant } from "../core/api";
import { analyse } from "../core/engine";
import { gameAt } from "../game/tree";
import { erasures } from "../storage/records";
import { keepSearch, keptSearch } from "../storage/searches";
import { preference } from "../storage/storage";
import type { Action } from "../ui/buttons";
import { useJob } from "../ui/hooks";
import { goesFurther, keptOfRating, keptOfReport, knowsMore } from "./kept";
import { searchIn, searchOf, withKept } from "./kept";
import { useRating, USUAL_MILLIS } from "./ratings";
import { isSolving } from "./SolverPanel";
import type { Study } from "./study";
import { tableFiles } from "./tables";
import type { Extent } from "./verdict";

export const LINE_COUNTS = [1, 2, 3, 4, 5];
export const lineCount = preference("analyse.lines", 3, LINE_COUNTS);
export const ratesAll = preference<boolean>("analyse.rates-all", true);
export const isEngineOn = preference<boolean>("analyse.engine", true);

/** All is of this position. */
export interface Live {
  readonly ending: Ending | null;
  /** The best first. */
  readonly lines: readonly Line[];
  readonly extent: Extent;
  /** If all moves are asked for. */
  readonly rating: Rating | null;
  readonly isRunning: boolean;
  /** If it has stopped for time alone. */
  readonly goDeeper: Action;
}

/** Before this, reports come too fast to be worth storing. */
const MILLIS_UNSTORED = 100;

interface Searching extends Pick<Live, "isRunning" | "goDeeper"> {
  /** The running search's, or an earlier one's that got further. */
  readonly report: Report | undefined;
  /** The search has ended with nothing left to learn. */
  readonly isFinal: boolean;
}

function useLines(study: Study, game: Game, isShown: boolean): Searching {
  const { fen, kept } = study.node;
  const key = JSON.stringify(game);
  const place = useMemo(
    () => `${variant().name}:${core.search_heeds_past(game) ? key : fen}`,
    [key],
  );
  const isWanted = isShown && !isSolving.value;
  const [found, setFound] = useState<{ key: string; report: Report; isDone: boolean }>();
  const [unlimited, setUnlimited] = useState<string>();

  const latest = useRef(study);
  latest.current = study;

  async function search(signal: AbortSignal): Promise<void> {
    if (!isWanted) return;
    function show(report: Report): void {
      setFound({ key, report, isDone: false });
      const search = searchOf(report);
      if (report.millis >= MILLIS_UNSTORED)
        keepSearch(place, search, (old) => goesFurther(old, search));
      const best = keptOfReport(report, latest.current.node.kept);
      if (best) latest.current.keep(best);
    }
    const millis = unlimited === key ? 0 : USUAL_MILLIS;
    const limits = { lines: lineCount.value, millis, isKept: true };
    const report = await analyse(game, limits, signal, show);
    if (report) setFound({ key, report, isDone: true });
  }
  const settings = [lineCount.value, tableFiles.value, erasures.value];
  useJob(search, [key, isWanted, unlimited === key, ...settings]);

  const current = found?.key === key ? found : undefined;
  const isOutOfTime = current?.isDone && current.report.millis > USUAL_MILLIS * 0.9;
  const isFinal = !!current?.isDone && !isOutOfTime;
  const earlier = isFinal || !isShown ? [] : [keptSearch(place), searchIn(kept)];
  return {
    report: earlier.reduce((report, each) => withKept(report, each, fen), current?.report),
    isFinal,
    isRunning: isWanted && !current?.isDone,
    goDeeper: isOutOfTime && unlimited !== key && (() => setUnlimited(key)),
  };
}

/** A rating puts the hardest to meet before a move that scores a little more. */
function byValue(lines: readonly Line[], fen: Fen): Line[] {
  const sign = turnOf(fen) === "white" ? 1 : -1;
  return [...lines].sort((one, other) => sign * (other.expected - one.expected));
}

export function useLiveAnalysis(study: Study): Live {
  const game = gameAt(study.root, study.path);
  const ending = useMemo(() => core.live_referee(game), [JSON.stringify(game)]);
  const isRating = isEngineOn.value && ratesAll.value;
  const rated = useRating(isEngineOn.value ? game : null, isRating && !isSolving.value);
  const searching = useLines(study, game, isEngineOn.value && !ratesAll.value);
  const { rating } = rated;
  useLayoutEffect(() => {
    const kept = isRating && rating && keptOfRating(rating, study.node.kept);
    if (kept) study.keep(kept);
  }, [rating, isRating]);

  const idle = { ending, lines: [], rating: null, extent: {}, isRunning: false, goDeeper: null };
  if (!isEngineOn.value) return idle;
  const extent = { nodes: rating?.effort };
  if (isRating) return { ...idle, ...rated, extent, lines: rating?.moves ?? [] };
  const { report, isFinal, ...state } = searching;
  const shown =
    rating && !isFinal && knowsMore(rating, report)
      ? { extent, lines: byValue(rating.moves, study.node.fen) }
      : { extent: { depth: report?.depth }, lines: report?.lines ?? [] };
  return { ...idle, ...state, ...shown, lines: shown.lines.slice(0, lineCount.value) };
}
