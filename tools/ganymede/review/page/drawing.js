// The board and the graph. Here and in the other scripts, a game's strings become text nodes only.

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      node.addEventListener(name, value);
    } else if (value !== "") {
      node.setAttribute(name, value);
    }
  }
  node.append(...children);
  return node;
}

const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const byId = (id) => document.getElementById(id);

const CELL = 100;

// Squares run from 0 at b8 to 31 at g1, as in a Kallisto string.
function centreOf(square, isFlipped) {
  const seen = isFlipped ? 31 - square : square;
  const row = seen >> 2;
  return [((seen % 4) * 2 + 1 - (row % 2) + 0.5) * CELL, (row + 0.5) * CELL];
}

function drawPiece(letter, [x, y]) {
  const colour = letter.toLowerCase() === "w" ? "white-piece" : "black-piece";
  const top = letter === letter.toUpperCase()
    ? svg("path", { class: "crown", d: "M-19 15-24-11-10 0 0-19 10 0 24-11 19 15Z" })
    : svg("circle", { class: "ring", r: 25 });
  return svg("g", { class: `piece ${colour}`, transform: `translate(${x} ${y})` },
    svg("circle", { r: 39 }), top);
}

function drawArrow(points, kind) {
  const HEAD = 40;
  const [[fromX, fromY], [x, y]] = points.slice(-2);
  const angle = Math.atan2(y - fromY, x - fromX);
  const neck = [x - HEAD * Math.cos(angle), y - HEAD * Math.sin(angle)];
  return svg("g", { class: `arrow ${kind}` },
    svg("polyline", { points: [...points.slice(0, -1), neck].join(" ") }),
    svg("polygon", {
      points: `0,0 ${-HEAD},-23 ${-HEAD},23`,
      transform: `translate(${x} ${y}) rotate(${angle * 180 / Math.PI})`,
    }));
}

function drawBoard({ board, touched, arrows }, isFlipped) {
  const parts = [svg("rect", { class: "light-squares", width: 8 * CELL, height: 8 * CELL })];
  for (let square = 0; square < 32; square++) {
    const [x, y] = centreOf(square, isFlipped);
    parts.push(svg("rect", {
      class: touched.includes(square) ? "dark-square touched" : "dark-square",
      x: x - CELL / 2, y: y - CELL / 2, width: CELL, height: CELL,
    }));
    if (board[square] !== ".") {
      parts.push(drawPiece(board[square], [x, y]));
    }
  }
  for (let i = 0; i < 8; i++) {
    const line = isFlipped ? 7 - i : i;
    parts.push(svg("text", { x: (i + 0.5) * CELL, y: 8.3 * CELL }, "abcdefgh"[line]),
      svg("text", { x: -0.22 * CELL, y: (i + 0.58) * CELL }, 8 - line));
  }
  for (const { path, kind } of arrows) {
    parts.push(drawArrow(path.map((square) => centreOf(square, isFlipped)), kind));
  }
  byId("board").dataset.position = board;
  byId("board").replaceChildren(...parts);
}

const GRAPH = { width: 600, height: 150, margin: 8 };

function drawGraph(steps, current) {
  const { width, height, margin } = GRAPH;
  const x = (index) => margin + index * (width - 2 * margin) / Math.max(steps.length - 1, 1);
  const y = (step) => height - margin - step.white * (height - 2 * margin) / 1000;
  const outline = [[0, height], [0, y(steps[0])], ...steps.map((step, i) => [x(i), y(step)]),
    [width, y(steps[steps.length - 1])], [width, height]];
  const dots = steps.flatMap((step, i) => isError(step.move)
    ? [svg("circle", { class: step.move.kind, cx: x(i + 1), cy: y(steps[i + 1]), r: 5.5 })] : []);
  byId("graph").replaceChildren(
    svg("polygon", { class: "area", points: outline.join(" ") }),
    svg("line", { class: "level", x2: width, y1: height / 2, y2: height / 2 }),
    svg("line", { class: "cursor", x1: x(current), x2: x(current), y2: height }), ...dots);
}

// From 0 at an element's left edge to 1 at its right.
function shareAcross(event) {
  const box = event.currentTarget.getBoundingClientRect();
  return (event.clientX - box.left) / box.width;
}

// A finger need not hit a turning point exactly.
function stepUnderPointer(event, steps) {
  const { width, margin } = GRAPH;
  const stepsPerUnit = (steps.length - 1) / (width - 2 * margin);
  const exact = (shareAcross(event) * width - margin) * stepsPerUnit;
  const distance = (index) => Math.abs(index - exact);
  const near = steps.flatMap((step, i) =>
    (isError(step.move) && distance(i + 1) <= margin * stepsPerUnit ? [i + 1] : []));
  return near.sort((a, b) => distance(a) - distance(b))[0] || Math.round(exact);
}
