import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sideName } from "../board/names";
import { PieceIcon } from "../board/Piece";
import { placementOf, sideOf } from "../board/placement";
import type { Side } from "../core/api";
import { _ } from "../words/gettext";
import { fenOf, isInPlay, moverOf, type PlayedGame, viewOf } from "./game";
import { levelText } from "./record";

interface Props {
  readonly game: PlayedGame;
  readonly side: Side;
}

const SHORT_MILLIS = 10_000;

/** "4:59", and with tenths when time is short. */
function clockText(millis: number): string {
  const seconds = Math.floor(millis / 1000);
  const tenths = millis < SHORT_MILLIS ? `.${Math.floor(millis / 100) % 10}` : "";
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}${tenths}`;
}

function Clock({ game, side }: Props): JSX.Element {
  const [, setTick] = useState(0);
  const { clocks, isTicking } = viewOf(game);
  const isRunning = isTicking && moverOf(game) === side;
  useEffect(() => {
    const ticker = isRunning ? window.setInterval(() => setTick(Date.now()), 100) : undefined;
    return () => clearInterval(ticker);
  }, [isRunning]);
  const left = clocks[side];
  return (
    <span
      role="timer"
      aria-label={`${_("Clock")}: ${sideName(side)}`}
      class={`clock ${isRunning ? "running" : ""} ${left < SHORT_MILLIS ? "short" : ""}`}
    >
      {clockText(left)}
    </span>
  );
}

export function PlayerBar({ game, side }: Props): JSX.Element {
  const pieces = [...placementOf(fenOf(game)).values()];
  const lead = pieces.reduce((sum, piece) => sum + (sideOf(piece) === side ? 1 : -1), 0);
  const isPerson = side === game.side;
  return (
    <div class={`player-bar ${isInPlay(game) && moverOf(game) === side ? "to-move" : ""}`}>
      <PieceIcon piece={side === "white" ? "w" : "b"} />
      <p>
        <span class="unseen">{sideName(side)}: </span>
        <b>{isPerson ? _("You") : "Ganymede"}</b>{" "}
        <span class="muted">
          {!isPerson && levelText(game)}{" "}
          {lead > 0 && <span title={_("Pieces ahead")}>+{lead}</span>}
        </span>
      </p>
      {game.control && <Clock game={game} side={side} />}
    </div>
  );
}
