// One game on the board, with its review if it has one. The address holds all of the view.

import "./report.css";
import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { adviceArrows } from "../board/Arrows";
import { Board } from "../board/Board";
import { BoardLayout, Gauge } from "../board/BoardLayout";
import { customs, sidesInOrder } from "../board/customs";
import type { Outlook, Review } from "../core/api";
import { type Heading, lineLabel, moveName, resultOf } from "../game/labels";
import { MoveList } from "../game/MoveList";
import { isError, reviewOf, talliesOf } from "../game/reviewed";
import { forkOf, mainLineOf, mainPath, type TreeNode } from "../game/tree";
import { Steps, type Walk } from "../game/walk";
import { address, amend } from "../shell/address";
import { Button, IconButton } from "../ui/buttons";
import { Choice } from "../ui/fields";
import { useKeys } from "../ui/hooks";
import { _, pgettext, said } from "../words";
import {
  changeOf,
  expectedResultOf,
  kinds,
  moverInto,
  outlookAt,
  plyAt,
  seenBy,
  sideExpects,
} from "./annotated";
import { Graph } from "./Graph";
import { TallyTable } from "./TallyTable";

/** What the board adds to a report, with its engine. */
export interface Coach {
  readonly board: Partial<ComponentProps<typeof Board>>;
  /** Of a position that the review has not seen. */
  readonly outlook: Outlook | undefined;
  /** Whether the better move is still kept from the player. */
  readonly isSecret: (mistake: TreeNode) => boolean;
  /** Beside the verdict on a mistake, and where there is no verdict. */
  readonly offers: ComponentChildren;
  readonly settings: ComponentChildren;
  /** Under the turning points. */
  readonly homework: ComponentChildren;
  /** In place of the verdict, while a mistake is being tried again. */
  readonly trial: ComponentChildren;
}

function OutlookLine({ outlook }: { outlook: Outlook | undefined }): JSX.Element {
  const results = [pgettext("outlook", "Black wins"), _("Draw"), pgettext("outlook", "White wins")];
  return outlook?.isProven ? (
    <p class="outlook">
      <b>{results[Math.round(outlook.expected / 500)]}</b>, {_("proven")}
    </p>
  ) : (
    <p class="outlook">
      {expectedResultOf(customs.firstSide)}:{" "}
      {outlook ? (
        <b>{seenBy(customs.firstSide, outlook).percent}%</b>
      ) : (
        _("not judged in this line")
      )}
    </p>
  );
}

interface PartProps {
  readonly walk: Walk;
  /** The root first. */
  readonly mainLine: readonly TreeNode[];
}

/** What the review says of the move on show, and the ways into its lines. */
function Verdict({ walk, mainLine, coach }: PartProps & Pick<Props, "coach">): JSX.Element {
  const ply = plyAt(walk.path);
  const node = mainLine[ply];
  const judgement = node?.judgement;
  if (!node || !judgement?.kind) {
    return (
      <>
        <p class="muted small">
          {_("An expected result counts a win as 100% and a draw as 50%.")}{" "}
          <span class="shortcuts">
            {_(
              "Keys: ← → a move, N and P a mistake, Esc back to the game, [ and ] a game, F flips.",
            )}
          </span>
        </p>
        {coach?.settings}
      </>
    );
  }

  const ways = mainLine[ply - 1]?.children.map(({ line }, index) => {
    const enter = (): void => walk.select([...mainPath(ply - 1), index]);
    return (
      line &&
      !(line === "better" && coach?.isSecret(node)) && (
        <Button isPrimary={walk.node.line === line} onClick={enter}>
          {lineLabel(line)}
        </Button>
      )
    );
  });

  const { one, tone } = kinds()[judgement.kind];
  return (
    <>
      <div class="row">
        <b class={`grow ${tone}`}>
          {moveName({ ...node, mark: judgement.mark })} {one}
        </b>
        <span class="row">
          {coach?.offers}
          {ways}
        </span>
      </div>
      <p>
        {expectedResultOf(moverInto(node))}: {changeOf(judgement)}.{" "}
        {judgement.explanation && said(judgement.explanation)}
      </p>
    </>
  );
}

