// The buttons of a game, and the question that stands in their place before one ends it.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { sidesInOrder } from "../board/customs";
import { sideName } from "../board/placement";
import { useQuestionFocus } from "../board/question";
import { core, type Side } from "../core/api";
import { go } from "../shell/address";
import { Button, Tool } from "../ui/buttons";
import { useKeys } from "../ui/hooks";
import { _, pgettext } from "../words";
import { changed, moverOf, viewOf, winnerOf, withPause, withResignation } from "./game";
import type { Question } from "./opponent";
import { startGame } from "./starting";
import { act, type Table, takeBack } from "./table";
import { billingOf } from "./terms";

interface AskingProps {
  readonly question: string;
  readonly onCancel: () => void;
  /** The buttons that agree. */
  readonly children: ComponentChildren;
}

/** It is no dialog, since one would pause the clock. */
function Asking({ question, onCancel, children }: AskingProps): JSX.Element {
  const group = useQuestionFocus("button:last-child");
  return (
    <div
      ref={group}
      class="asking bar"
      role="group"
      aria-label={question}
      onKeyDown={(event) => event.key === "Escape" && onCancel()}
    >
      <b>{question}</b>
      {children}
      <Button onClick={onCancel}>{pgettext("to a question", "Cancel")}</Button>
    </div>
  );
}

type End = "resignation" | "draw";

function EndQuestion(props: { table: Table; end: End; close: () => void }): JSX.Element {
  const { table, end, close } = props;
  const { side } = table.play;
  const resign = (loser: Side) => (): void => act(table, withResignation(table.latest(), loser));
  const agree = (): void => act(table, changed(table.latest(), core.live_agree_draw));
  if (end === "draw" || side) {
    return (
      <Asking
        question={side ? _("Resign the game?") : _("Do both agree to a draw?")}
        onCancel={close}
      >
        <Button isPrimary onClick={side ? resign(side) : agree}>
          {_("Yes")}
        </Button>
      </Asking>
    );
  }
  return (
    <Asking question={_("Who resigns?")} onCancel={close}>
      {sidesInOrder().map((loser) => (
        <Button key={loser} isPrimary onClick={resign(loser)}>
          {sideName(loser)}
        </Button>
      ))}
    </Asking>
  );
}

/** Two people change sides. */
function playAgain({ game, play }: Table): void {
  const billing = billingOf(game.tags);
  startGame(play, play.side ? billing : { ...billing, white: billing.black, black: billing.white });
}

export function Tools(props: { table: Table; ask: (about: Question) => void }): JSX.Element {
  const { table, ask } = props;
  const { id, play } = table;
  const { side, ending, isPaused } = play;
  const [asked, setAsked] = useState<End | null>(null);
  useLayoutEffect(() => setAsked(null), [id, ending]);
  const isAsking = asked !== null && !ending;

  const isOwnTurn = side !== null && moverOf(play) === side;
  const hasEngineResigned = side && ending?.reason === "resigned" && winnerOf(play) === side;
  const askHint = isOwnTurn && (() => ask("hint"));
  const offerDraw = side ? isOwnTurn && (() => ask("draw")) : () => setAsked("draw");
  const undo = viewOf(play).canTakeBack && (() => takeBack(table));
  const switchPause = !ending && (() => act(table, withPause(play, !isPaused)));
  useKeys({ KeyH: askHint, KeyU: undo, KeyP: switchPause });
  return (
    <div class="game-tools">
      <div class={`toolbar ${isAsking ? "covered" : ""}`}>
        {!ending && side && <Tool icon="hint" label={_("Hint")} onClick={askHint} />}
        <Tool
          icon="undo"
          label={hasEngineResigned ? _("Play it out") : _("Take back")}
          onClick={undo}
        />
        {ending ? (
          <>
            <Tool icon="play" label={_("Play again")} onClick={() => playAgain(table)} />
            <Tool icon="chart" label={_("Review")} onClick={() => go("review", { id })} />
            <Tool icon="search" label={_("Analyse")} onClick={() => go("analyse", { id })} />
          </>
        ) : (
          <>
            <Tool icon="draw" label={_("Offer a draw")} onClick={offerDraw} />
            <Tool
              icon={isPaused ? "play" : "pause"}
              label={isPaused ? _("Resume") : _("Pause")}
              onClick={switchPause}
            />
            <Tool icon="flag" label={_("Resign")} onClick={() => setAsked("resignation")} />
          </>
        )}
      </div>
      {isAsking && <EndQuestion table={table} end={asked} close={() => setAsked(null)} />}
    </div>
  );
}
