import "./play.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { adviceArrows } from "../board/Arrows";
import { Board, MoveInput } from "../board/Board";
import { BoardLayout } from "../board/BoardLayout";
import { type Move, variant } from "../core/api";
import { recordOfWhole, withMainLine } from "../game/game";
import { MoveList } from "../game/MoveList";
import { useOpenGame } from "../game/open";
import { forkOf, type Path } from "../game/tree";
import { facing, pathAt, placeOf, Steps, type Walk, walkOf } from "../game/walk";
import { ShareDialog } from "../share/ShareDialog";
import { address, amend, go, linkTo } from "../shell/address";
import { Button, IconButton } from "../ui/buttons";
import { showDialog } from "../ui/Dialog";
import { UndoBar } from "../ui/undo";
import { _ } from "../words";
import { chosenTerms, usualName } from "./choices";
import { useClockWatch } from "./clock";
import { lastFenOf, moverOf, newGame, type Play, playOf, withMove, withPause } from "./game";
import { NewGameDialog } from "./NewGameDialog";
import { useQuestions, useReplies } from "./opponent";
import { PlayerBar } from "./PlayerBar";
import { takeBacksOf } from "./starting";
import { Status, statusText } from "./Status";
import { act, type Table, tableOf } from "./table";
import { isEngine } from "./terms";
import { Tools } from "./Tools";

const isAtLastMove = ({ moves }: Play, path: Path): boolean =>
  path.length === moves.length && forkOf(path) < 0;

/** Unless the address names another move, it follows the game. The person is at the bottom. */
function useWalk({ game, play }: Table): Walk {
  const root = useMemo(() => withMainLine(game.root, play.moves), [game.root, play.moves]);
  return {
    ...walkOf(root, pathAt(root, address.value.parameters.at ?? `${play.moves.length}`)),
    select: (to) => amend({ at: isAtLastMove(play, to) ? undefined : placeOf(to) }),
    ...facing(play.side ?? undefined),
  };
}

function GameView({ table }: { table: Table }): JSX.Element {
  const { id, game, play } = table;
  useClockWatch(table);
  useReplies(table);
  const [hint, ask] = useQuestions(table);
  const walk = useWalk(table);
  const { node, isFlipped } = walk;
  const isLatest = isAtLastMove(play, walk.path);
  const mover = moverOf(play);
  const mayMove = mover !== null && !isEngine(play, mover);
  const makeMove = (move: Move): void => act(table, withMove(play, move));
  const share = (): void =>
    showDialog(<ShareDialog fen={node.fen} isFlipped={isFlipped} record={recordOfWhole(game)} />);

  return (
    <BoardLayout
      above={<PlayerBar table={table} side={isFlipped ? "white" : "black"} />}
      below={<PlayerBar table={table} side={isFlipped ? "black" : "white"} />}
      board={
        <Board
          key={play.begun}
          {...{ node, isFlipped }}
          arrows={isLatest ? adviceArrows(hint) : []}
          onMove={isLatest && mayMove ? makeMove : null}
          premover={isLatest && isEngine(play, mover) ? play.side : null}
        >
          {play.isPaused && isLatest && (
            <div class="pause-cover">
              <Button isPrimary icon="play" onClick={() => act(table, withPause(play, false))}>
                {_("Resume the game")}
              </Button>
            </div>
          )}
        </Board>
      }
      controls={
        <div class="card">
          <Status key={play.begun} table={table} isLatest={isLatest} />
          <Tools table={table} ask={ask} />
          <Steps {...walk} />
        </div>
      }
    >
      <div class="bar game-menu">
        <Button isPrimary icon="plus" onClick={() => showDialog(<NewGameDialog />)}>
          {_("New game")}
        </Button>
        <Button icon="list" onClick={() => go("library", { kind: "game" })}>
          {_("My games")}
        </Button>
        <IconButton icon="share" label={_("Share")} onClick={share} />
      </div>
      <MoveList
        {...walk}
        invitation={play.ending ? undefined : _("Drag a piece, or tap it and then its square.")}
      />
      <UndoBar place={takeBacksOf(id)} />
      <MoveInput
        fen={lastFenOf(play)}
        onMove={makeMove}
        hindrance={mayMove ? null : statusText(play)}
      />
    </BoardLayout>
  );
}

export function PlayScreen(): JSX.Element | null {
  const blank = useMemo(() => {
    // On the board that the page opens with, the first move is the person's.
    const { start, firstSide } = variant();
    return newGame(chosenTerms(start, firstSide), { [firstSide]: usualName() });
  }, []);
  const open = useOpenGame(
    blank,
    ({ isLive }) => !!isLive,
    ({ isLive }) => isLive === "playing",
  );
  const play = open && playOf(open.game);
  const hasNoPlay = open !== null && play === null;
  useLayoutEffect(() => {
    if (hasNoPlay) location.replace(linkTo("analyse", address.value.parameters));
  }, [hasNoPlay]);
  return open && play && <GameView table={tableOf(open, play)} />;
}
