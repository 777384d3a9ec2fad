import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Board, type BoardProps } from "../board/Board";
import { type Fen, type Move, rules } from "../core/api";
import { dismiss, tell } from "../shell/messages";

/** Says why the move cannot be made. */
export function explainRefusal(fen: Fen, attempt: string): void {
  tell(() => {
    const move = rules.enteredMove(fen, attempt);
    return move.ok ? "" : move.error;
  });
}

interface Props extends Omit<BoardProps, "routes" | "shorterPaths" | "onMove" | "onRefused"> {
  /** Null while no move may be made. */
  readonly onMove: ((move: Move) => void) | null;
}

/** A board with the core's rules, which says why it refuses a move. */
export function PlayableBoard({ onMove, ...board }: Props): JSX.Element {
  const routes = useMemo(() => rules.legalMoves(board.fen), [board.fen]);
  const shorterPaths = useMemo(() => rules.shorterPaths(board.fen), [board.fen]);

  function play(move: Move): void {
    dismiss();
    onMove?.(move);
  }

  // The core also reads a route of which some landings are left out.
  function explain(attempt: string): void {
    const move = rules.enteredMove(board.fen, attempt);
    if (move.ok) play(move.value);
    else explainRefusal(board.fen, attempt);
  }

  return (
    <Board
      {...board}
      routes={onMove ? routes : []}
      shorterPaths={shorterPaths}
      onMove={play}
      onRefused={explain}
    />
  );
}