/** A game's turning points, and each side's count of them. */
function Summary(
  props: PartProps & Pick<Props, "game" | "coach"> & { review: Review },
): JSX.Element {
  const { game, review, mainLine, walk, coach } = props;
  const tallies = talliesOf(review);
  const points = mainLine.flatMap((node, ply) => {
    const { judgement } = node;
    if (!isError(judgement)) return [];
    const { one, tone } = kinds()[judgement.kind];
    return (
      <button
        class="pressable"
        aria-current={ply === plyAt(walk.path) ? "step" : undefined}
        onClick={() => walk.select(mainPath(ply))}
      >
        <b class={tone}>{moveName({ ...node, mark: judgement.mark })}</b>
        <span>{one}</span>
        <small class="muted small">{sideExpects(moverInto(node), changeOf(judgement))}</small>
      </button>
    );
  });
  return (
    <div class="summary card">
      <div class="turning-points" role="group" aria-label={_("Turning points")}>
        {points}
        {points.length === 0 && (
          <p class="padded">{_("Neither player made a mistake that the engine could find.")}</p>
        )}
      </div>
      <div class="padded stack">
        {points.length > 0 && coach?.homework}
        <TallyTable
          players={sidesInOrder().map((side) => [{ game, tally: tallies[side], side }])}
        />
      </div>
    </div>
  );
}

interface Props {
  readonly game: Heading;
  readonly walk: Walk;
  readonly heading: ComponentChildren;
  readonly coach?: Coach | undefined;
  /** Above the moves. */
  readonly actions?: ComponentChildren;
  /** Under them. */
  readonly children?: ComponentChildren;
}

export function GameView({ game, walk, heading, coach, actions, children }: Props): JSX.Element {
  const { root, path, node, select } = walk;
  const [mainLine, review] = useMemo(() => [mainLineOf(root), reviewOf(root)] as const, [root]);
  const ply = plyAt(path);
  const outlook = outlookAt(node, mainLine[ply]) ?? coach?.outlook;
  const isAdvised = forkOf(path) < 0 && !coach?.isSecret(node);
  const arrows = adviceArrows(isAdvised ? node.judgement?.better?.[0] : null);
  const { view } = address.value.parameters;
  const selectPly = (to: number): void => select(mainPath(to));

  const errors = mainLine.flatMap(({ judgement }, at) => (isError(judgement) ? at : []));
  const next = errors.find((at) => at > ply);
  const previous = errors.findLast((at) => at < ply);
  const toNext = next !== undefined && (() => selectPly(next));
  const toPrevious = previous !== undefined && (() => selectPly(previous));
  useKeys({ KeyN: toNext, KeyP: toPrevious });

  return (
    <BoardLayout
      above={heading}
      board={<Board {...walk} arrows={arrows} {...coach?.board} />}
      gauge={review && <Gauge expected={outlook?.expected} isFlipped={walk.isFlipped} />}
      controls={<Steps {...walk} />}
    >
      {review && (
        <div class="findings card">
          <div class="judgement" aria-live="polite">
            {coach?.trial ?? <Verdict {...{ walk, mainLine, coach }} />}
          </div>
          <Graph {...{ review, mainLine, ply, outlook }} onSelect={selectPly} />
          <OutlookLine outlook={outlook} />
        </div>
      )}
      {actions}
      {review && (
        <div class="views bar">
          <Choice
            label={pgettext("noun", "View")}
            hidesLabel
            options={[
              [undefined, _("Moves")],
              ["summary", _("Summary")],
            ]}
            value={view}
            onChange={(chosen) => amend({ view: chosen })}
          />
          <IconButton icon="previous" label={_("Previous mistake")} onClick={toPrevious} />
          <span aria-hidden="true">{_("Mistakes")}</span>
          <IconButton icon="next" label={_("Next mistake")} onClick={toNext} />
        </div>
      )}
      {review && view === "summary" ? (
        <Summary {...{ game, review, mainLine, walk, coach }} />
      ) : (
        <MoveList {...walk} result={resultOf(game)} isSecret={coach?.isSecret} />
      )}
      {children}
    </BoardLayout>
  );
}
