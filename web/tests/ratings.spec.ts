// Every move is rated, and what is found is kept by position.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { drop, pick } from "./files";
import { expectToFit, poorContrasts } from "./looks";
import { expect, GANYMEDE, PAGE, test } from "./page";
import { button, expectPosition, moves, openAnalysis, press, refuseWrites } from "./user";
import { START, typeMoves } from "./user";

/** Three moves draw. After the master's d8-e7 only one reply holds, and after f8-g7 two do. */
const TIE = "B:Wa5,b4,f4,h4,a3,e3,d2,e1:Bb8,d8,f8,c7,d6,h6,c5,c3";
const WON = "W:Wc5,e5:Bd8,h8";

const rows = (page: Page) => page.locator(".rated");
const row = (page: Page, move: string) => rows(page).filter({ hasText: move });
const dialog = (page: Page) => page.locator("dialog");
const show = (page: Page, fen: string) => page.goto(`${PAGE}#/analyse?fen=${fen}`);

/** From its next load on, all that the page shows has been kept. */
const silenceEngine = (page: Page) =>
  page.addInitScript(() => (Worker.prototype.postMessage = () => undefined));

async function saved(page: Page, name: string): Promise<Buffer> {
  const saving = page.waitForEvent("download");
  await press(page, name);
  return readFileSync(await (await saving).path());
}

test("equal moves are in the order of how hard they are to meet, and a trap goes into the tree", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await show(page, TIE);
  await expect(row(page, "d8-e7")).toContainText(/holds.*estimate1 of \d/);
  await expect(row(page, "f8-g7")).toContainText(/holds.*estimate2 of 6/);
  await expect(rows(page).locator(".move")).toContainText(["d8-e7", "f8-g7"]);
  await expect(rows(page).last()).toContainText("loses");
  await press(page, "More on d8-e7");
  await expect(page.locator(".details")).toContainText(/1 of \d replies holds/);
  await expectToFit(page);
  expect(await page.locator(".ratings").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  expect(await poorContrasts(page)).toEqual([]);

  await page.locator(".sequel .bad").click();
  await expect(page.locator(".move[aria-current]")).toHaveText(/\?$/);
  await expect(moves(page).first()).toHaveText("d8-e7");
  expect(await moves(page).count()).toBeGreaterThan(3);
  await expect(rows(page).first()).toContainText("wins");

  await show(page, WON);
  await expect(rows(page).first()).toContainText("e5-f6wins (7), in 7 moves, proven");
  await expect(page.locator(".grade:not(.proven)")).toHaveCount(0);
  await expect(page.locator(".engine")).not.toHaveClass(/running/);
});

test("analysis outlasts a reload, and reaches the root, a transposition and another tab", async ({
  page,
  context,
}) => {
  await openAnalysis(page);
  await typeMoves(page, "ab4", "hg5", "gh4");
  const other = await context.newPage();
  await silenceEngine(other);
  await show(other, START);
  await typeMoves(other, "gh4", "hg5", "ab4");

  // Only the line's end is ever on the board while the engine runs.
  await page.getByRole("switch").check();
  await expect(rows(other).first()).toContainText("estimate");
  await press(other, "To the start");
  await expect(rows(other)).toHaveCount(7);
  await other.close();

  await silenceEngine(page);
  await page.reload();
  await expect(page.locator(".hardness").first()).toBeVisible();
  await press(page, "a3-b4");
  await expect(row(page, "h6-g5")).toContainText("estimate");
});

test("analysis goes to and from the command line and a backup, and can be cleared", async ({
  page,
}, info) => {
  const [store, file] = [info.outputPath("kept.db"), info.outputPath("kept.analysis")];
  const run = (...words: string[]) =>
    execFileSync(GANYMEDE, [...words, "--store", store], { cwd: info.outputPath(), stdio: "pipe" });
  run("prepare", WON);
  run("store", "-o", file);
  const text = readFileSync(file, "utf8");
  const count = text.split("\n").length - 3;

  await silenceEngine(page);
  await show(page, WON);
  await press(page, "Kept analysis");
  for (const [bad, cause] of [
    [text.slice(0, text.lastIndexOf("end")), "the analysis is cut short"],
    [text.replace(/.(\nend)/, "x$1"), `line ${count + 1}: the record is damaged`],
    ["1. c3-d4 *", "this is not a file of Ganymede's analysis"],
  ] as const) {
    await pick(page, "Open a file", { "bad.analysis": bad });
    await expect(dialog(page)).toContainText(`bad.analysis: ${cause}`);
  }
  await expect(dialog(page)).toContainText("0 positions");
  await press(page, "Close");
  await drop(page, "renamed.txt", `\ufeff${text.replaceAll("\n", "\r\n")}`);
  await expect(dialog(page)).toContainText(`New positions: ${count}. Deeper: 0. Here already: 0.`);
  await expect(rows(page).first()).toContainText("e5-f6wins (7)");

  const exported = (await saved(page, "Save")).toString();
  expect(exported.split("\n").sort()).toEqual(text.split("\n").sort());
  writeFileSync(file, exported);
  run("store", file);

  await page.goto(`${PAGE}#/library`);
  await press(page, "Backup");
  const backup = await saved(page, "Save a backup");
  await show(page, WON);
  await press(page, "Kept analysis", "Clear", "Clear");
  await expect(dialog(page)).toContainText("0 positions");
  await expect(rows(page)).toHaveCount(0);

  await page.goto(`${PAGE}#/library`);
  await pick(page, "Import PDN", { "my.ganymede": backup });
  await expect(dialog(page)).toContainText(`Positions with new analysis: ${count}.`);
  await show(page, WON);
  await expect(rows(page).first()).toContainText("e5-f6wins (7)");
});

test("a whole game is rated, and a full storage loses none of it @once", async ({ page }) => {
  await openAnalysis(page, WON);
  await typeMoves(page, "ef6");
  await refuseWrites(page, "^russian/");
  await page.getByRole("switch").check();
  await press(page, "Kept analysis", "Rate every position of this game");
  await expect(dialog(page)).toContainText("Every position is rated.");
  await expect(dialog(page)).toContainText("new analysis is not kept");
  expect((await saved(page, "Save")).toString()).toMatch(/^russian:/m);
  await page.keyboard.press("Escape");
  await press(page, "To the start");
  await expectPosition(page, WON);
  await expect(button(page, "More on c5-d6")).toBeVisible();
});

test("a backup of version 2 opens, into the row where its record is sought @once", async ({
  page,
}) => {
  const sample = readFileSync(new URL("backup-version-2.ganymede", import.meta.url));
  await page.goto(`${PAGE}#/library`);
  await pick(page, "Import PDN", { "my.ganymede": sample });
  await expect(dialog(page)).toContainText("Positions with new analysis: 1.");
  const stored = await page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>): Promise<T> =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("ganymede-analysis"));
    return result<unknown>(
      database.transaction("shards").objectStore("shards").get("russian/3878"),
    );
  });
  expect(sample.toString()).toContain(JSON.stringify([stored]));
});
