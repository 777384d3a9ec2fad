// The ballots by their codes, each with its best move as the engine rates it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { defenceText, GradeBadge } from "../analyse/RatedMoves";
import { ensureRated } from "../analyse/ratings";
import { Diagram } from "../board/Diagram";
import { turnOf, turnText } from "../board/placement";
import type { Fen, NamedPosition, RatedMove } from "../core/api";
import { BallotSource, loadBallots, useBallots } from "../play/ballots";
import { address, amend, linkTo } from "../shell/address";
import { complain } from "../shell/messages";
import { IconButton } from "../ui/buttons";
import { useDrop, useJob } from "../ui/hooks";
import { _, language, ngettext } from "../words";

const ON_A_PAGE = 12;

/** "7" finds 7 and 7-II before 17. */
function matching(ballots: readonly NamedPosition[], typed: string): readonly NamedPosition[] {
  const wanted = typed
    .trim()
    .toLowerCase()
    .replace(/[\s–—]+/g, "-");
  const rank = ({ name }: NamedPosition): number => {
    const code = name.toLowerCase().replace(/[\s–—]+/g, "-");
    return [code === wanted, code.startsWith(`${wanted}-`), code.includes(wanted)].indexOf(true);
  };
  return wanted
    ? ballots.filter((each) => rank(each) >= 0).sort((a, b) => rank(a) - rank(b))
    : ballots;
}

function useBestMoves(shown: readonly NamedPosition[]): ReadonlyMap<Fen, RatedMove> {
  const [best, setBest] = useState<ReadonlyMap<Fen, RatedMove>>(new Map());
  async function rate(signal: AbortSignal): Promise<void> {
    for (const { fen } of shown) {
      const [first] = (await ensureRated(fen, signal))?.moves ?? [];
      if (!first || signal.aborted) return;
      setBest((known) => new Map(known).set(fen, first));
    }
  }
  useJob(rate, [shown.map(({ fen }) => fen).join(" "), language.value]);
  return best;
}

export function BallotList(): JSX.Element {
  const { q = "", page: asked } = address.value.parameters;
  const found = matching(useBallots(), q);
  const pages = Math.max(1, Math.ceil(found.length / ON_A_PAGE));
  const page = Math.min(pages, Math.max(1, Math.floor(Number(asked)) || 1));
  const shown = found.slice((page - 1) * ON_A_PAGE, page * ON_A_PAGE);
  const best = useBestMoves(shown);
  useDrop(([file]) => file && loadBallots(file).then((remark) => remark && complain(remark)));
  const turn = (to: number): void => amend({ page: String(to) });
  return (
    <>
      <div class="ballot-tools row">
        <input
          class="grow"
          type="search"
          aria-label={_("Code of a ballot")}
          placeholder={_("Code of a ballot")}
          spellcheck={false}
          value={q}
          onInput={({ currentTarget }) => amend({ q: currentTarget.value, page: "" })}
        />
        <BallotSource />
      </div>
      <div class="bar">
        <span class="grow muted" role="status">
          {ngettext("{n} ballot", "{n} ballots", found.length)}
        </span>
        <IconButton
          icon="previous"
          label={_("Previous page")}
          onClick={page > 1 && (() => turn(page - 1))}
        />
        <span class="small">{_("Page {page} of {count}", { page, count: pages })}</span>
        <IconButton
          icon="next"
          label={_("Next page")}
          onClick={page < pages && (() => turn(page + 1))}
        />
      </div>
      <ul class="ballot-tiles opening-rows">
        {shown.map(({ name, fen }) => {
          const rated = best.get(fen);
          return (
            <li key={`${name} ${fen}`} class="card">
              <a class="pressable bar" href={linkTo("explorer", { fen, code: name })}>
                <Diagram fen={fen} />
                <span>
                  <b>{name}</b>
                  <span class="small muted">{turnText(turnOf(fen))}</span>
                  {rated && (
                    <>
                      <span class="small">
                        {rated.move.text} <GradeBadge rated={rated} />
                      </span>
                      <span class="small muted">{defenceText(rated)}</span>
                    </>
                  )}
                </span>
              </a>
            </li>
          );
        })}
      </ul>
    </>
  );
}
