// What is shown, and how keys and clicks change it.

const view = {
  games: [], language: "en", game: 0, isFlipped: false,
  step: 0,
  isChoice: false, // the board is before this step's move, with arrows for it and the better one
  line: null, // or the moves of one of that move's lines, of which `linePlies` are played
  linePlies: 0,
};

const words = () => WORDS[view.language];
const steps = () => view.games[view.game].steps;
const percent = (thousandths) => `${Math.round(thousandths / 10)}%`;
const clamp = (x, low, high) => Math.min(Math.max(x, low), high);
const numberOf = (ply) => `${(ply >> 1) + 1}${ply % 2 === 0 ? "." : "…"} `;
const moveName = (step) => numberOf(step.ply) + step.move.text + step.move.mark;
const resultOf = (game) => game.result.replace(/1\/2/g, "½").replace("-", "–");

// The index of the step whose move is being talked about, or -1 at the start.
const subject = () => (view.isChoice ? view.step : view.step - 1);

function show(step, isChoice = false, line = null, linePlies = 0) {
  Object.assign(view, { step: clamp(step, 0, steps().length - 1), isChoice, line, linePlies });
  renderPosition();
}

// An error is shown as a choice; any other move, as the position that it leaves.
function showMove(index) {
  const isChoice = index >= 0 && index < steps().length && isError(steps()[index].move);
  show(isChoice ? index : index + 1, isChoice);
}

function stepBy(plies) {
  const inLine = view.linePlies + plies;
  if (view.line) {
    show(view.step, true, inLine > 0 ? view.line : null, Math.min(inLine, view.line.length));
  } else {
    show(view.step + plies);
  }
}

function showTurningPoint(direction) {
  for (let i = subject() + direction; i >= 0 && i < steps().length; i += direction) {
    if (isError(steps()[i].move)) {
      showMove(i);
      return;
    }
  }
}

function showGame(index) {
  view.game = clamp(index, 0, view.games.length - 1);
  renderGame();
  show(0);
}

function scene() {
  const step = steps()[view.step];
  if (view.line) {
    const move = view.line[view.linePlies - 1];
    return { board: move.after, touched: move.path, arrows: [] };
  }
  if (view.isChoice) {
    const arrows = [step.move, { path: step.move.better[0].path, kind: "better" }];
    return { board: step.board, touched: [], arrows };
  }
  const last = view.step > 0 && steps()[view.step - 1].move;
  return { board: step.board, touched: last ? last.path : [], arrows: [] };
}

function lineRow(index, name, kind) {
  const step = steps()[index];
  const line = step.move[name];
  const buttons = line.map((move, i) => html("button", {
    click: () => show(index, true, line, i + 1),
    "aria-current": view.line === line && view.linePlies === i + 1,
  }, (i === 0 || (step.ply + i) % 2 === 0 ? numberOf(step.ply + i) : "") + move.text));
  return html("p", { class: `line ${kind}` }, html("span", { class: "label" }, `${words()[name]}: `),
    ...buttons);
}

function changeOf(move) {
  return isError(move) ? `${percent(move.alternative)} → ${percent(move.played)}`
    : `${percent(move.played)}, ${words().otherwise} ${percent(move.alternative)}`;
}

function noteOn(index) {
  const step = steps()[index];
  const comments = steps()[index + 1].comments.map((text) => html("p", { class: "comment" }, text));
  if (!step || !step.move) {
    return [html("b", {}, step ? words().setup : words().start), ...comments];
  }
  const move = step.move;
  const verdict = move.kind ? [" ", html("span", { class: "verdict" }, words()[move.kind]), " ",
    html("small", {}, changeOf(move))] : [];
  const lines = isError(move)
    ? [lineRow(index, "better", "better"), lineRow(index, "refutation", move.kind)] : [];
  return [html("p", { class: move.kind }, html("b", {}, moveName(step)), ...verdict), ...lines,
    ...comments];
}

// Scrolls the list alone, so that the board stays in sight on a phone.
function markCurrent(list, index) {
  for (const button of list.querySelectorAll("button")) {
    const isCurrent = Number(button.dataset.index) === index;
    button.setAttribute("aria-current", isCurrent);
    if (isCurrent) {
      const bottom = button.offsetTop + button.offsetHeight;
      list.scrollTop = clamp(list.scrollTop, bottom - list.clientHeight, button.offsetTop);
    }
  }
}

function renderPosition() {
  const step = steps()[view.step];
  drawBoard(scene(), view.isFlipped);
  drawGraph(steps(), view.step);
  byId("outlook").textContent = step.exact ? words().proved[step.white / 500] : percent(step.white);
  byId("note").replaceChildren(...noteOn(subject()));
  markCurrent(byId("moves"), subject());
  markCurrent(byId("turning-points"), subject());
}

