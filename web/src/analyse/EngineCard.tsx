import type { JSX } from "preact";
import { type Line, rules } from "../core/api";
import { opensNumber, numberText } from "../tree/label";
import { childOf, type TreeNode } from "../tree/tree";
import { Select } from "../ui/Fields";
import { Icon } from "../ui/Icon";
import { _, ngettext } from "../words/gettext";
import { isEngineOn, LINE_COUNTS, lineCount, type Live } from "./live";
import type { Study } from "./study";
import { groundsText, isCertain, shortVerdict, verdictText } from "./verdict";

/** More would not fit in a row. */
const SHOWN_PLIES = 10;

function LineRow({ line, study }: { line: Line; study: Study }): JSX.Element {
  let node: TreeNode = study.node;
  return (
    <li>
      <span
        class={isCertain(line) ? "verdict proven" : "verdict"}
        title={`${verdictText(line)} (${groundsText(line)})`}
      >
        {isCertain(line) && <Icon name="check" />}
        {shortVerdict(line)}
        <span class="unseen">, {groundsText(line)}</span>
      </span>
      <span class="line-moves">
        {line.moves.slice(0, SHOWN_PLIES).map((move, ply) => {
          node = childOf(node, move);
          return (
            <button
              key={ply}
              class="move"
              tabIndex={ply === 0 ? 0 : -1}
              onClick={() => study.play(line.moves.slice(0, ply + 1))}
            >
              {(ply === 0 || opensNumber(node)) && <span class="muted">{numberText(node)} </span>}
              {move.text}
            </button>
          );
        })}
      </span>
    </li>
  );
}

function Headline({ live }: { live: Live }): JSX.Element {
  const { ending, report, goDeeper } = live;
  const best = report?.lines[0];
  if (ending) {
    return (
      <p>
        <b>{rules.endingText(ending)}</b>
      </p>
    );
  }
  return (
    <p>
      <b>{best ? verdictText(best) : isEngineOn.value ? "…" : _("The engine is off")}</b>
      <span>
        {best && groundsText(best)}
        {best && !best.proven && ` · ${_("depth {depth}", { depth: report.depth })} `}
        {goDeeper && (
          <button class="link" onClick={goDeeper}>
            {_("Go deeper")}
          </button>
        )}
      </span>
    </p>
  );
}

export function EngineCard({ live, study }: { live: Live; study: Study }): JSX.Element {
  return (
    <section class={`engine card ${live.isRunning ? "running" : ""}`} aria-label={_("Engine")}>
      <header>
        <input
          type="checkbox"
          role="switch"
          aria-label={_("Engine")}
          title={_("Engine")}
          checked={isEngineOn.value}
          onChange={({ currentTarget }) => (isEngineOn.value = currentTarget.checked)}
        />
        <Headline live={live} />
        <Select
          label={_("Lines shown")}
          options={LINE_COUNTS.map((count) => [count, ngettext("{n} line", "{n} lines", count)])}
          value={lineCount.value}
          onChange={(count) => (lineCount.value = count)}
        />
      </header>
      {isEngineOn.value && (
        <ol style={{ "--lines": lineCount.value }}>
          {live.report?.lines.map((line, rank) => (
            <LineRow key={rank} line={line} study={study} />
          ))}
        </ol>
      )}
    </section>
  );
}
