import type { JSX } from "preact";
import { isBoardFlipped } from "../board/flip";
import type { Findings, Move } from "../core/api";
import { outcomeText } from "../moves/outcome";
import { preference } from "../storage/preference";
import { gameAt } from "../tree/tree";
import { Button } from "../ui/Button";
import { Select } from "../ui/Fields";
import { _, pgettext } from "../words/gettext";
import { openInAnalysis } from "./analyses";
import { isSolving, useSolver } from "./solver";
import type { Study } from "./study";
import { proofText } from "./verdict";

const SECONDS = [10, 60, 600];
const seconds = preference("analyse.solver-seconds", 10, SECONDS);

const durationText = (seconds: number): string =>
  seconds < 60 ? _("{seconds} s", { seconds }) : _("{minutes} min", { minutes: seconds / 60 });

function verdictOf(findings: Findings): string {
  const { proven, cannotLose, isOutOfMemory } = findings;
  if (proven) return `${outcomeText(proven)}: ${proofText(findings, proven)}.`;
  const state = isSolving.value
    ? _("Solving…")
    : isOutOfMemory
      ? _("Not proved: memory ran out.")
      : _("Not proved in this time.");
  return cannotLose
    ? `${state} ${cannotLose === "white" ? _("White cannot lose.") : _("Black cannot lose.")}`
    : state;
}

function MoveRow(props: {
  label: string;
  moves: readonly Move[];
  study: Study;
}): JSX.Element | null {
  return props.moves.length === 0 ? null : (
    <p class="keys">
      <span class="muted">{props.label}:</span>
      {props.moves.map((move) => (
        <button key={move.text} class="link" onClick={() => props.study.play([move])}>
          {move.text}
        </button>
      ))}
    </p>
  );
}

export function SolverPanel({ study }: { study: Study }): JSX.Element {
  const { findings, start, stop } = useSolver(gameAt(study.root, study.path));
  const solution = findings?.proven && findings.record;
  const isSoleKey = findings?.keys.length === 1 && findings.unsettled.length === 0;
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
        {findings?.proven && (
          <>
            <MoveRow
              label={isSoleKey ? _("The only key") : pgettext("the moves that solve", "Keys")}
              moves={findings.keys}
              study={study}
            />
            <MoveRow label={_("Not settled")} moves={findings.unsettled} study={study} />
          </>
        )}
      </div>
      <div class="row even">
        <Button look="primary" onClick={isSolving.value ? stop : () => start(seconds.value)}>
          {isSolving.value ? pgettext("the solver", "Stop") : _("Solve")}
        </Button>
        <Select
          label={_("Time limit")}
          options={SECONDS.map((limit) => [limit, durationText(limit)])}
          value={seconds.value}
          onChange={(limit) => (seconds.value = limit)}
        />
        {solution && (
          <Button onClick={() => openInAnalysis(solution, [], isBoardFlipped())}>
            {_("Solution")}
          </Button>
        )}
      </div>
    </>
  );
}
