// The solver's work on the position on the board. web/core/solve.c is the other side.
import { computed, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { engine, type Findings, type Game } from "../core/api";

interface Run {
  readonly key: string;
  readonly stopper: AbortController;
  readonly findings: Findings;
}

const running = signal<Run | null>(null);
/** What the runs that have ended found, by game: the draw rules count its moves. */
const found = signal<ReadonlyMap<string, Findings>>(new Map());

/** The live analysis makes way meanwhile. */
export const isSolving = computed(() => running.value !== null);

export interface Solving {
  /** Null before the first start. */
  readonly findings: Findings | null;
  readonly start: (seconds: number) => void;
  readonly stop: () => void;
}

const NOTHING: Findings = {
  proven: null,
  winsInTheory: null,
  drawRule: null,
  cannotLose: null,
  isOutOfMemory: false,
  keys: [],
  unsettled: [],
};

/** A run that was cut short does not replace one that got further. */
function better(old: Findings | undefined, fresh: Findings): Findings {
  if (!old?.proven) return old?.cannotLose && !fresh.proven && !fresh.cannotLose ? old : fresh;
  return fresh.proven && fresh.unsettled.length <= old.unsettled.length ? fresh : old;
}

const stop = (): void => running.peek()?.stopper.abort();

async function solve(game: Game, seconds: number): Promise<void> {
  const key = JSON.stringify(game);
  stop();
  const stopper = new AbortController();
  running.value = { key, stopper, findings: NOTHING };
  const findings = await engine.run("solve_position", [game, seconds * 1000], {
    signal: stopper.signal,
    keepsAnswer: true,
    on: { findings: (soFar) => (running.value = { key, stopper, findings: soFar }) },
  });
  found.value = new Map(found.value).set(key, better(found.value.get(key), findings ?? NOTHING));
  if (running.peek()?.stopper === stopper) running.value = null;
}

/** Leaving the position stops it. However it stops, its findings are there again on return. */
export function useSolver(game: Game): Solving {
  const key = JSON.stringify(game);
  useLayoutEffect(() => stop, [key]);
  return {
    findings: running.value?.key === key ? running.value.findings : (found.value.get(key) ?? null),
    start: (seconds) => void solve(game, seconds),
    stop,
  };
}
