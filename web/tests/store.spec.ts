// No work is lost: not to a closed tab, a second tab, a full disk or another device.
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { constants, gunzipSync, gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import CRC32 from "crc-32";
import { pick } from "./files";
import { expect, PAGE, test } from "./page";
import { button, moves, openAnalysis, press, refuseWrites, toast, typeMoves } from "./user";

const sample = (name: string): Buffer => readFileSync(new URL(name, import.meta.url));
const titles = (page: Page) => page.locator(".library-list .words b");
const warning = (page: Page) => page.locator(".notice.error");

const asksBeforeLeaving = (page: Page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

async function saveBackup(page: Page, listener = page): Promise<Buffer> {
  const saving = listener.waitForEvent("download");
  await press(page, "Save a backup");
  return readFileSync(await (await saving).path());
}

/** Through the disk, which is far quicker than `pick` for a large file. */
async function hand(page: Page, where: string, name: string, bytes: Buffer | string) {
  const path = join(mkdtempSync(test.info().outputPath("file-")), name);
  writeFileSync(path, bytes);
  await page.locator(`${where} input[type=file]`).setInputFiles(path);
}

const importBig = (page: Page, pdn: string) => hand(page, "aside", "big.pdn", pdn);
const restore = (page: Page, backup: Buffer | string) =>
  hand(page, "dialog", "my.ganymede", backup);

function emptyBackup(made: number): string {
  const opening = `${JSON.stringify({ format: "ganymede-backup", version: 1, made })}\n`;
  return opening + JSON.stringify({ crc32: CRC32.str(opening) >>> 0 });
}

test("a move outlives a refused write, and two tabs that do not hear each other both keep theirs", async ({
  page,
  context,
}) => {
  await openAnalysis(page);
  await typeMoves(page, "cd4");
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(moves(second)).toHaveText(["c3-d4"]);
  await typeMoves(second, "ba5");
  await expect(moves(page)).toHaveText(["c3-d4", "b6-a5"]);

  await page.bringToFront();
  await refuseWrites(page);
  await typeMoves(page, "fg5");
  await expect(warning(page)).toContainText("storage is full");
  await button(page, "New").click({ trial: true });
  expect(await asksBeforeLeaving(page)).toBe(false); // the journal has it
  expect(gunzipSync(await saveBackup(page)).toString()).toContain("f6-g5");
  await typeMoves(second, "bc3");
  await expect(moves(second)).toHaveCount(3);
  await page.close();
  await expect(moves(second)).toHaveText(["c3-d4", "b6-a5", /f6-g5/, "b2-c3"]);

  // Only the journal has this one when the page goes.
  await refuseWrites(second);
  await second.getByLabel("Note on").fill("kept");
  await second.reload();
  await expect(second.locator(".move-list .comment")).toHaveText("kept");

  // With local storage full too, only this tab has the move, until there is room again.
  await second.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const allowWrites = await refuseWrites(second);
  await typeMoves(second, "fg5");
  await expect(warning(second)).toBeVisible();
  expect(await asksBeforeLeaving(second)).toBe(true);
  await allowWrites();
  await typeMoves(second, "gh4");
  await expect(warning(second)).toHaveCount(0);
  expect(await asksBeforeLeaving(second)).toBe(false);
  await second.reload();
  await expect(moves(second)).toHaveCount(6);
});

test("full storage keeps a newer journal and an unmerged copy, and what is too large is stopped @once", async ({
  page,
}) => {
  await page.addInitScript((journal) => {
    const rival = journal.replace("tab1", "tab2").replace("g3-h4", "e3-f4");
    localStorage.setItem("ganymede.journal.russian.tab1", journal);
    const second = "ganymede.journal.russian.tab2";
    localStorage.setItem(second, rival);
    const put = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, "put") ?? {};
    IDBObjectStore.prototype.put = function (value, key) {
      const text = JSON.stringify(value);
      if (text.includes("g3-h4") && text.includes("e3-f4")) throw new Error("no room for both");
      // The second tab is still open, and goes on while its journal is replayed.
      if (text.includes("e3-f4") && localStorage.getItem(second))
        localStorage.setItem(second, "newer");
      return (put.value as IDBObjectStore["put"]).call(this, value, key);
    };
  }, sample("journal-version-1.json").toString());
  await page.goto(`${PAGE}#/library`);
  await expect(warning(page)).toBeVisible();
  await expect(page.locator(".library-list li")).toHaveText([/^c3-d4\d/, /Conflicting copy/]);
  const left = await page.evaluate(() =>
    ["tab1", "tab2"].map((tab) => localStorage.getItem(`ganymede.journal.russian.${tab}`)),
  );
  expect(left).toEqual([null, "newer"]);
  await press(page, "Edit: c3-d4", "Players, event and other tags");
  await page.locator("dialog").getByLabel("Black", { exact: true }).fill("Bob");
  await press(page, "Save");
  await expect(page.locator(".library-list li").first()).toHaveText(/^White – Bob\d/);

  await refuseWrites(page);
  const game = `1. a3-b4 {${"x".repeat(21_000)}} 1-0\n`;
  await importBig(page, game.repeat(501));
  await expect(toast(page)).toContainText("Make room, and import it again");
  await expect(page.locator(".library-list")).toContainText("500 games, not read to its end");

  const bomb = Buffer.alloc(251 * 2 ** 20, "\n");
  bomb.write(emptyBackup(0));
  await press(page, "Backup");
  await restore(page, gzipSync(bomb, { strategy: constants.Z_RLE }));
  await expect(page.locator("dialog .problem")).toContainText("it unpacks to more than 250 MB");
});

test("a backup moves the work to another browser, and merges with what was done there", async ({
  page,
  browser,
  browserName,
}) => {
  await openAnalysis(page);
  await typeMoves(page, "cd4");
  const analysis = page.url();
  await page.getByRole("link", { name: "Library" }).click();
  const files = Array.from(
    { length: 9 },
    (_, n) => [`${n}.pdn`, `[White "P${n}"] 1. a3-b4 1-0`] as const,
  );
  await pick(page, "Import PDN", Object.fromEntries(files));
  await expect(page.locator(".notice")).toContainText("A backup is due");
  const first = await saveBackup(page);
  await expect(page.locator(".notice")).toHaveCount(0);

  const other = await (await browser.newContext()).newPage();
  await other.goto(`${PAGE}#/library`);
  await press(other, "Backup");
  const text = gunzipSync(first).toString();
  for (const [bad, cause] of [
    [first.subarray(0, -30), "the backup is damaged or cut short"],
    [text.replace('"version":2', '"version":3'), "a later version of Ganymede made it"],
    [text.replace(/("kind":"game".*?"version":)1/, "$12"), "a later"],
    [gzipSync(text.replace("P3", "P4")), "the backup is damaged or cut short"],
    ["1. c3-d4 *", "it is not a backup of Ganymede"],
  ] as const) {
    await restore(other, bad);
    await expect(other.locator("dialog .problem")).toContainText(`my.ganymede: ${cause}`);
  }
  await expect(titles(other)).toHaveCount(0);
  await restore(other, first);
  await expect(other.locator("dialog")).toContainText("New: 10.");
  await press(other, "Close");
  await other.getByRole("searchbox").fill("p3");
  await expect(titles(other)).toHaveText(["P3 – Black"]);
  await expect(other.locator(".notice")).toHaveCount(0); // all of it is in a backup

  await other.goto(analysis);
  await expect(other.getByRole("switch")).not.toBeChecked();
  await typeMoves(other, "ba5");
  await page.goto(analysis);
  await typeMoves(page, "fg5");
  for (const [each, label, text] of [
    [page, "Name", "My line"],
    [other, "Folder", "Lessons"],
  ] as const) {
    await each.goto(`${PAGE}#/library`);
    await press(each, "Edit: c3-d4 " + (each === page ? "f6-g5" : "b6-a5"));
    await each.getByLabel(label, { exact: true }).fill(text);
    await press(each, "Save", "Backup");
  }
  const mine = await saveBackup(page);
  expect(gunzipSync(mine).toString()).not.toContain("backup.last");
  // firefox.ts announces every download to the test's own context.
  const theirs = await saveBackup(other, browserName === "firefox" ? page : other);
  for (const [each, backup] of [
    [page, theirs],
    [other, mine],
  ] as const) {
    await restore(each, backup);
    await expect(each.locator("dialog")).toContainText("both kept: 1. Here already: 9.");
    await restore(each, first);
    await expect(each.locator("dialog")).toContainText("both kept: 0. Here already: 10.");
    await expect(titles(each)).toHaveCount(10);
    await expect(each.locator(".library-list li").first()).toContainText(/My line.*Lessons/);
    await each.goto(analysis);
    await expect(moves(each)).toHaveText(["c3-d4", "f6-g5", /b6-a5/]);
  }
  await other.context().close();
});

async function eraseAllShown(page: Page): Promise<void> {
  await page.getByLabel("Choose all that are shown").check();
  await press(page, "Delete");
  await page.getByRole("link", { name: "Bin" }).click();
  await press(page, "Empty the bin", "Delete for good");
  await page.getByRole("link", { name: "Everything" }).click();
}

test("a large backup that does not fit leaves a library that works, and can be finished @once", async ({
  page,
}) => {
  const search = page.getByRole("searchbox");
  const count = page.locator(".library [role=status]");
  await openAnalysis(page);
  await typeMoves(page, "cd4");
  await page.getByRole("link", { name: "Library" }).click();
  // A backup is restored 4 MB at a time, and a file is stored 500 games at a time.
  const game = `[White "Ann"] 1. a3-b4 {${"long ".repeat(1700)}} 1-0\n`;
  await importBig(page, `${game.repeat(500)}[White "Zoe"] 1. g3-h4 0-1`);
  await expect(page.locator(".library-list")).toContainText("501 games");
  await press(page, "Backup");
  const backup = await saveBackup(page);
  await press(page, "Close");
  await eraseAllShown(page);

  const allowWrites = await refuseWrites(page, "/1$");
  await press(page, "Backup");
  await restore(page, backup);
  await expect(page.locator("dialog .problem")).toContainText("Make room, and restore it again");
  await press(page, "Close");
  await expect(titles(page)).toHaveText(["big.pdn", "c3-d4"]);
  await expect(page.locator(".library-list")).toContainText("not read to its end");
  await search.fill("ann");
  await expect(count).toHaveText("In all: 500");
  await search.fill("zoe");
  await expect(count).toHaveText("Nothing fits this search.");
  await allowWrites();

  // The second time, it brings back a game of the file that was deleted for good.
  for (const isErased of [false, true]) {
    if (isErased) await eraseAllShown(page).then(() => search.fill("zoe"));
    await expect(titles(page)).toHaveCount(0);
    await press(page, "Backup");
    await restore(page, backup);
    await expect(page.locator("dialog")).toContainText("New: 0. Updated: 1.");
    await press(page, "Close");
    await expect(titles(page)).toHaveText(["Zoe – Black"]);
  }
});

test("a pupil's work alone makes a backup due, and the browser is asked to keep it @once", async ({
  page,
}) => {
  const library = page.getByRole("link", { name: "Library" });
  const DAY = 24 * 60 * 60 * 1000;
  const backup = sample("backup-version-1.ganymede");
  const made = Number(/"made":(\d+)/.exec(gunzipSync(backup).toString())?.[1]);
  await page.addInitScript(() => {
    navigator.storage.persist = () => Promise.resolve(!!(document.body.dataset.asked = "yes"));
  });
  await page.clock.setFixedTime(made + 5 * DAY);
  await page.goto(`${PAGE}#/library`);
  await page.evaluate(() => {
    const pupil = JSON.stringify({ version: 1, value: "h5gmglzpy2" });
    localStorage.setItem("ganymede.preference.pupil", pupil);
  });
  await pick(page, "Import PDN", { "my.ganymede": backup });
  await expect(page.locator("dialog")).toContainText("The backup is restored");
  await press(page, "Close");
  await expect(library).not.toHaveAttribute("title", "A backup is due");
  await page.goto(`${PAGE}#/exercises?set=ganymede`);
  await press(page, "Hint");
  await page.clock.setFixedTime(made + 9 * DAY);
  await page.reload();
  await expect(page.locator("body")).toHaveAttribute("data-asked");
  await expect(library).toHaveAttribute("title", "A backup is due");

  // Another device's later backup does not have that work.
  await library.click();
  await pick(page, "Import PDN", { "other.ganymede": emptyBackup(made + 8 * DAY) });
  await expect(page.locator("dialog")).toContainText("The backup is restored");
  await expect(page.locator(".notice")).toContainText("A backup is due");
});
