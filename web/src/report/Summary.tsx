import type { JSX } from "preact";
import { _ } from "../words/gettext";
import { type Annotated, stepInto } from "./annotated";
import { changeOf, kindName, moveName, sideExpects } from "./labels";
import { talliesOfGame } from "./tally";
import { TallyTable } from "./TallyTable";
import { type Heading, isError } from "./types";

interface Props {
  readonly heading: Heading;
  readonly game: Annotated;
  readonly ply: number;
  readonly onSelect: (ply: number) => void;
}

/** A game's turning points, and each side's count of them. */
export function Summary({ heading, game, ply, onSelect }: Props): JSX.Element {
  const points = game.mainLine.flatMap((node, at) => {
    const step = stepInto(game, at);
    const judgement = step?.judgement;
    return step && isError(judgement) && judgement.kind ? (
      <button aria-current={at === ply ? "step" : undefined} onClick={() => onSelect(at)}>
        <b class={judgement.kind}>{moveName(node)}</b>
        <span>{kindName(judgement.kind)}</span>
        <small>{sideExpects(step.side, changeOf(judgement))}</small>
      </button>
    ) : (
      []
    );
  });
  return (
    <div class="summary card">
      <div class="turning-points" role="group" aria-label={_("Turning points")}>
        {points.length > 0 ? (
          points
        ) : (
          <p class="padded">{_("Neither player made a mistake that the engine could find.")}</p>
        )}
      </div>
      <div class="padded">
        <TallyTable tallies={talliesOfGame(heading, game.review)} />
      </div>
    </div>
  );
}
