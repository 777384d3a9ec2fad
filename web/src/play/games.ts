// The games that the browser keeps, and the way into a new one.
import { turnOf } from "../board/placement";
import { core, type Fen, type MoveText, rules } from "../core/api";
import { go } from "../shell/address";
import { newId, shelf } from "../storage/shelf";
import { deletionsAt } from "../ui/undo";
import { coreGame, coreWith, FULL_STRENGTH, newGame, type PlayedGame, type Terms } from "./game";

type StoredGame = Omit<PlayedGame, "moves"> & { readonly moves: readonly MoveText[] };

export const games = shelf<PlayedGame, StoredGame>("game", {
  version: 1,
  pack: (game) => ({ ...game, ...coreGame(game) }),
  unpack(stored) {
    const game = { ...stored, moves: core.rules_replay(stored) };
    coreWith(game); // it throws if the rest is damaged
    return game;
  },
});

/** Where the moves taken back in a game wait for an undo. */
export const takeBacksOf = (id: string | undefined): string => `game ${id ?? ""}`;

/** Whether the game holds nothing that the next one would lack. */
function isBlank(id: string, next: Terms): boolean {
  const game = games.get(id);
  return (
    game?.moves.length === 0 &&
    !game.ending &&
    deletionsAt(takeBacksOf(id)).length === 0 &&
    [rules.start, next.start].includes(game.start)
  );
}

export function startGame(terms: Terms): void {
  const last = games.entries()[0]?.id;
  if (last !== undefined && isBlank(last, terms)) games.remove(last);
  const id = newId();
  games.put(id, newGame(terms));
  go("play", { id });
}

/** The person takes the side to move. */
export function startPractice(start: Fen): void {
  startGame({ start, side: turnOf(start), level: FULL_STRENGTH, control: null, isPractice: true });
}
