import type { Page } from "@playwright/test";
import { expect, PAGE, test } from "./page";
import {
  button,
  choose,
  expectPosition,
  moves,
  press,
  startGame,
  tap,
  toast,
  typeMoves,
} from "./user";

const status = (page: Page) => page.locator(".game-status");

test.beforeEach(async ({ page }) => {
  await page.goto(PAGE);
});

test("a game from the first move: reply, hint, take back, draw offer, resignation", async ({
  page,
}) => {
  await tap(page, "a3", "b4");
  await expect(moves(page)).toHaveCount(2);
  await press(page, "Take back");
  await expect(moves(page)).toHaveCount(0);
  await press(page, "Hint");
  await expect(page.locator(".arrow")).toHaveCount(1);
  await press(page, "Offer a draw");
  await expect(toast(page)).toContainText("declines");
  await press(page, "Resign");
  await expect(status(page)).toHaveText("Black wins: White resigned");
  await press(page, "Take back");
  await expect(status(page)).toHaveText("Your move");
});

test("games end by the rules and by agreement, and go on to analysis", async ({ page }) => {
  await startGame(page, [], "W:WKa1,Kc1:BKb8,Kh2");
  await press(page, "Offer a draw");
  await expect(status(page)).toHaveText("Draw: by agreement");

  await startGame(page, ["Black", "For a child"], "W:Wc3:Bd4,h8,d8,c7");
  await expect(page.getByRole("gridcell").first()).toHaveAccessibleName("h1");
  await expect(moves(page)).toHaveText(["c3:e5"]);
  await typeMoves(page, "cd6");
  await expect(moves(page)).toHaveCount(3);
  await typeMoves(page, "d8:b6");
  await expect(status(page)).toHaveText("Black wins: White has no pieces left");
  await press(page, "Analyse");
  await expect(moves(page)).toHaveText(["c3:e5", "c7-d6", "e5:c7", "d8:b6"]);
  await press(page, "Share");
  await expect(page.getByLabel("PDN", { exact: true })).toHaveValue(
    /White "Ganymede, for a child"/,
  );
});

test("the clock runs, stops for a pause or a reload, and loses the game", async ({ page }) => {
  await page.clock.install();
  await page.reload();
  await startGame(page, ["With a clock"]);
  await typeMoves(page, "ab4");
  await expect(moves(page)).toHaveCount(2);
  const clock = page.getByRole("timer", { name: "White" });
  await page.clock.fastForward("01:00");
  await expect(clock).toHaveText(/^3:/);
  await press(page, "Pause");
  await page.clock.fastForward("10:00");
  await press(page, "Resume the game");
  await expect(clock).toHaveText(/^3:/);

  await page.reload();
  await expect(button(page, "Resume the game")).toBeVisible();
  await page.clock.fastForward("10:00");
  await expect(clock).toHaveText(/^3:/);
  await press(page, "Resume the game");
  await page.clock.fastForward("04:00");
  await expect(status(page)).toHaveText("Black wins: White ran out of time");
});

test("ballots come from our list or from a file, whose faults are named", async ({ page }) => {
  const load = (text: string) =>
    page.locator("input[type=file]").setInputFiles({
      name: "list.tsv",
      mimeType: "text/plain",
      buffer: Buffer.from(text, "utf16le"),
    });
  await press(page, "New game");
  await choose(page, "Ballot");
  const list = page.getByRole("combobox", { name: "Ballot" }).getByRole("option");
  await expect(list).toHaveCount(100);
  await load("\ufeffW:Wa1:Bh8\r\nW:Wa2:Bh8\r\n");
  await expect(page.locator("dialog .problem")).toContainText("list.tsv, line 2");
  await expect(list).toHaveCount(100);
  await load("\ufeff# ours\r\ncode\tfen\r\n<b>Кол</b>\tW:W29,30:B1,4\r\n");
  await expect(list).toHaveText(["№ <b>Кол</b>"]);
  await press(page, "Start the game");
  await expectPosition(page, "W:Wa1,c1:Bb8,h8");
});

test("each ending has the goal that its name gives, and a slip is pointed out", async ({
  page,
}) => {
  for (const index of [0, 2, 3, 4, 5, 1]) {
    await press(page, "New game");
    await choose(page, "Ending");
    const endings = page.getByRole("combobox", { name: "Ending" });
    await expect(endings.getByRole("option")).toHaveCount(6);
    await endings.selectOption({ index });
    const name = await endings.locator(":checked").textContent();
    await press(page, "Start the game");
    await expect(status(page)).toContainText(name?.startsWith("Win") ? "have a win" : "is a draw");
  }
  await expect(status(page)).toContainText("7 moves");
  await typeMoves(page, "c5-d6");
  await expect(status(page)).toContainText("It is now lost");
  await press(page, "Take back");
  await typeMoves(page, "e5-f6");
  await expect(moves(page)).toHaveCount(2);
  await expect(status(page)).toContainText("6 moves"); // the defence gave nothing away
});
