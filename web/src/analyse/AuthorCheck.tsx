// A composer's check: the open game's moves and result against the proof of its first position.

import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { attempt, type Checked, type Difference, variant, writePdn } from "../core/api";
import { engine } from "../core/engine";
import { recordOfWhole } from "../game/game";
import { withoutReview } from "../game/reviewed";
import { nodesOf, pathTo } from "../game/tree";
import { complain } from "../shell/messages";
import { Button } from "../ui/buttons";
import { _ } from "../words";
import { openInAnalysis } from "./analyses";
import type { Study } from "./study";

const running = signal<AbortController | null>(null);
export const isChecking = computed(() => running.value !== null);
export const stopChecking = (): void => running.peek()?.abort();

/** The last that has ended. It is shown for as long as the game stays as it was checked. */
const last = signal<{ pdn: string; checked: Checked } | null>(null);

async function check(pdn: string, millis: number): Promise<void> {
  const { signal } = (running.value = new AbortController());
  const checked = await engine.run("solve_check", [pdn, millis], { signal, keepsAnswer: true });
  if (checked) last.value = { pdn, checked };
  running.value = null;
}

function goTo({ root, select }: Study, { fen, move }: Difference): void {
  const found = nodesOf(root)
    .filter((node) => node.fen === fen)
    .flatMap(({ children }) => children)
    .find((child) => child.fen === move?.fen);
  select(found ? pathTo(root, found) : []);
}

/** A line would otherwise break at a move's hyphen. */
const withWholeMoves = (text: string): (string | JSX.Element)[] =>
  text.split(/([a-h]\d-[a-h]\d|[1-9]\d?-[1-9]\d?)/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={index} style={{ whiteSpace: "nowrap" }}>
        {part}
      </span>
    ),
  );

interface Props {
  readonly study: Study;
  readonly millis: number;
  /** Whether the solver is at work, on this or on a position. */
  readonly isBusy: boolean;
}

export function AuthorCheck({ study, millis, isBusy }: Props): JSX.Element | null {
  const { game, root } = study;
  const isStudy = root.fen !== variant().start && (root.children.length > 0 || game.result !== "*");
  const pdn = useMemo(
    () => isStudy && attempt(() => writePdn(recordOfWhole({ ...game, root: withoutReview(root) }))),
    [game],
  );
  if (!pdn) return null;
  const checked = pdn.ok && last.value?.pdn === pdn.value ? last.value.checked : null;
  const record = checked?.findings.record;
  const start = (): unknown => (pdn.ok ? check(pdn.value, millis) : complain(pdn.error));
  return (
    <>
      <div role="status" class="author-check">
        <b>{isChecking.value ? _("Checking…") : checked?.verdict}</b>
        <ul>
          {checked?.differences.map((difference, index) => (
            <li key={index}>
              <button class="pressable" onClick={() => goTo(study, difference)}>
                {withWholeMoves(difference.text)}
              </button>
            </li>
          ))}
        </ul>
      </div>
      <div class="row even">
        <Button onClick={!isBusy && start}>{_("Check the author's solution")}</Button>
        {record && (
          <Button onClick={() => openInAnalysis(record, [], study.isFlipped)}>
            {_("Open with notes")}
          </Button>
        )}
      </div>
    </>
  );
}
