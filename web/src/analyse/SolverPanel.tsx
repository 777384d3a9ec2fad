// The solver's work on the position on the board.

import { computed, signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Findings, Game, Move } from "../core/api";
import { engine } from "../core/engine";
import { gameAt } from "../game/tree";
import { preference } from "../storage/storage";
import { Button } from "../ui/buttons";
import { bound, Select } from "../ui/fields";
import { _, pgettext } from "../words";
import { openInAnalysis } from "./analyses";
import { AuthorCheck, isChecking, stopChecking } from "./AuthorCheck";
import type { Study } from "./study";
import { outcomeText, proofText } from "./verdict";

const SECONDS = [10, 60, 600];
const seconds = preference("analyse.solver-seconds", 10, SECONDS);

const durationText = (seconds: number): string =>
  seconds < 60 ? _("{seconds} s", { seconds }) : _("{minutes} min", { minutes: seconds / 60 });

/** The run under way, with what it has found so far. */
const running = signal<{ key: string; findings: Findings } | null>(null);
let stopper = new AbortController();

/** What the runs that have ended found, by game: the draw rules count its moves. */
const found = signal<ReadonlyMap<string, Findings>>(new Map());

/** The live analysis makes way meanwhile. */
export const isSolving = computed(() => running.value !== null || isChecking.value);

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

const stop = (): void => stopper.abort();

async function solve(game: Game): Promise<void> {
  const key = JSON.stringify(game);
  stop();
  const own = (stopper = new AbortController());
  running.value = { key, findings: NOTHING };
  const findings = await engine.run("solve_position", [game, seconds.value * 1000], {
    signal: own.signal,
    keepsAnswer: true,
    on: { findings: (soFar) => (running.value = { key, findings: soFar }) },
  });
  found.value = new Map(found.value).set(key, better(found.value.get(key), findings ?? NOTHING));
  if (stopper === own) running.value = null;
}

function verdictOf(findings: Findings): string {
  const { proven, cannotLose, isOutOfMemory } = findings;
  if (proven) return `${outcomeText(proven)}: ${proofText(findings, proven)}.`;
  const state = running.value
    ? _("Solving…")
    : isOutOfMemory
      ? _("Not proved: memory ran out.")
      : _("Not proved in this time.");
  if (!cannotLose) return state;
  return `${state} ${cannotLose === "white" ? _("White cannot lose.") : _("Black cannot lose.")}`;
}

function stopAll(): void {
  stop();
  stopChecking();
}

/** For the screen: leaving it or the position stops the solver, but another panel does not. */
export function useSolverAt(game: Game): void {
  useLayoutEffect(() => stop, [JSON.stringify(game)]);
  useLayoutEffect(() => stopChecking, [game.start]);
}

/** However a run stops, its findings are there again on return. */
export function SolverPanel({ study }: { study: Study }): JSX.Element {
  const game = gameAt(study.root, study.path);
  const key = JSON.stringify(game);
  const findings = running.value?.key === key ? running.value.findings : found.value.get(key);
  const solution = findings?.proven && findings.record;
  const { keys, unsettled } = findings?.proven ? findings : NOTHING;
  const isSoleKey = keys.length === 1 && unsettled.length === 0;
  const moveRow = (label: string, moves: readonly Move[]): ComponentChildren =>
    moves.length > 0 && (
      <p class="keys row">
        <span class="muted">{label}:</span>
        {moves.map((move) => (
          <button key={move.text} class="link" onClick={() => study.play(move)}>
            {move.text}
          </button>
        ))}
      </p>
    );

  return (
    <>
      <div role="status">
        {findings ? (
          <b>{verdictOf(findings)}</b>
        ) : (
          <p class="muted small">
            {_("Proves the result of this position, and finds every move that keeps it.")}
          </p>
        )}
        {moveRow(isSoleKey ? _("The only key") : pgettext("the moves that solve", "Keys"), keys)}
        {moveRow(_("Not settled"), unsettled)}
      </div>
      <div class="row even">
        <Button isPrimary onClick={isSolving.value ? stopAll : () => solve(game)}>
          {isSolving.value ? pgettext("the solver", "Stop") : _("Solve")}
        </Button>
        <Select
          label={_("Time limit")}
          hidesLabel
          options={SECONDS.map((limit) => [limit, durationText(limit)])}
          {...bound(seconds)}
        />
        {solution && (
          <Button onClick={() => openInAnalysis(solution, [], study.isFlipped)}>
            {_("Solution")}
          </Button>
        )}
      </div>
      <AuthorCheck study={study} millis={seconds.value * 1000} isBusy={isSolving.value} />
    </>
  );
}
