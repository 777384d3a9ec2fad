// The open game: what the person may do in it, the engine's replies, and the watch on the clock.
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { opponentOf } from "../board/placement";
import { travelMillis } from "../board/travel";
import { engine } from "../core";
import type { Limits, Move } from "../core/types";
import { RESULTS } from "../moves/outcome";
import { announce, dismiss, tell } from "../shell/messages";
import { useOpenDocument, type OpenDocument } from "../storage/open-document";
import { useJob } from "../ui/job";
import { _ } from "../words/gettext";
import {
  charged,
  coreGame,
  decided,
  isClockRunning,
  isInPlay,
  moverOf,
  newGame,
  takenBack,
  timeLeft,
  withMove,
  withPause,
  type PlayedGame,
} from "./game";
import { games, takeBacksOf } from "./games";
import { isAway } from "./presence";
import { takeBack } from "./take-back";
import { usualTerms } from "./terms";

const REPLY_MILLIS = 1000;
const HINT_MILLIS = 500;
/** An instant reply is easy to miss. */
const BREATH_MILLIS = 350;

/** An action is null while it is not allowed. */
type Action = (() => void) | null;

export interface Session {
  readonly game: PlayedGame;
  readonly hint: Move | null;
  readonly play: ((move: Move) => void) | null;
  readonly askHint: Action;
  readonly takeBack: Action;
  /** The place for an `UndoBar`. */
  readonly takeBacks: string;
  readonly offerDraw: Action;
  readonly switchPause: Action;
  readonly resign: Action;
}

async function replyTo(game: PlayedGame, signal: AbortSignal): Promise<Move | undefined> {
  const remaining = timeLeft(game, moverOf(game), Date.now());
  const limits: Limits = game.control
    ? {
        clock: { remaining, increment: game.control.increment },
        ...(!isClockRunning(game) && { millis: REPLY_MILLIS }),
      }
    : { millis: REPLY_MILLIS };
  const shown = travelMillis(game.moves.at(-1)?.captured.length ?? 0) + BREATH_MILLIS;
  const [report] = await Promise.all([
    engine.play(coreGame(game), game.level, limits, signal),
    new Promise((done) =>
      setTimeout(done, game.control ? Math.min(shown, remaining / 100) : shown),
    ),
  ]);
  return report?.lines[0]?.moves[0];
}

function useReplies({ document: game, latest, save }: OpenDocument<PlayedGame>): void {
  // A reply would start the person's clock.
  const mustWait = game.control !== null && isAway.value;
  useJob(
    async (signal) => {
      if (mustWait || !isInPlay(game) || moverOf(game) === game.side) return;
      const move = await replyTo(game, signal);
      // Another tab may have answered first.
      if (move && !signal.aborted && latest() === game) save(withMove(game, move, Date.now()));
    },
    [game, mustWait],
  );
}

/** No game is lost on time while nobody looks at it: leaving it in any way pauses it. */
function useClockWatch({ id, document: game, latest, save }: OpenDocument<PlayedGame>): void {
  useEffect(() => {
    if (!isClockRunning(game)) return;
    const left = timeLeft(game, moverOf(game), Date.now());
    const flag = setTimeout(() => save(charged(latest(), Date.now())), left + 1);
    return () => clearTimeout(flag);
  }, [game]);

  useLayoutEffect(() => {
    // A clock found running was left by a crash or is another tab's, so its turn is not charged.
    if (isClockRunning(game)) save({ ...game, isPaused: true });
    const pause = (): void => {
      if (isClockRunning(latest())) save(withPause(latest(), true, Date.now()));
    };
    addEventListener("pagehide", pause);
    const unsubscribe = isAway.subscribe((away) => away && pause());
    return () => {
      removeEventListener("pagehide", pause);
      unsubscribe();
      pause();
    };
  }, [id]);
}

export function useSession(): Session {
  const blank = useMemo(() => newGame(usualTerms(), Date.now()), []);
  const open = useOpenDocument(games, blank, (last) => !last.ending);
  const game = open.document;
  function change(next: PlayedGame): void {
    dismiss();
    open.save(next, { at: undefined });
  }
  useReplies(open);
  useClockWatch(open);

  const [hint, setHint] = useState<{ game: PlayedGame; move: Move } | null>(null);
  const question = useRef<AbortController | null>(null);
  useLayoutEffect(() => () => question.current?.abort(), [game]);
  function ask(): AbortSignal {
    question.current?.abort();
    return (question.current = new AbortController()).signal;
  }

  async function askHint(): Promise<void> {
    const report = await engine.analyse(
      coreGame(game),
      1,
      { millis: HINT_MILLIS },
      undefined,
      ask(),
    );
    const move = report?.lines[0]?.moves[0];
    if (!move) return;
    setHint({ game, move });
    announce(_("Hint: {move}", { move: move.text }));
  }

  async function offerDraw(): Promise<void> {
    const isAgreed = await engine.offerDraw(coreGame(game), opponentOf(game.side), ask());
    if (isAgreed) change(decided(game, { result: RESULTS.draw, reason: "agreed" }, Date.now()));
    else if (isAgreed === false) tell(_("Ganymede declines the draw."));
  }

  function resign(): void {
    const result = RESULTS[opponentOf(game.side)];
    change(decided(game, { result, reason: "resigned" }, Date.now()));
  }

  const isOwnTurn = isInPlay(game) && moverOf(game) === game.side;
  return {
    game,
    hint: hint?.game === game ? hint.move : null,
    play: isOwnTurn ? (move) => change(withMove(game, move, Date.now())) : null,
    askHint: isOwnTurn ? () => void askHint() : null,
    takeBack: takenBack(game, 0) && (() => takeBack(open)),
    takeBacks: takeBacksOf(open.id),
    offerDraw: isOwnTurn ? () => void offerDraw() : null,
    switchPause: game.ending ? null : () => change(withPause(game, !game.isPaused, Date.now())),
    resign: game.ending ? null : resign,
  };
}