function moveButton(index, className, ...children) {
  const click = () => {
    showMove(index);
    byId("board").scrollIntoView({ block: "nearest" });
  };
  return html("button", { class: className, "data-index": index, click }, ...children);
}

function turningPointButton(step, index) {
  return moveButton(index, step.move.kind, html("b", {}, moveName(step)),
    html("span", { class: "verdict" }, words()[step.move.kind]), html("small", {}, changeOf(step.move)));
}

function listedMove(step, index) {
  const isNumbered = step.ply % 2 === 0 || index === 0;
  const text = !step.move ? `[${words().setup}]`
    : isNumbered ? moveName(step) : step.move.text + step.move.mark;
  const hasComment = steps()[index + 1].comments.length > 0;
  return moveButton(index, step.move ? step.move.kind : "",
    html("span", { class: hasComment ? "commented" : "" }, text));
}

const opponentsOf = (game) => ["White", "Black"].map((side) => html("bdi", {}, nameOf(game, side, words())));

function renderGame() {
  const game = view.games[view.game];
  const [white, black] = opponentsOf(game);
  const round = isKnown(game.Round) ? `${words().round} ${game.Round}` : "";
  const points = game.steps.flatMap((step, i) => (isError(step.move) ? [turningPointButton(step, i)] : []));
  byId("opponents").replaceChildren(white, " – ", black, game.result === "*" ? "" : `, ${resultOf(game)}`);
  byId("occasion").textContent = [game.Event, game.Site, game.Date, round].filter(isKnown).join(" · ");
  byId("turning-points").replaceChildren(...(points.length > 0 ? points : [words().noTurningPoints]));
  byId("moves").replaceChildren(...game.steps.slice(0, -1).map(listedMove));
  markCurrent(byId("games"), view.game);
}

function renderWords() {
  document.documentElement.lang = view.language;
  document.title = words().title;
  for (const node of document.querySelectorAll("[data-word]")) {
    node.textContent = words()[node.dataset.word];
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    fill(node, { title: words()[node.dataset.label], "aria-label": words()[node.dataset.label] }, []);
  }
  for (const button of byId("languages").children) {
    button.setAttribute("aria-current", button.dataset.language === view.language);
  }
}

// One at a time: a long list would not fit in the arguments of a call.
function refill(list, items, nodeOf) {
  list.replaceChildren();
  items.forEach((item, i) => list.append(nodeOf(item, i)));
}

function setLanguage(language) {
  view.language = language;
  renderWords();
  refill(byId("games"), view.games, (game, i) =>
    html("button", { "data-index": i, click: () => showGame(i) }, html("small", {}, game.number),
      html("span", {}, ...opponentsOf(game)), html("b", {}, resultOf(game))));
  refill(byId("summary"), playersOf(view.games, words()), (player) => playerCard(player, words(), language));
  renderGame();
  renderPosition();
}

const ACTIONS = {
  first: () => show(0),
  previous: () => stepBy(-1),
  next: () => stepBy(1),
  last: () => show(Infinity),
  flip: () => {
    view.isFlipped = !view.isFlipped;
    renderPosition();
  },
};

// Letters go by their place on the keyboard, so that they work in a Russian layout too.
const KEYS = {
  Home: ACTIONS.first, ArrowLeft: ACTIONS.previous, ArrowRight: ACTIONS.next, End: ACTIONS.last,
  KeyF: ACTIONS.flip, KeyN: () => showTurningPoint(1), KeyP: () => showTurningPoint(-1),
  BracketLeft: () => showGame(view.game - 1), BracketRight: () => showGame(view.game + 1),
};

function listen() {
  for (const [id, action] of Object.entries(ACTIONS)) {
    byId(id).addEventListener("click", action);
  }
  for (const button of byId("languages").children) {
    button.addEventListener("click", () => setLanguage(button.dataset.language));
  }
  byId("board").addEventListener("click", (event) => stepBy(shareAcross(event) < 0.5 ? -1 : 1));
  byId("graph").addEventListener("click", (event) => showMove(stepUnderPointer(event, steps()) - 1));
  document.addEventListener("keydown", (event) => {
    const action = KEYS[event.key] || KEYS[event.code];
    if (action && !event.altKey && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      action();
    }
  });
}

// The last game may be cut short, if the disk filled up.
function readGames() {
  return [...document.querySelectorAll("script.game")].flatMap((block) => {
    try {
      return [JSON.parse(block.textContent)];
    } catch {
      return [];
    }
  });
}

document.addEventListener("DOMContentLoaded", () => {
  const settings = JSON.parse(byId("settings").textContent);
  view.games = readGames();
  byId("engine").textContent = settings.engine;
  setLanguage(settings.language || (navigator.language.startsWith("ru") ? "ru" : "en"));
  listen();
});
