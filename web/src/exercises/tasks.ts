// What the pupil is told of an exercise, which is no more than its check has found.
import { translated } from "../words/language";
import type { Exercise, Task } from "./exercise";

interface TaskWords {
  readonly ask: string;
  readonly howTo: string;
  /** For a last move that is not the solution's. */
  readonly ownFinish: string;
}

const words = translated<Record<Task, TaskWords>>(
  {
    "only-win": {
      ask: "Find the win.",
      howTo: "Just one move wins. Play it, and the defence replies.",
      ownFinish: "Your last move wins as well.",
    },
    win: {
      ask: "Find the win.",
      howTo: "More than one move may win. Play the solution's, and the defence replies.",
      ownFinish: "Your last move wins as well.",
    },
    "only-draw": {
      ask: "Find the draw.",
      howTo: "Just one move holds. Play it, and the other side replies.",
      ownFinish: "Your last move holds as well.",
    },
    unchecked: {
      ask: "Find the move.",
      howTo: "Play the solution's move, and the other side replies. It is not known to win.",
      ownFinish: "Your last move is no worse.",
    },
  },
  {
    "only-win": {
      ask: "Найдите выигрыш.",
      howTo: "Выигрывает только один ход. Сделайте его, и соперник ответит.",
      ownFinish: "Ваш последний ход тоже выигрывает.",
    },
    win: {
      ask: "Найдите выигрыш.",
      howTo: "Выигрывать может не один ход. Сделайте ход из решения, и соперник ответит.",
      ownFinish: "Ваш последний ход тоже выигрывает.",
    },
    "only-draw": {
      ask: "Найдите ничью.",
      howTo: "Спасает только один ход. Сделайте его, и соперник ответит.",
      ownFinish: "Ваш последний ход тоже спасает.",
    },
    unchecked: {
      ask: "Найдите ход.",
      howTo: "Сделайте ход из решения, и соперник ответит. Выигрыш не подтверждён.",
      ownFinish: "Ваш последний ход не хуже.",
    },
  },
);

export const taskWords = ({ task = "unchecked" }: Exercise): TaskWords => words()[task];
