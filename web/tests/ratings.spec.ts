// Every move is rated, and what is found is kept by position.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { drop, pick } from "./files";
import { expectToFit, poorContrasts } from "./looks";
import { expect, GANYMEDE, PAGE, test } from "./page";
import { savedPdn } from "./saving";
import { saved } from "./solving";
import { button, expectPosition, moves, openAnalysis, press, refuseWrites } from "./user";
import { START, toast, typeMoves } from "./user";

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

const SAMPLE = readFileSync(new URL("backup-version-2.ganymede", import.meta.url));
const [SAMPLE_RECORD = ""] = /russian:[^"]+/.exec(SAMPLE.toString()) ?? [];

/** The stored row in which that record is sought, after it has been given these lines. */
const sampleRow = (page: Page, lines?: string[]): Promise<string[] | undefined> =>
  page.evaluate(async (lines) => {
    const result = <T>(request: IDBRequest<T>): Promise<T> =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("ganymede-analysis"));
    const store = database.transaction("shards", "readwrite").objectStore("shards");
    if (lines) store.put(lines.join("\n"), "russian/3878");
    return (await result(store.get("russian/3878") as IDBRequest<string | undefined>))?.split("\n");
  }, lines);

async function restoreSample(page: Page): Promise<void> {
  await page.keyboard.press("Escape");
  await pick(page, "Import PDN", { "my.ganymede": SAMPLE });
  await expect(dialog(page)).toContainText("The backup is restored.");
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

  await expect(page.locator(".engine header")).toContainText(/\dM nodes/);
  const pdn = await savedPdn(page);
  expect(pdn).toMatch(/\{\[%engine nodes=\d{7,} score=-?\d+\s/);

  await page.locator(".sequel .bad").click();
  await expect(page.locator(".move[aria-current]")).toHaveText(/\?$/);
  await expect(moves(page).first()).toHaveText("d8-e7");
  expect(await moves(page).count()).toBeGreaterThan(3);
  await expect(rows(page).first()).toContainText("wins");

  // The file's line stands until the board's own analysis has had more.
  await drop(page, "saved.pdn", pdn.replace(/nodes=\d+/, "nodes=900000000"));
  await expect(page.getByText("From the file, not checked")).toContainText("900M nodes");
  await press(page, "Open as a tree");
  await expect(page.locator(".move-list")).toContainText(/d8-e7.*1 of \d replies holds.*f8-g7/);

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
  await page.getByLabel("Lines shown").selectOption("2");
  await expect(page.locator(".engine .verdict")).toHaveText([/estimate/, /estimate/]);
});

test("analysis goes to and from the command line and a backup, and can be cleared @once", async ({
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
    [readFileSync(store), "it is a database. From the command line's store"],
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

test("a tab that has finished starts afresh when another clears the analysis @once", async ({
  page,
  context,
}) => {
  await show(page, WON);
  await expect(rows(page).first()).toContainText("wins (7)");
  await expect(page.locator(".engine")).not.toHaveClass(/running/);
  const other = await context.newPage();
  await silenceEngine(other);
  await show(other, WON);
  await press(other, "Kept analysis", "Clear", "Clear");
  await expect(dialog(other)).toContainText("is cleared");
  await expect(rows(other).first()).toContainText("wins (7)");
});

test("kept analysis has a limit, and gives way to the player's games @once", async ({ page }) => {
  await page.clock.install();
  await page.goto(`${PAGE}#/library`);
  let makeRoom = await refuseWrites(page, "^russian/");
  await restoreSample(page);
  await expect(dialog(page)).toContainText("There was not room for all of the kept analysis.");
  await makeRoom();
  await restoreSample(page);
  await expect(dialog(page)).toContainText("Positions with new analysis: 1.");
  expect(await sampleRow(page)).toEqual([SAMPLE_RECORD]);

  // A row has 16 KB, which these fill. The oldest is the longest search, and the next the shortest.
  const full = [9000, 1000, ...Array<number>(14).fill(2000)].map((nodes, index) =>
    `russian:${index} ${nodes} `.padEnd(1023, "x"),
  );
  await sampleRow(page, full);
  await restoreSample(page);
  await expect(dialog(page)).toContainText("There was not room");
  expect((await sampleRow(page))?.sort()).toEqual(
    [...full.filter((_, index) => index !== 1), SAMPLE_RECORD].sort(),
  );

  await openAnalysis(page);
  makeRoom = await refuseWrites(page, "^head/");
  await typeMoves(page, "cd4");
  await expect(page.getByText("your latest work may be lost")).toBeVisible();
  await page.clock.fastForward(5000);
  await expect(toast(page)).toContainText("some kept analysis was erased to make room");
  expect(await sampleRow(page)).toBeUndefined();
  await makeRoom();
  await page.clock.fastForward(5000);
  await expect(page.getByText("your latest work may be lost")).toBeHidden();
});

test("analysis that cannot be read does not spoil a backup @once", async ({ page }) => {
  await page.goto(`${PAGE}#/library`);
  await restoreSample(page);
  await page.evaluate(() => {
    const get = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, "get") ?? {};
    IDBObjectStore.prototype.get = function (key) {
      if (this.name === "shards") throw new DOMException("lost", "UnknownError");
      return (get.value as IDBObjectStore["get"]).call(this, key);
    };
  });
  const backup = await saved(page, "Save a backup");
  await expect(dialog(page)).toContainText("could not read all kept analysis");
  await pick(page, "Restore a backup", { "my.ganymede": backup });
  await expect(dialog(page)).toContainText("The backup is restored.");
});
