// Rules and notation, by the instance of the core on the page's own thread.
import type {
  Calls,
  Ending,
  Fen,
  GameRecord,
  Item,
  Move,
  ParsedPosition,
  Route,
  Variant,
} from "../../../build/wasm/interface";
import { attempt, type Result } from "./wasm";

/** Every call of web/core/interface.def. Each answers at once, and throws if it is refused. */
export let core: Calls;

export function setCore(loaded: Calls): void {
  core = loaded;
}

function sendItem(item: Item): void {
  if (item.kind === "move") core.record_move(item.move.text, item.mark);
  else if (item.kind === "glyph") core.record_glyph(item.glyph);
  else if (item.kind === "setup") core.record_setup(item.fen);
  else if ("text" in item) core.record_text(item.kind === "remark", item.text);
  else {
    core.record_open(item.kind === "continuation");
    item.items.forEach(sendItem);
    core.record_close();
  }
}

/** The usual calls. Those that take what a user gave say why they refuse it. */
export const rules = {
  /** The game that this page plays. */
  get variant(): Variant {
    return core.rules_own_variant();
  },

  get start(): Fen {
    return rules.variant.start;
  },

  /** A FEN or a Kallisto string, as people type them. A man on its last rank becomes a king. */
  parsePosition: (text: string): Result<ParsedPosition> =>
    attempt(() => core.rules_parse_position(text)),

  /** Every route of every legal move. */
  legalMoves: (fen: Fen): readonly Move[] => core.rules_legal_moves(fen),

  /** Those of the captures that are illegal only because another takes more. */
  shorterPaths: (fen: Fen): readonly Route[] => core.rules_shorter_paths(fen),

  /** A move that the user is making. The error says why not: ask "c3-e5" for a wrong drag. */
  enteredMove: (fen: Fen, text: string): Result<Move> =>
    attempt(() => core.rules_parse_move(fen, text, true)),

  /** Such as "White wins: Black resigned". */
  endingText: ({ result, reason }: Ending): string => core.live_ending_text(result, reason),

  /** The first game of a text. */
  readPdn: (text: string): Result<GameRecord> => attempt(() => core.read_first_game(text)),

  /** Of a move it reads only the text. */
  writePdn: (record: GameRecord): Result<string> =>
    attempt(() => {
      core.record_begin(record.start, record.firstNumber, record.result);
      record.tags.forEach(([name, value]) => core.record_tag(name, value));
      record.items.forEach(sendItem);
      return core.record_write();
    }),
};
