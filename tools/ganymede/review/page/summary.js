// What each player did over all the games.

const isError = (move) => Boolean(move && move.better);
const sideOf = (step) => (step.ply % 2 === 0 ? "White" : "Black");
const isKnown = (tag) => !/^[?*.\s-]*$/.test(tag);
const nameOf = (game, side, words) => (isKnown(game[side]) ? game[side] : words[side]);

function addGame(player, game, side) {
  const won = side === "White" ? "1-0" : "0-1";
  if (game.result !== "*") {
    player.results[game.result === won ? 0 : game.result === "1/2-1/2" ? 1 : 2]++;
  }
  for (const step of game.steps) {
    const move = step.move;
    if (move && sideOf(step) === side && "alternative" in move) {
      player.choices++;
      player.cost += Math.max(move.alternative - move.played, 0);
      player.counts[move.kind] = (player.counts[move.kind] || 0) + 1;
    }
  }
  player.games++;
}

function playersOf(games, words) {
  const players = new Map();
  for (const game of games) {
    for (const side of ["White", "Black"]) {
      const name = nameOf(game, side, words);
      if (!players.has(name)) {
        players.set(name, { name, games: 0, results: [0, 0, 0], choices: 0, cost: 0, counts: {} });
      }
      addGame(players.get(name), game, side);
    }
  }
  return [...players.values()].sort((a, b) => b.games - a.games);
}

function playerCard(player, words, language) {
  const row = (label, value, kind = "") => html("div", { class: kind }, label, html("b", {}, value));
  const [wins, draws, losses] = player.results;
  const cost = player.cost / 10 / Math.max(player.choices, 1);
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return html("div", { class: "player" }, html("h3", {}, player.name),
    row(words.results, `+${wins} =${draws} −${losses}`),
    row(words.choices, player.choices),
    row(words.cost, `${cost.toLocaleString(language, digits)}%`),
    ...Object.entries(words.counts).map(([kind, label]) =>
      row(label, player.counts[kind] || 0, player.counts[kind] ? kind : "")));
}
