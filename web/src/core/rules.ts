// Rules and notation, by an instance of the core on the page's own thread.
import { recordCalls } from "./record";
import type { Ending, Fen, Game, GameRecord, Move, Result, Square, Words } from "./types";
import { type Call, type Core, valueOf } from "./wasm";

/** Each call answers at once. One that gives no Result throws for a FEN or game that is not sound. */
export class Rules {
  /** For modules that add calls of their own. */
  core!: Core;

  get version(): string {
    return this.ask("rules_version");
  }

  get start(): Fen {
    return this.ask("rules_start");
  }

  /** A FEN or a Kallisto string, as people type them. A man on its last rank becomes a king. */
  parsePosition(text: string): Result<{ fen: Fen; warnings: Words | null }> {
    return this.core.run([["rules_parse_position", text]]);
  }

  /** Every route of every legal move. */
  legalMoves(fen: Fen): readonly Move[] {
    return this.ask("rules_legal_moves", fen);
  }

  /** Those of the captures that are illegal only because another takes more. */
  shorterPaths(fen: Fen): readonly (readonly Square[])[] {
    return this.ask("rules_shorter_paths", fen);
  }

  /** A move that the user is making. The error says why not: ask "c3-e5" for a wrong drag. */
  enteredMove(fen: Fen, text: string): Result<Move> {
    return this.core.run([["rules_parse_move", fen, text, true]]);
  }

  /** A recorded move in any usual form. */
  parseMove(fen: Fen, text: string): Result<Move> {
    return this.core.run([["rules_parse_move", fen, text, false]]);
  }

  /** For a game from a link or from storage, which may not be sound. */
  replay(game: Game): Result<readonly Move[]> {
    const start = this.parsePosition(game.start);
    if (!start.ok) {
      return start;
    }
    const moves: Move[] = [];
    for (const text of game.moves) {
      const move = this.parseMove(moves.at(-1)?.fen ?? start.value.fen, text);
      if (!move.ok) {
        return move;
      }
      moves.push(move.value);
    }
    return { ok: true, value: moves };
  }

  /** Null while the game goes on. */
  referee(game: Game): Ending | null {
    return this.ask("rules_referee", game.start, game.moves.join(" "));
  }

  /** The first game of a text. */
  readPdn(text: string): Result<GameRecord> {
    return this.core.run([["read_first_game", text]]);
  }

  /** Of a move it reads only the text. */
  writePdn(record: GameRecord): Result<string> {
    return this.core.run([...recordCalls(record), ["record_write"]]);
  }

  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- C gives the shape
  private ask<T>(...call: Call): T {
    return valueOf(this.core.run<T>([call]));
  }
}
