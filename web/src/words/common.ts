// Words that more than one screen needs.
import { translated } from "./language";

export const common = translated(
  {
    white: "White",
    black: "Black",
    toMove: { white: "White to move", black: "Black to move" },
    share: "Share",
    undo: "Undo",
    deleted: (name: string) => `Deleted: ${name}`,
    andMore: (count: number) => `(and ${count} more)`,
    close: "Close",
    flip: "Flip the board",
  },
  {
    white: "Белые",
    black: "Чёрные",
    toMove: { white: "Ход белых", black: "Ход чёрных" },
    share: "Поделиться",
    undo: "Вернуть",
    deleted: (name) => `Удалено: ${name}`,
    andMore: (count) => `(и ещё ${count})`,
    close: "Закрыть",
    flip: "Перевернуть доску",
  },
);
