// The core needs no browser for these.
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { assetsOf } from "../../scripts/wasm.js";
import { Rules } from "../../src/core/rules";
import { Core, valueOf } from "../../src/core/wasm";

const rules = new Rules();

test.beforeAll(async () => {
  rules.core = await Core.load((name) => {
    const bytes = assetsOf("russian")[name] ?? "";
    return gzipSync(bytes, { level: 1 }).toString("base64");
  });
});

test("a capture has every route, and routes that take the same pieces share their text", () => {
  const circle = rules.legalMoves("W:We3:Bd4,f4,d6,f6");
  expect(circle.map((move) => [move.text, move.path.join(" "), move.captured.join(" ")])).toEqual([
    ["e3:e3", "e3 c5 e7 g5 e3", "d4 d6 f6 f4"],
    ["e3:e3", "e3 g5 e7 c5 e3", "f4 f6 d6 d4"],
  ]);
  expect(circle[0]?.fen).toBe("B:We3:B");
});

test("a refused move says why in both languages", () => {
  expect(rules.parseMove("W:Wc3,g3:Bd4", "g3-h4")).toEqual({
    ok: false,
    error: {
      en: 'cannot play "g3-h4": a capture is compulsory: c3:e5',
      ru: "ход «g3-h4» невозможен: бить обязательно: c3:e5",
    },
  });
  expect(rules.replay({ start: rules.start, moves: ["c3-d4", "c3-d4"] }).ok).toBe(false);
  expect(rules.replay({ start: "nonsense", moves: [] }).ok).toBe(false);
});

test("the referee knows wins, repetitions and the five-move rule", () => {
  expect(rules.referee({ start: rules.start, moves: [] })).toBeNull();
  expect(rules.referee({ start: "W:Wc3:Bd4", moves: ["c3:e5"] })).toEqual({
    result: "1-0",
    reason: "no_pieces",
  });
  const there = ["a1-b2", "h2-g1", "b2-a1", "g1-h2"];
  const kings = "W:WKa1:BKh2";
  expect(rules.referee({ start: kings, moves: [...there, ...there] })?.reason).toBe("repetition");
  const onwards = ["a1-c3", "h2-g1", "c3-f6", "g1-h2", "f6-g7", "h2-g1"];
  expect(rules.referee({ start: kings, moves: [...there, ...onwards] })?.reason).toBe("lone_king");
});

const EVERYTHING = `% Above the tags
[White "Иванов \\"</script>\\""]
[Note "one"]
[Note "two"]
[Result "1-0"]
[GameType "25"]

{Before} 1. c3-d4!? $7 {One} {Two} ({Or} 1. g3-h4 (1. a3-b4) 1... b6-a5) 1... b6-a5
/FEN "W:WKa1:Bh2"/ 2. a1-b2 *
`;
const words = (text: string) => text.trim().split(/\s+/);

test("a game is written as it was read", () => {
  const record = valueOf(rules.readPdn(EVERYTHING));
  expect(words(valueOf(rules.writePdn(record)))).toEqual(words(EVERYTHING));
});

test("what is no game is refused with its cause", () => {
  expect(rules.readPdn("")).toMatchObject({ error: { en: "there is no game in PDN here" } });
  expect(rules.readPdn("1. c3-d4 {open")).toMatchObject({
    error: { ru: "строка 1, партия 1: комментарий не закрыт скобкой }" },
  });
});
