// The values that cross between the page and the C core. All are plain JSON, fit to be stored.

/** "c3" */
export type Square = string;
export type Side = "white" | "black";
export type Language = "en" | "ru";

/** Something that the core has to say, in each language. */
export type Words = Readonly<Record<Language, string>>;
export type Result<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly error: Words };

/** "W:Wa1,Kc3:Bb6,d6". The core spells each position in one way. */
export type Fen = string;

/** "c3-d4" or "d4:b6", with the whole route where the ends alone would fit another move. */
export type MoveText = string;

/** One way of making a move. Routes with the same ends and victims are one move, with one text. */
export interface Move {
  readonly text: MoveText;
  /** The square left, and then each one landed on. */
  readonly path: readonly Square[];
  /** The piece taken by each jump, in order. */
  readonly captured: readonly Square[];
  /** The position that it leaves. */
  readonly fen: Fen;
}

/** A position with the past that the draw rules need. */
export interface Game {
  readonly start: Fen;
  readonly moves: readonly MoveText[];
}

export type GameResult = "1-0" | "1/2-1/2" | "0-1" | "0-0" | "*";

export interface Ending {
  readonly result: GameResult;
  readonly reason:
    | "no_pieces"
    | "no_move"
    | "repetition"
    | "king_moves"
    | "three_kings"
    | "small_ending"
    | "large_ending"
    | "long_diagonal"
    | "lone_king"
    | "long_king_moves"
    | "thirteen_count"
    | "twenty_king_moves";
}

// ---- PDN ----

/** As written: a variation stands in place of the move before it, and a continuation after it. */
export type Item =
  | { readonly kind: "move"; readonly move: Move; readonly mark: string }
  | { readonly kind: "comment" | "remark"; readonly text: string }
  | { readonly kind: "glyph"; readonly glyph: number }
  | { readonly kind: "setup"; readonly fen: Fen }
  | { readonly kind: "variation" | "continuation"; readonly items: readonly Item[] };

export type Tag = readonly [name: string, value: string];

/** All of one game of a PDN file. The FEN and Result tags are written from `start` and `result`. */
export interface GameRecord {
  readonly tags: readonly Tag[];
  readonly start: Fen;
  readonly firstNumber: number;
  readonly result: GameResult;
  readonly items: readonly Item[];
}

// ---- Searches ----

/** Who wins. */
export type Outcome = Side | "draw";

/** For White, whoever is to move. */
export interface Evaluation {
  /** An estimate, where a man is about 100. It means nothing beside a `proven` outcome. */
  readonly score: number;
  /** From 0 for a sure loss to 1000 for a sure win. */
  readonly expected: number;
  /** A win that comes too late for the draw rules is a draw. */
  readonly proven: Outcome | null;
  /** The winner but for the draw rules, if those come first or may do so. */
  readonly winsInTheory: Side | null;
  /** To the end of a proven win, if that is known. */
  readonly plies: number | null;
  /** To the next capture or crowning of a proven win, if the distances tell; or else 0. */
  readonly conversionPlies: number;
  /** The rule that draws a win in theory, or that the best line runs into. */
  readonly drawRule: Ending["reason"] | null;
}

export interface Line extends Evaluation {
  readonly moves: readonly Move[];
}

export interface Report {
  readonly depth: number;
  readonly nodes: number;
  readonly millis: number;
  readonly tableHits: number;
  /** Best first; none if there is no legal move. */
  readonly lines: readonly Line[];
}

/** Whichever comes first ends the search. With none, it goes on until it is stopped. */
export interface Limits {
  readonly millis?: number;
  readonly depth?: number;
  readonly nodes?: number;
  /** The mover's, in milliseconds. */
  readonly clock?: { readonly remaining: number; readonly increment: number };
}

export interface TableFolder {
  /** The most pieces in a sound file, or 0 if there is none. */
  readonly pieces: number;
  readonly summary: Words;
}
