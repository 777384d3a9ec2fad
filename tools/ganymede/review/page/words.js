const WORDS = {
  en: {
    title: "Game review", games: "Games", moves: "Moves", players: "Players", board: "Board",
    graph: "White's expected result", turningPoints: "Turning points",
    noTurningPoints: "Neither player made a mistake that the engine could find.",
    White: "White", Black: "Black", round: "round", start: "Start position", setup: "New position",
    first: "To the start", previous: "Back", next: "Forward", last: "To the end",
    flip: "Turn the board round",
    only: "Only move", inaccuracy: "Inaccuracy", mistake: "Mistake", missed: "Missed win",
    blunder: "Blunder", better: "Better", refutation: "Refutation", otherwise: "otherwise",
    proved: ["Black wins", "Draw", "White wins"],
    results: "Wins, draws, losses", choices: "Moves with a choice", cost: "Average loss per move",
    counts: {
      blunder: "Blunders", missed: "Missed wins", mistake: "Mistakes", inaccuracy: "Inaccuracies",
      only: "Only moves found",
    },
    help: "The expected result counts a win as 100% and a draw as 50%. Keys: ← → a move, " +
      "Home and End, N and P a turning point, [ and ] a game, F turns the board.",
  },
  ru: {
    title: "Разбор партий", games: "Партии", moves: "Ходы", players: "Игроки", board: "Доска",
    graph: "Ожидаемый результат белых", turningPoints: "Переломные моменты",
    noTurningPoints: "Движок не нашёл ошибок ни у одного из игроков.",
    White: "Белые", Black: "Чёрные", round: "тур", start: "Начальная позиция",
    setup: "Новая позиция",
    first: "В начало", previous: "Назад", next: "Вперёд", last: "В конец",
    flip: "Перевернуть доску",
    only: "Единственный ход", inaccuracy: "Неточность", mistake: "Ошибка",
    missed: "Упущен выигрыш", blunder: "Грубая ошибка", better: "Лучше",
    refutation: "Опровержение", otherwise: "иначе",
    proved: ["Выигрыш чёрных", "Ничья", "Выигрыш белых"],
    results: "Победы, ничьи, поражения", choices: "Ходы с выбором", cost: "Средняя потеря за ход",
    counts: {
      blunder: "Грубые ошибки", missed: "Упущенные выигрыши", mistake: "Ошибки",
      inaccuracy: "Неточности", only: "Единственные ходы",
    },
    help: "В ожидаемом результате победа — это 100%, ничья — 50%. Клавиши: ← → — ход, " +
      "Home и End, N и P — переломный момент, [ и ] — партия, F — перевернуть доску.",
  },
};
