import type { Ending, Side } from "../core/types";
import { translated } from "../words/language";

interface MoveWords {
  typeMove: string;
  example: string;
  rules: Record<Ending["reason"], string>;
  /** Where it is the winner who cannot move. */
  giveawayRules: Partial<MoveWords["rules"]>;
  wins: Record<Side, string>;
  draw: string;
}

export const words = translated<MoveWords>(
  {
    typeMove: "Type a move",
    example: "Type a move, such as",
    rules: {
      no_pieces: "the opponent has no pieces left",
      no_move: "the opponent has no move",
      repetition: "threefold repetition",
      king_moves: "15 moves of kings only",
      three_kings: "15 moves of three kings against one",
      small_ending: "30 moves without a capture or a crowning",
      large_ending: "60 moves without a capture or a crowning",
      long_diagonal: "5 moves against a king on the long diagonal",
      lone_king: "5 moves against a lone king",
      twenty_king_moves: "20 moves of kings only",
      long_king_moves: "30 moves of kings only",
      thirteen_count: "13 moves of one king against three",
    },
    giveawayRules: {
      no_pieces: "all pieces are given away",
      no_move: "no piece that is left can move",
    },
    wins: { white: "White wins", black: "Black wins" },
    draw: "Draw",
  },
  {
    typeMove: "Введите ход",
    example: "Введите ход, например",
    rules: {
      no_pieces: "у соперника не осталось шашек",
      no_move: "у соперника нет ходов",
      repetition: "троекратное повторение позиции",
      king_moves: "15 ходов одними дамками",
      three_kings: "15 ходов трёх дамок против одной",
      small_ending: "30 ходов без взятий и превращений",
      large_ending: "60 ходов без взятий и превращений",
      long_diagonal: "5 ходов против дамки на большой дороге",
      lone_king: "5 ходов против одинокой дамки",
      twenty_king_moves: "20 ходов одними дамками",
      long_king_moves: "30 ходов одними дамками",
      thirteen_count: "13 ходов одной дамки против трёх",
    },
    giveawayRules: { no_pieces: "все шашки отданы", no_move: "оставшиеся шашки заперты" },
    wins: { white: "Белые выигрывают", black: "Чёрные выигрывают" },
    draw: "Ничья",
  },
);
