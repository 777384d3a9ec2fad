// Checks the report of test_report.c, which is in this page's frame.
"use strict";

function drive(frame) {
  const page = frame.document;
  const all = (selector) => [...page.querySelectorAll(selector)];
  const one = (selector) => page.querySelector(selector);
  const text = (selector) => one(selector).textContent;
  const board = () => one("#board").dataset.position;
  const press = (key, code = key) => page.dispatchEvent(new frame.KeyboardEvent("keydown", { key, code }));
  const clickAcross = (selector, share) => {
    const box = one(selector).getBoundingClientRect();
    one(selector).dispatchEvent(new frame.MouseEvent("click", { clientX: box.left + share * box.width }));
  };
  const expect = (actual, expected) => {
    if (actual !== expected) {
      throw new Error(`got ${actual}, not ${expected}`);
    }
  };
  const expectToFit = () => expect(page.documentElement.scrollWidth <= frame.innerWidth, true);

  const START = "bbbbbbbbbbbb........wwwwwwwwwwwww";
  const BEFORE_BLUNDER = "bbbbbbbbb.bb.b...w..ww.wwwwwwwwww";
  const END = "bbbbbbbbb.bb...b....ww..wwwwwwwww";

  // The languages.
  expect(text("h1"), "Разбор партий");
  expectToFit();
  one("[data-language=en]").click();
  expect(text("h1"), "Game review");

  // Names and comments stay text, and nothing is fetched.
  expect(text("#opponents"), "</script><img src=x onerror=alert(1)> – __proto__, 0–1");
  expect(text("#occasion"), '<!--<script> &amp; "\\u0041"');
  expect(board(), START);
  expect(all("#board .piece").length, 24);
  press("ArrowRight");
  expect(text("#note .comment"), "</SCRIPT><b id=injected>жирный</b>");
  expect(all("img, #injected, [src], [href]").length, 0);

  // Keys and clicks step through the game.
  press("End");
  expect(board(), END);
  one("#previous").click();
  clickAcross("#board", 0.1);
  expect(board(), BEFORE_BLUNDER);
  press("Home");
  press("ArrowLeft");
  expect(board(), START);
  clickAcross("#graph", 0.99);
  expect(board(), END);

  // The turning point has its arrows and its lines.
  expect(text("#turning-points .blunder b"), "2. g3-f4??");
  one("#turning-points .blunder").click();
  expect(board(), BEFORE_BLUNDER);
  expect(all("#board .arrow.better").length, 1);
  expect(one("#board .arrow.blunder polyline").points[0].x, 650); // g3
  press("а", "KeyF");
  expect(one("#board .arrow.blunder polyline").points[0].x, 150);
  one("#note .line.blunder button").click();
  press("ArrowRight");
  expect(board(), END);
  press("Home");
  clickAcross("#graph", 0.75);
  expect(text("#note .verdict"), "Blunder");

  // The other games, and the players.
  expect(all("#games button").length, 3);
  all("#games button")[1].click();
  expect(text("#outlook"), "Draw");
  expectToFit();
  press("End");
  expect(text("#note"), "New position");
  expect(all("#board .crown").length, 2);
  press("]", "BracketRight");
  expect(text("#opponents"), "White – Black");
  expect(text(".player h3"), "__proto__");
  expect(text(".player b"), "+1 =1 −0");
  expect(all(".player")[1].querySelector(".blunder b").textContent, "1");
}

addEventListener("load", () => {
  const outcome = document.getElementById("outcome");
  try {
    drive(frames[0]);
    outcome.textContent = "all checks passed";
  } catch (error) {
    outcome.textContent = error.stack;
  }
});
