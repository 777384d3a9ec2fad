import { useEffect, useState } from "preact/hooks";
import { travelMillis } from "../board/travel";
import type { Move } from "../core/api";

/** Between the moves that the page plays by itself. */
const PAUSE_MILLIS = 350;

/**
 * How many plies of the line are on the board. When the line changes, its new moves are played one
 * by one, until the pupil steps through them.
 */
export function usePlayback(line: readonly Move[]): [shown: number, show: (plies: number) => void] {
  const [state, setState] = useState({ line, shown: line.length, isPlaying: false });
  const parting = line.findIndex(({ fen }, ply) => fen !== state.line[ply]?.fen);
  const isChanged = parting >= 0 || line.length !== state.line.length;
  const now = isChanged
    ? { line, shown: parting < 0 ? line.length : parting + 1, isPlaying: true }
    : state;
  if (isChanged) setState(now);

  useEffect(() => {
    if (!now.isPlaying || now.shown === line.length) return undefined;
    const wait = travelMillis(line[now.shown - 1]?.captured.length ?? 0) + PAUSE_MILLIS;
    const timer = setTimeout(() => setState({ ...now, shown: now.shown + 1 }), wait);
    return () => clearTimeout(timer);
  }, [now]);
  return [now.shown, (shown) => setState({ line, shown, isPlaying: false })];
}
