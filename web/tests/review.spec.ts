import type { Page } from "@playwright/test";
import { drop } from "./files";
import { expectToFit, poorContrasts } from "./looks";
import { expect, PAGE, test } from "./page";
import { savedPdn } from "./saving";
import { cell, choose, moves, press, speak, toast, typeMoves } from "./user";

const SHORT = `[White "Пётр <b>Иванов</b>"]
[Black "Smith"]
[Annotator "Coach"]
[Result "0-1"]
[GameType "25"]

1. e3-d4 {First} {Second} (1. a3-b4 $1 b6-a5) 1... d6-c5 2. g3-f4 c5:g5 *
`;
const BAD = `[White "Careless"]

1. c3-d4 {keep me} b6-c5 2. a3-b4 *
`;
const LONG = `[White "João Conceição"]
[Black "Smith"]
[Result "*"]
[GameType "25"]

1. c3-d4 d6-c5 2. b2-c3 f6-g5 3. c3-b4 g7-f6 4. b4:d6 e7:c5 5. a1-b2 g5-h4 *
`;
const FILE = [SHORT, BAD, LONG].join("\n");

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
const rows = (page: Page) => page.getByRole("list", { name: "Games" }).getByRole("listitem");
const words = (text: string) => text.trim().split(/\s+/);

async function pick(page: Page, content: string | Buffer): Promise<void> {
  await page.goto(`${PAGE}#/review`);
  const file = { name: "club.pdn", mimeType: "text/plain", buffer: Buffer.from(content) };
  await page.locator("input[type=file]").setInputFiles(file);
}

function send(page: Page, how: "drop" | "paste", text: string): Promise<void> {
  return page.evaluate(
    ([type, content]) => {
      const data = new DataTransfer();
      if (type === "drop") data.items.add(new File([content], "dropped.pdn"));
      else data.setData("text/plain", content);
      const init = { dataTransfer: data, bubbles: true, cancelable: true };
      const event = new (type === "drop" ? DragEvent : ClipboardEvent)(type, init);
      // Firefox takes no clipboard from the constructor.
      document.body.dispatchEvent(Object.defineProperty(event, "clipboardData", { value: data }));
    },
    [how, text] as const,
  );
}

