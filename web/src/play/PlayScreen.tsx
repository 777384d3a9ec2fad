import "./play.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { openInAnalysis } from "../analyse/analyses";
import { BoardLayout } from "../board/BoardLayout";
import { sideName } from "../board/names";
import { isBoardFlipped } from "../board/flip";
import { opponentOf } from "../board/placement";
import { rules } from "../core/api";
import { MoveInput } from "../moves/MoveInput";
import { PlayableBoard } from "../moves/PlayableBoard";
import { openInReview } from "../review/files";
import { ShareDialog } from "../share/ShareDialog";
import { address, amend } from "../shell/address";
import type { Screen } from "../shell/Shell";
import { SavedList } from "../storage/SavedList";
import { MoveList } from "../tree/MoveList";
import { pathAt, placeOf } from "../tree/place";
import { Steps } from "../tree/Steps";
import { lineEnd, lineOf, nodeAt, type Path } from "../tree/tree";
import { Button, IconButton, Tool } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useKeys } from "../ui/keys";
import { UndoBar } from "../ui/UndoBar";
import { _, ngettext, pgettext } from "../words/gettext";
import { fenOf, moverOf, type PlayedGame } from "./game";
import { games, startGame } from "./games";
import { NewGameDialog } from "./NewGameDialog";
import { PlayerBar } from "./PlayerBar";
import { PracticeVerdict } from "./PracticeVerdict";
import { endingText, levelText, recordOfGame } from "./record";
import { useSession, type Session } from "./session";

function statusText(game: PlayedGame): string {
  if (game.ending) return endingText(game);
  if (game.isPaused) return _("The game is paused.");
  return moverOf(game) === game.side ? _("Your move") : _("Ganymede is thinking…");
}

function describe(game: PlayedGame): { title: string; detail: string; fen: string } {
  return {
    title: `${sideName(game.side)} · ${levelText(game)}`,
    detail: game.ending
      ? endingText(game)
      : ngettext("Unfinished, {n} move", "Unfinished, {n} moves", Math.ceil(game.moves.length / 2)),
    fen: fenOf(game),
  };
}

function Tools({ session }: { session: Session }): JSX.Element {
  const { game } = session;
  useKeys({ KeyH: session.askHint, KeyU: session.takeBack, KeyP: session.switchPause });
  return (
    <div class="toolbar">
      {!game.ending && <Tool icon="hint" label={_("Hint")} onClick={session.askHint} />}
      <Tool icon="undo" label={_("Take back")} onClick={session.takeBack} />
      {game.ending ? (
        <>
          <Tool icon="play" label={_("Play again")} onClick={() => startGame(game)} />
          <Tool icon="chart" label={_("Review")} onClick={() => openInReview(recordOfGame(game))} />
          <Tool
            icon="search"
            label={_("Analyse")}
            onClick={() => openInAnalysis(recordOfGame(game), [], game.side === "black")}
          />
        </>
      ) : (
        <>
          <Tool icon="draw" label={_("Offer a draw")} onClick={session.offerDraw} />
          <Tool
            icon={game.isPaused ? "play" : "pause"}
            label={game.isPaused ? _("Resume") : _("Pause")}
            onClick={session.switchPause}
          />
          <Tool icon="flag" label={_("Resign")} onClick={session.resign} />
        </>
      )}
    </div>
  );
}

function PlayView(): JSX.Element {
  const session = useSession();
  const { game, hint } = session;
  const [dialog, setDialog] = useState<"new" | "games" | "share" | null>(null);
  const close = (): void => setDialog(null);

  const { at } = address.value.parameters;
  const root = useMemo(
    () => lineOf(game.start, rules.variant.firstSide, game.moves),
    [game.start, game.moves],
  );
  const path = at === undefined ? lineEnd(root, []) : pathAt(root, at);
  const node = nodeAt(root, path);
  const isLatest = path.length === game.moves.length;
  const select = (to: Path): void =>
    amend({ at: to.length === game.moves.length ? undefined : placeOf(to) });
  const bottom = isBoardFlipped() ? opponentOf(game.side) : game.side;
  const isFlipped = bottom === "black";

  return (
    <BoardLayout
      above={<PlayerBar game={game} side={opponentOf(bottom)} />}
      below={<PlayerBar game={game} side={bottom} />}
      board={
        <PlayableBoard
          key={game.begun}
          fen={node.fen}
          lastMove={node.move}
          isFlipped={isFlipped}
          arrows={hint && isLatest ? [{ path: hint.path, colour: "green" }] : []}
          onMove={isLatest ? session.play : null}
        >
          {game.isPaused && isLatest && (
            <div class="pause-cover">
              <Button look="primary" icon="play" onClick={() => session.switchPause?.()}>
                {_("Resume the game")}
              </Button>
            </div>
          )}
        </PlayableBoard>
      }
      controls={
        <div class="card">
          <div class={`game-status ${game.ending ? "over" : ""}`} role="status">
            <b>
              {isLatest || game.ending
                ? statusText(game)
                : _("You are looking at an earlier move.")}
            </b>
            {game.isPractice && !game.ending && <PracticeVerdict key={game.begun} game={game} />}
          </div>
          <Tools session={session} />
          <Steps root={root} path={path} onSelect={select} />
        </div>
      }
    >
      <div class="row game-menu">
        <Button look="primary" icon="plus" onClick={() => setDialog("new")}>
          {_("New game")}
        </Button>
        <Button icon="list" onClick={() => setDialog("games")}>
          {_("My games")}
        </Button>
        <IconButton icon="share" label={_("Share")} onClick={() => setDialog("share")} />
      </div>
      <MoveList root={root} path={path} onSelect={select}>
        {game.moves.length === 0 && (
          <p class="list-note">{_("Drag a piece, or tap it and then its square.")}</p>
        )}
      </MoveList>
      <UndoBar place={session.takeBacks} />
      <MoveInput
        fen={fenOf(game)}
        onMove={(move) => session.play?.(move)}
        hindrance={session.play ? null : statusText(game)}
      />
      {dialog === "new" && <NewGameDialog onClose={close} />}
      {dialog === "games" && (
        <Dialog title={_("My games")} onClose={close}>
          <SavedList shelf={games} screen="play" describe={describe} onOpen={close} />
        </Dialog>
      )}
      {dialog === "share" && (
        <ShareDialog
          fen={node.fen}
          isFlipped={isFlipped}
          record={recordOfGame(game)}
          onClose={close}
        />
      )}
    </BoardLayout>
  );
}

export const playScreen: Screen = {
  name: "play",
  title: () => pgettext("screen", "Play"),
  View: PlayView,
};
