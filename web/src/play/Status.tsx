// How the game stands, in words and at its end in a sound.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { turnText } from "../board/placement";
import { sound } from "../board/sound";
import { type Side, variant } from "../core/api";
import { endingText } from "../game/labels";
import { LearnInvitation } from "../learn/Invitation";
import { _ } from "../words";
import { isOfMoves } from "./ballots";
import { moverOf, type Play, winnerOf } from "./game";
import { PracticeVerdict } from "./PracticeVerdict";
import type { Table } from "./table";
import { billingOf, isEngine } from "./terms";

export function statusText(play: Play): string {
  const mover = moverOf(play);
  if (play.ending) return endingText(play.ending);
  if (!mover) return _("The game is paused.");
  if (!play.side) return turnText(mover);
  return mover === play.side ? _("Your move") : _("Ganymede is thinking…");
}

const ballotText = (code: string): string =>
  isOfMoves(code) ? _("Ballot {code}", { code }) : _("Ballot № {code}", { code });

/** Where the ending's own words, which know only White and Black, do not say it. */
function headline({ game, play }: Table, winner: Side): string | undefined {
  if (play.side) return winner === play.side ? _("You won") : _("You lost");
  const name = billingOf(game.tags)[winner];
  return name && _("{name} wins", { name });
}

function useEndSound(play: Play): void {
  const hadEnded = useRef(play.ending !== null);
  useLayoutEffect(() => {
    const winner = winnerOf(play);
    if (play.ending && !hadEnded.current) {
      sound(!winner ? "draw" : isEngine(play, winner) ? "loss" : "win");
    }
    hadEnded.current = play.ending !== null;
  }, [play]);
}

export function Status({ table, isLatest }: { table: Table; isLatest: boolean }): JSX.Element {
  const { play } = table;
  useEndSound(play);
  const winner = winnerOf(play);
  const title = winner && headline(table, winner);
  const text =
    isLatest || play.ending ? statusText(play) : _("You are looking at an earlier move.");
  const { ballot } = billingOf(table.game.tags);
  return (
    <div class={`game-status ${play.ending ? "over" : ""}`}>
      <div role="status">
        <b>{title ?? text}</b>
        {title && <p>{text}</p>}
        {play.isPractice && !play.ending && play.side && (
          <PracticeVerdict play={play} side={play.side} />
        )}
      </div>
      {variant().noMoveWins && !play.ending && (
        <p class="muted small">{_("To win, be left with no piece or no move.")}</p>
      )}
      {table.id === undefined && <LearnInvitation />}
      {ballot && <p class="muted small clipped">{ballotText(ballot)}</p>}
    </div>
  );
}