test("a file is listed, searched, and saved with nothing lost, not even a bad game @once", async ({
  page,
}) => {
  await pick(page, Buffer.from(`\ufeff${FILE.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(rows(page)).toHaveText([
    /Пётр <b>Иванов<\/b> – Smith/,
    /a capture is compulsory/,
    /João/,
  ]);
  expect(words(await savedPdn(page))).toEqual(words(FILE));

  await page.getByRole("searchbox").fill("петр SMITH");
  await expect(rows(page)).toHaveCount(1);
  await page.reload();
  await expect(page.getByText("1 of 3 games")).toBeVisible();
  await rows(page).getByRole("link").click();
  await expect(page.locator(".move-list")).toContainText("First Second");

  // The offer to undo a deletion leads back to its game.
  await press(page, "c5:g5");
  await page.keyboard.press("Delete");
  await page.goBack();
  await toast(page).getByRole("button", { name: "Undo" }).click();
  await expect(page.locator(".move[aria-current]")).toHaveText("c5:g5");
  await page.goBack();
  await expect(page.getByRole("searchbox")).toHaveValue("петр SMITH");
  await page.getByRole("searchbox").fill("joao conceicao");
  await expect(rows(page)).toHaveText([/João Conceição/]);
});

test("a pasted game is reviewed, and another tab has the review", async ({ page, context }) => {
  await page.goto(`${PAGE}#/review`);
  await expect(button(page, "Open a file")).toBeVisible();
  await send(page, "paste", SHORT);
  await button(page, "Next mistake").click();
  await expect(page.locator(".judgement")).toContainText("2. g3-f4?? Blunder");
  const pdn = words(await savedPdn(page)).join(" ");
  expect(pdn).toContain('[Annotator "Coach"]');
  expect(pdn).toContain("{First Second} (1. a3-b4 $1 b6-a5)");
  expect(pdn).toMatch(/g3-f4\?\? \{Blunder.*\(\{Better\}/);

  await page.setViewportSize({ width: 360, height: 640 });
  await speak(page, "Русский");
  await expect(page.locator(".judgement")).toContainText("Грубая ошибка");
  await expect(button(page, /Иванов/)).toBeInViewport({ ratio: 0.9 });
  await expectToFit(page);
  expect(await poorContrasts(page)).toEqual([]);
  await page.close();

  const other = await context.newPage();
  await other.goto(`${PAGE}#/review`);
  await other.getByRole("link", { name: /Иванов/ }).click();
  await expect(other.locator(".move-list")).toContainText("g3-f4??");
  await expect(other.getByRole("progressbar")).toHaveCount(0);
});

test("a review of our own output replaces its notes, and keeps all else @once", async ({
  page,
}) => {
  async function review(text: string): Promise<string> {
    await send(page, "paste", text);
    await button(page, "Next mistake").click();
    await expect(page.locator(".judgement")).toContainText("2. g3-f4?? Blunder");
    await expect(page.locator(".move-list")).not.toContainText("Expected");
    return savedPdn(page);
  }
  await page.goto(`${PAGE}#/review`);
  await expect(button(page, "Open a file")).toBeVisible();
  const own = "g3-f4!? $14 {Mine [%csl R18][%cal G2218]} ({Or} 2. f2-e3!)";
  const once = await review(SHORT.replace("g3-f4", own));
  expect(words(once).join(" ")).toMatch(
    /g3-f4!\? \$4 \$14 \{Mine \[%csl R18\]\[%cal G2218\]\} \{Blunder.*\(\{Or\} 2\. f2-e3!\)/,
  );
  await button(page, "Other games").click();
  expect(await review(once)).toBe(once);
});

test("a mistake is tried again before its answer, and one Save holds all that was tried @once", async ({
  page,
}) => {
  const verdict = page.locator(".judgement");
  const list = page.locator(".move-list");
  await pick(page, SHORT.replace("g3-f4", "g3-f4!"));
  await choose(page, "Summary");
  await page.keyboard.press("n");
  await expect(verdict).toContainText("2. g3-f4?? Blunder");
  await press(page, "Homework from these mistakes");
  await expect(page.locator("dialog")).toContainText("Smith");
  await press(page, "Close");
  await choose(page, "Moves");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".move[aria-current]")).toHaveText("c5:g5");
  await press(page, "g3-f4! (??)");
  await expect(list).not.toContainText("Better");
  await expect(page.locator(".arrow")).toHaveCount(0);

  await press(page, "Try again");
  await typeMoves(page, "gf4");
  await expect(verdict).toContainText("Not this one");
  await press(page, "Try again");
  await typeMoves(page, "gh4");
  await expect(verdict).toContainText("Well done");
  await expect(list).toContainText("Better");

  // A move after the end is no part of the game.
  await press(page, "c5:g5");
  await typeMoves(page, "hg3");
  await expect(page.locator(".outlook b")).toBeVisible();
  await cell(page, "g5").click({ button: "right" });
  await expect(button(page, "Review the game")).toHaveCount(0);
  const pdn = words(await savedPdn(page)).join(" ");
  expect(pdn).toMatch(/g3-f4! \$4 \{Blunder.*\(\{Better\}.*2\. g3-h4/);
  expect(pdn).toContain("c5:g5 (2... c5:g5 3. h2-g3 {[%csl G16]})");

  const shown = await moves(page).allTextContents();
  await press(page, "Analyse");
  await expect(page.getByLabel("Note on 3. h2-g3")).toBeVisible();
  await expect(moves(page)).toHaveText(shown);
  // Undo takes back what the player did, and leaves the review.
  await press(page, "Undo", "Undo");
  await expect(button(page, "3. h2-g3")).toHaveCount(0);
  await expect(list).toContainText("Refutation");
});

test("a file's game keeps its edits, and undo leaves another tab's review @once", async ({
  page,
  context,
}) => {
  const list = page.locator(".move-list");
  await pick(page, FILE);
  await rows(page).getByRole("link").first().click();
  const inFile = page.url();
  await press(page, "Analyse");
  await page.getByRole("switch").uncheck();
  await press(page, "d6-c5", "Dubious move");
  await page.getByLabel("Note on").fill("Here");

  const other = await context.newPage();
  await other.goto(inFile);
  await press(other, "Review the game");
  await expect(list).toContainText("Refutation");
  await press(other, "e3-d4");
  await typeMoves(other, "fg5");
  await expect(list).toContainText(/1… ?f6-g5/);
  await other.close();

  await press(page, "Undo");
  await expect(list).not.toContainText(/1… ?f6-g5/);
  await expect(list).toContainText("Here");
  await press(page, "Undo");
  await expect(list).not.toContainText("Here");
  await expect(list).toContainText("Refutation");
  await press(page, "Redo", "Redo");

  await page.goto(inFile.replace(/&game=.*/, ""));
  await expect(rows(page)).toHaveCount(3);
  const pdn = words(await savedPdn(page)).join(" ");
  expect(pdn).toMatch(/d6-c5\?! \{Here\} \(1\.\.\. f6-g5\) 2\. g3-f4\?\? \{Blunder/);
  expect(pdn).toContain(words(BAD + LONG).join(" "));
});

test("a player's games open from that player's side @once", async ({ page }) => {
  const corner = page.locator("[data-cell]").first();
  await pick(page, FILE);
  await rows(page).getByRole("link").first().click();
  await expect(corner).toHaveAttribute("data-cell", "h1");
  await page.keyboard.press("f");
  await expect(corner).toHaveAttribute("data-cell", "a8");

  await press(page, "All games");
  await page.keyboard.press("Escape");
  await send(page, "paste", LONG.replace("João Conceição", "Ganymede, level 3"));
  await expect(page.locator(".game-heading")).toContainText("level 3");
  await expect(corner).toHaveAttribute("data-cell", "h1");

  await page.goto(`${PAGE}#/class`);
  await press(page, "Add pupils");
  await page.getByLabel("Names, one on each line").fill("Smith");
  await press(page, "Add");
  await page.goto(`${PAGE}#/analyse?fen=W:Wa1:Bh8`);
  await expect(corner).toHaveAttribute("data-cell", "a8");
  await drop(page, "pupil.pdn", SHORT);
  await expect(corner).toHaveAttribute("data-cell", "h1");
});

test("a review goes on after a reload, and a stop keeps the finished games @once", async ({
  page,
}) => {
  await pick(page, SHORT + LONG.repeat(30));
  await button(page, "Review 31 games").click();
  await expect(page.getByText(/game [2-9] of 31/)).toBeVisible();
  await page.reload();
  await expect(page.getByText(/game \d of (2\d|30)/)).toBeVisible();
  await button(page, "Stop").click();
  await expect(button(page, /^Review (2\d|30) games/)).toBeVisible();
  await expect(rows(page).first()).toContainText("??");
  await button(page, /^Review \d+ games/).click();
  await expect(page.getByText(/game \d of (2\d|30)/)).toBeVisible();
});

test("a bad file names its cause, and what was open stays open @once", async ({ page }) => {
  await page.goto(`${PAGE}#/review`);
  await expect(button(page, "Open a file")).toBeVisible();
  await send(page, "drop", FILE);
  await expect(rows(page)).toHaveCount(3);
  for (const [content, cause] of [
    ["", "it holds no game in PDN"],
    ["PK\x03\x04\0\0word/document.xml 1. a1-a2", "it is not a text file"],
    ['[GameType "20"] 1. 32-28 *', "this is 10x10 international draughts"],
    [BAD, "line 3, game 1: move 2. a3-b4: a capture is compulsory: d4:b6"],
  ] as const) {
    await send(page, "drop", content);
    await expect(page.getByText(/^Cannot open dropped.pdn/)).toContainText(cause);
    await expect(rows(page)).toHaveCount(3);
  }
  await rows(page).getByRole("link").first().click();
  await expect(toast(page)).toHaveCount(0);
});

test("a removed file can be brought back, and an unknown one is said to be missing @once", async ({
  page,
}) => {
  await pick(page, FILE);
  await button(page, "Other games").click();
  await button(page, "Remove club.pdn").click();
  await expect(page.getByRole("link", { name: /club/ })).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(page.getByRole("link", { name: /club/ })).toBeVisible();
  await page.goto(`${PAGE}#/review?file=unknown`);
  await expect(page.getByText("This browser does not have that file")).toBeVisible();
  await expect(button(page, "Open a file")).toBeVisible();
});
