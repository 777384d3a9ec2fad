// Each of the other games has a board of its own.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { pick } from "./files";
import { expect, PAGE, test } from "./page";
import { button, cell, choose, expectPosition, moves, press, startGame } from "./user";
import { tap, toast, typeMoves } from "./user";

const boardOf = (game: string): string => PAGE.replace(/\.html$/, `-${game}.html`);

for (const game of ["Brazilian", "Pool", "Giveaway"]) {
  test(`${game}: each ending has its goal, and there are exercises @once`, async ({ page }) => {
    await page.goto(boardOf(game));
    await expect(page.locator(".variant")).toHaveText(game);
    for (let index = 0; index < 6; index++) {
      await press(page, "New game");
      await choose(page, "Ending");
      const endings = page.getByRole("combobox", { name: "Ending" });
      await endings.selectOption({ index });
      const name = await endings.locator(":checked").textContent();
      await press(page, "Start the game");
      await expect(page.locator("main")).toContainText(
        name?.startsWith("Win") ? "have a win" : "is a draw",
      );
    }
    await page.getByRole("link", { name: "Exercises" }).click();
    await expect(page.locator(".board")).toHaveAttribute("data-fen", /^[WB]:W/);
  });
}

test("the Brazilian board asks for the capture that takes the most @once", async ({ page }) => {
  await page.goto(boardOf("Brazilian"));
  await startGame(page, ["White"], "W:Wa3,h4:Bb4,d6,g5,b8");
  await typeMoves(page, "h4:f6");
  await expect(page.locator("body")).toContainText("the most pieces must be taken");
  await typeMoves(page, "a3:e7");
  await expect(moves(page).first()).toContainText("a3xe7");
});

test("giveaway is won by giving all away, and its games stay apart from Russian ones @once", async ({
  page,
}) => {
  await page.goto(boardOf("Giveaway"));
  await startGame(page, ["White"], "W:Wc3:Be5");
  await typeMoves(page, "c3-d4");
  await expect(page.locator("main")).toContainText("White wins: White has no pieces left");
  const kept = new URL(page.url()).hash;
  await page.goto(PAGE + kept);
  await expect(toast(page)).toContainText("is not in this browser");
});

test("a game of other rules is sent to its own board @once", async ({ page }) => {
  const pdn = '[GameType "26"] 1. c3-d4 *';
  await page.goto(`${boardOf("Pool")}#/review`);
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name: "game.pdn", mimeType: "text/plain", buffer: Buffer.from(pdn) });
  await expect(page.locator("body")).toContainText(
    "the game is Brazilian draughts, which has its own board: Ganymede-Brazilian.html",
  );
});

test("a game with no book, exercises or ballots still has a working board @once", async ({
  page,
}) => {
  const bare = test.info().outputPath("bare.html");
  const nothing = gzipSync("").toString("base64");
  const assets = /(?<=data-asset="(book|exercises|ballots)">)[^<]*/g;
  writeFileSync(bare, readFileSync(new URL(PAGE), "utf8").replace(assets, nothing));
  await page.goto(pathToFileURL(bare).href);
  await typeMoves(page, "ab4");
  await expect(moves(page)).toHaveCount(2);
  await press(page, "New game");
  await choose(page, "Ballot");
  await expect(button(page, "Start the game")).toBeDisabled();
  await pick(page, "My own list…", { "mine.txt": "W:Wc3:Bf6" });
  await press(page, "Start the game");
  await expectPosition(page, "W:Wc3:Bf6");
  await page.getByRole("link", { name: "Exercises" }).click();
  await expect(page).toHaveURL(/view=list/);
});

test("English checkers has numbers for squares, and Black first @once", async ({ page }) => {
  const board = boardOf("English");
  const blackIsAtBottom = (): Promise<void> =>
    expect(page.getByRole("gridcell").nth(62)).toHaveText("1");
  await page.goto(board);
  await blackIsAtBottom();
  await expect(cell(page, "f6")).toHaveAttribute("aria-label", "11, black man, can move");
  await tap(page, "f6", "d4");
  await expect(toast(page)).toContainText("the only way from 11 is");
  await typeMoves(page, "11-15");
  await expect(moves(page)).toHaveText(["11-15", /^2\d-\d\d$/]);

  await page.goto(`${board}#/editor?fen=B:W13,15:B1`);
  await tap(page, "c7");
  await expect(page.getByLabel("FEN")).toHaveValue("B:W13,15:B1,6");
  await press(page, "Flip", "Analyse");
  await expect(page.getByRole("gridcell").nth(1)).toHaveText("1");
  await expect(page.locator(".engine header")).toContainText("Black wins");

  await page.goto(`${board}#/learn?lesson=moves&step=2`);
  await tap(page, "f6", "e5");
  await expect(page.locator(".lesson-words")).toContainText("That move is written 11-15.");

  await page.goto(`${board}#/openings?view=ballots`);
  await page.getByLabel("Code of a ballot").fill("9-13, 22-17, 13-22");
  await expect(page.locator(".ballot-tiles b")).toHaveText(["9-13 22-17 13x22"]);

  await page.goto(`${board}#/review`);
  const won = '[Black "Ann"] [White "Bob"] [FEN "B:W13,15:B1,6"] 1. 6-9 13x6 2. 1x19 1-0';
  await pick(page, "Open a file", { "won.pdn": won });
  await expect(page.locator(".game-heading h2")).toHaveText("Ann – Bob 1–0");
  await expect(page.locator(".outlook")).toHaveText("Black wins, proven");
  await expect(page.locator(".graph")).toHaveAttribute("aria-valuetext", "Start · Black 100%");
  await blackIsAtBottom();
  await page.goto(`${board}#/library?q=1-0`);
  await expect(page.locator(".library-list li")).toHaveText([/Ann – Bob.*1–0/]);

  await page.goto(`${PAGE}#/review`);
  await pick(page, "Open a file", { "untagged.pdn": "1. 11-15 23-19 *" });
  await expect(page.locator("body")).toContainText("its own board: Ganymede-English.html");
});
