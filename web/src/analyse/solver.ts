// The solver's work on the position on the board. web/core/solve.c is the other side.
import { computed, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { engine } from "../core";
import type { Fen, GameRecord, Move, Outcome, Side } from "../core/types";
import { language } from "../words/language";

export interface Findings {
  /** Null until it is proved. */
  readonly result: Outcome | null;
  readonly cannotLose: Side | null;
  readonly isOutOfMemory: boolean;
  /** Proved to keep a win or a draw. */
  readonly keys: readonly Move[];
  /** May be keys too. */
  readonly unsettled: readonly Move[];
  /** The solution as a tree. It comes last. */
  readonly record?: GameRecord;
}

interface Run {
  readonly fen: Fen;
  readonly stopper: AbortController;
  readonly findings: Findings;
}

const running = signal<Run | null>(null);
/** What the runs that have ended found, by position. */
const found = signal<ReadonlyMap<Fen, Findings>>(new Map());

/** The live analysis makes way meanwhile. */
export const isSolving = computed(() => running.value !== null);

export interface Solving {
  /** Null before the first start. */
  readonly findings: Findings | null;
  readonly start: (seconds: number) => void;
  readonly stop: () => void;
}

const NOTHING: Findings = {
  result: null,
  cannotLose: null,
  isOutOfMemory: false,
  keys: [],
  unsettled: [],
};

/** A run that was cut short does not replace one that got further. */
function better(old: Findings | undefined, fresh: Findings): Findings {
  if (!old?.result) return old?.cannotLose && !fresh.result && !fresh.cannotLose ? old : fresh;
  return fresh.result && fresh.unsettled.length <= old.unsettled.length ? fresh : old;
}

const stop = (): void => running.peek()?.stopper.abort();

async function solve(fen: Fen, seconds: number): Promise<void> {
  stop();
  const stopper = new AbortController();
  running.value = { fen, stopper, findings: NOTHING };
  const findings = await engine.run<Findings>(
    [["solve_position", fen, seconds * 1000, language.value === "ru"]],
    {
      signal: stopper.signal,
      keepsAnswer: true,
      onReport: (report) => (running.value = { fen, stopper, findings: report as Findings }),
    },
  );
  found.value = new Map(found.value).set(fen, better(found.value.get(fen), findings ?? NOTHING));
  if (running.peek()?.stopper === stopper) running.value = null;
}

/** Leaving the position stops it. However it stops, its findings are there again on return. */
export function useSolver(fen: Fen): Solving {
  useLayoutEffect(() => stop, [fen]);
  return {
    findings: running.value?.fen === fen ? running.value.findings : (found.value.get(fen) ?? null),
    start: (seconds) => void solve(fen, seconds),
    stop,
  };
}
