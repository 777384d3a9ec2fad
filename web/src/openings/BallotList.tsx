// The ballots by their codes, each with its best move as the engine rates it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { defenceText, GradeBadge } from "../analyse/RatedMoves";
import { ensureRated } from "../analyse/ratings";
import { Diagram } from "../board/Diagram";
import { turnOf, turnText } from "../board/placement";
import type { Fen, NamedPosition, RatedMove } from "../core/api";
import { BallotSource, loadBallots, useBallots } from "../play/ballots";
import { repertoires } from "../repertoire/store";
import { linkTo } from "../shell/address";
import { complain } from "../shell/messages";
import { useDrop, useJob } from "../ui/hooks";
import { _, language, ngettext } from "../words";
import { CodeSearch, pageOf, Pages } from "./paging";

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

/** With a repertoire's id, a ballot opens in that one. */
export function BallotList({ id }: { id: string | undefined }): JSX.Element {
  const paging = pageOf(useBallots());
  const { shown, found } = paging;
  const repertoire = id && repertoires.item(id);
  const best = useBestMoves(shown);
  useDrop(([file]) => file && loadBallots(file).then((remark) => remark && complain(remark)));
  return (
    <>
      {repertoire && <p>{_("Choose a ballot for “{name}”.", { name: repertoire.name })}</p>}
      <div class="ballot-tools row">
        <CodeSearch />
        <BallotSource />
      </div>
      <Pages {...paging} status={ngettext("{n} ballot", "{n} ballots", found)} />
      <ul class="ballot-tiles opening-rows">
        {shown.map(({ name, fen }) => {
          const rated = best.get(fen);
          return (
            <li key={`${name} ${fen}`} class="card">
              <a class="pressable bar" href={linkTo("explorer", { id, fen, code: name })}>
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
