// The open game: what the person may do in it, the engine's replies, and the watch on the clock.
import { computed, signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { opponentOf } from "../board/placement";
import { travelMillis } from "../board/travel";
import { engine, type Move } from "../core/api";
import { announce, dismiss, tell } from "../shell/messages";
import { useOpenDocument, type OpenDocument } from "../storage/open-document";
import { isDialogOpen } from "../ui/Dialog";
import { useJob } from "../ui/job";
import { _ } from "../words/gettext";
import {
  charged,
  CHILD_LEVEL,
  coreGame,
  drawn,
  isInPlay,
  moverOf,
  newGame,
  resigned,
  viewOf,
  withMove,
  withPause,
  type PlayedGame,
} from "./game";
import { games, takeBacksOf } from "./games";
import { takeBack } from "./take-back";
import { usualTerms } from "./terms";

const REPLY_MILLIS = 1000;
const HINT_MILLIS = 500;
/** An instant reply is easy to miss. */
const BREATH_MILLIS = 350;

const isHidden = signal(document.hidden);
document.addEventListener("visibilitychange", () => (isHidden.value = document.hidden));

/** Whether the person cannot see the board, or cannot reach it. */
const isAway = computed(() => isHidden.value || isDialogOpen.value);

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

async function replyTo(game: PlayedGame, signal: AbortSignal): Promise<Move | null> {
  const { level, control } = game;
  const { clocks, isTicking } = viewOf(game);
  const remaining = control ? clocks[moverOf(game)] : -1;
  const millis = isTicking ? 0 : REPLY_MILLIS;
  const isChild = level === CHILD_LEVEL;
  const shown = travelMillis(game.moves.at(-1)?.captured.length ?? 0) + BREATH_MILLIS;
  const [move] = await Promise.all([
    engine.run(
      "search_play",
      [coreGame(game), isChild, isChild ? 0 : level, millis, remaining, control?.increment ?? 0],
      { signal },
    ),
    new Promise((done) => setTimeout(done, control ? Math.min(shown, remaining / 100) : shown)),
  ]);
  return move;
}

function useReplies({ document: game, latest, save }: OpenDocument<PlayedGame>): void {
  // A reply would start the person's clock.
  const mustWait = game.control !== null && isAway.value;
  useJob(
    async (signal) => {
      if (mustWait || !isInPlay(game) || moverOf(game) === game.side) return;
      const move = await replyTo(game, signal);
      // Another tab may have answered first.
      if (move && !signal.aborted && latest() === game) save(withMove(game, move));
    },
    [game, mustWait],
  );
}

/** No game is lost on time while nobody looks at it: leaving it in any way pauses it. */
function useClockWatch({ id, document: game, latest, save }: OpenDocument<PlayedGame>): void {
  useEffect(() => {
    const { clocks, isTicking } = viewOf(game);
    if (!isTicking) return;
    const flag = setTimeout(() => save(charged(latest())), clocks[moverOf(game)] + 1);
    return () => clearTimeout(flag);
  }, [game]);

  useLayoutEffect(() => {
    // A clock found running was left by a crash or is another tab's, so its turn is not charged.
    if (viewOf(game).isTicking) save({ ...game, isPaused: true });
    const pause = (): void => {
      if (viewOf(latest()).isTicking) save(withPause(latest(), true));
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
  const blank = useMemo(() => newGame(usualTerms()), []);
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
    const isAgreed = await engine.run(
      "search_offer_draw",
      [coreGame(game), opponentOf(game.side)],
      {
        signal: ask(),
      },
    );
    if (isAgreed) change(drawn(game));
    else if (isAgreed === false) tell(_("Ganymede declines the draw."));
  }

  const isOwnTurn = isInPlay(game) && moverOf(game) === game.side;
  return {
    game,
    hint: hint?.game === game ? hint.move : null,
    play: isOwnTurn ? (move) => change(withMove(game, move)) : null,
    askHint: isOwnTurn ? () => void askHint() : null,
    takeBack: viewOf(game).canTakeBack ? () => takeBack(open) : null,
    takeBacks: takeBacksOf(open.id),
    offerDraw: isOwnTurn ? () => void offerDraw() : null,
    switchPause: game.ending ? null : () => change(withPause(game, !game.isPaused)),
    resign: game.ending ? null : () => change(resigned(game)),
  };
}
