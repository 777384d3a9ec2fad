import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { drop, pick } from "./files";
import { expectToFit, poorContrasts } from "./looks";
import { expect, GANYMEDE, PAGE, test } from "./page";
import { savedPdn } from "./saving";
import { button, choose, expectPosition, press, tap, toast, typeMoves } from "./user";

// Endings, which the tables rate at once.
const BALLOT = "W:Wc1,g1:Bd8,h8";
const BALLOTS = `\uFEFFcode\tfen\r\n17-I\tW:Wa1:Bh8\r\n7-II\t${BALLOT}\r\n`;

const status = (page: Page) => page.locator(".drill [role=status]");
const heading = (page: Page) => page.locator(".repertoire-heading");
const follow = (page: Page, name: string | RegExp) =>
  page.getByRole("link", { name }).last().click();

async function setDay(page: Page, day: number): Promise<void> {
  await page.clock.setFixedTime(new Date(2030, 0, day, 12));
}

test("a ballot is prepared, drilled on the days that it is due, and saved @once", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await setDay(page, 1);
  await page.goto(`${PAGE}#/openings?view=ballots`);
  await pick(page, "My own list…", { "idf.tsv": BALLOTS });
  await page.getByLabel("Code of a ballot").fill("7");
  await expect(page.locator(".ballot-tiles a > span > b")).toHaveText(["7-II", "17-I"]);
  await expect(page.locator(".ballot-tiles .grade").first()).toContainText("holds");
  await follow(page, /^7-II/);
  await press(page, "Add to a repertoire", "Choose my moves");
  const builder = page.locator(".builder").first();
  await expect(builder).toContainText("Positions covered: 0 of 1");
  await press(page, "Choose c1-d2");
  await page.getByLabel("Why c1-d2?").fill("<b>To the centre</b>");
  await expect(page.getByRole("img", { name: "not covered" })).toHaveCount(3);
  await typeMoves(page, "d8-e7", "g1-f2");
  await press(page, "Choose g1-f2");
  await typeMoves(page, "h8-g7", "d2-c3");
  await press(page, "Choose d2-c3");

  // The other order of Black's moves comes to the same position.
  await press(page, "To the start");
  await typeMoves(page, "c1-d2", "h8-g7");
  await press(page, "Choose g1-f2");
  await typeMoves(page, "d8-e7");
  await expect(builder).toContainText("You play d2-c3 here.");
  await press(page, "Choose d2-e3", "Undo");
  await press(page, "Next gap");
  await expectPosition(page, "W:Wd2,g1:Bh8,c7");
  await press(page, "Leave it out");
  await expect(builder).toContainText("You have left this position out.");
  await expectToFit(page);
  expect(await poorContrasts(page)).toEqual([]);

  await follow(page, "My openings as White");
  await expect(heading(page)).toContainText("4 moves are due");
  const pdn = await savedPdn(page);
  expect(pdn).toContain('[Ballot "7-II"]');
  expect(pdn.replace(/\s+/g, " ")).toContain("1. c1-d2 {<b>To the centre</b>} 1... d8-e7");
  await press(page, "Drill");
  await tap(page, "g1", "h2");
  await expect(status(page)).toHaveText("Your move here is c1-d2. Play it.");
  await expect(page.locator(".drill-note")).toHaveText("<b>To the centre</b>");
  await expect(page.locator(".drill-reasons li > b")).toHaveText(["c1-d2", "g1-h2"]);
  await expectPosition(page, BALLOT);
  await tap(page, "c1", "d2");
  await expectPosition(page, "W:Wd2,g1:Bh8,e7");
  await expect(status(page)).toContainText("Ballot 7-II. 1. c1-d2 d8-e7"); // for a screen reader
  await typeMoves(page, "gf2", "dc3", "gf2");
  await expect(status(page)).toContainText("g1-f2 is right. It is due again on 2 Jan.");
  await typeMoves(page, "cd2");
  await expect(status(page)).toContainText("Right at once: 3 of 4");
  await expect(page.locator(".reminding[href*=openings]")).toHaveCount(0);

  await setDay(page, 2);
  await page.reload();
  await expect(page.locator(".reminding[href*=openings]")).toHaveAttribute(
    "title",
    "4 moves are due",
  );
  await typeMoves(page, "cd2", "gf2", "dc3", "gf2");
  await expect(status(page)).toContainText("Next drill: 5 Jan");
  await press(page, "Practise anyway");
  await typeMoves(page, "cd2");
  await expect(status(page)).toContainText("due again on 5 Jan");

  await page.goto(`${PAGE}#/openings`);
  await pick(page, "From PDN", { "copy.pdn": pdn });
  await press(page, "Make the repertoire");
  await expect(heading(page)).toContainText("White · 4 moves");
  expect(await savedPdn(page)).toBe(pdn.replace("My openings as White", "copy"));
});

test("PDN trees begin a repertoire, and two devices' changes are joined @once", async ({
  page,
}) => {
  await setDay(page, 1);
  await page.goto(`${PAGE}#/openings`);
  await expect(button(page, "New repertoire")).toBeVisible();
  await drop(page, "empty.pdn", "");
  await expect(toast(page)).toContainText("Cannot open empty.pdn: it holds no game");
  await drop(
    page,
    "trees.pdn",
    `1. c3-d4 (1. a3-b4 b6-c5? (1... b6-a5)) d6-c5 2. b2-c3 *\n1. c3-c4 *\n`,
  );
  await choose(page, "Black");
  await expect(page.getByRole("dialog")).toContainText("Bad games skipped: 1");
  await press(page, "Make the repertoire");
  expect(await savedPdn(page)).toMatch(/1\. a3-b4 \(1\. c3-d4 d6-c5\) 1\.\.\. b6-a5 \*/);

  // A sample line ends after the answer to a rated move, but not on the way to another.
  await page.goto(`${PAGE}#/openings`);
  await pick(page, "From PDN", {
    "prepared.pdn": `[Generator "ganymede prepare"] 1. c3-d4 b6-c5! 2. d4:b6 a7:c5 3. b2-c3 f6-g5
      (3... c5-b4? 4. a3:c5 d6:b4 5. c3:a5 h6-g5 6. a1-b2) 4. g3-h4 g7-f6 5. a1-b2 *`,
  });
  await press(page, "Make the repertoire");
  expect((await savedPdn(page)).replace(/\s+/g, " ")).toContain(
    "1. c3-d4 b6-c5 2. d4:b6 a7:c5 3. b2-c3 f6-g5 (3... c5-b4 4. a3:c5) 4. g3-h4 *",
  );
  await press(page, "Remove prepared");

  // Each is the same repertoire, as one device has left it.
  await page.goto(`${PAGE}#/library`);
  for (const device of ["laptop", "phone"]) {
    const name = `repertoire-version-1-${device}.ganymede`;
    await press(page, "Backup");
    await pick(page, "Restore a backup", { [name]: readFileSync(new URL(name, import.meta.url)) });
    await expect(page.getByRole("dialog")).toContainText(/restored/i);
    await page.keyboard.press("Escape");
  }
  await page.goto(`${PAGE}#/openings`);
  await expect(page.locator(".opening-rows b")).toHaveText(["Sample", "trees"]);
  await follow(page, /^Sample/);
  await expect(heading(page)).toContainText("White · 3 moves1 move is due");
  expect((await savedPdn(page)).replace(/\s+/g, " ")).toContain(
    "1. c1-d2 {To the centre} 1... d8-e7 (1... h8-g7 2. g1-h2) 2. d2-c3 *",
  );
  await press(page, "Remove Sample", "Undo");
  await expect(page.locator(".opening-rows b")).toHaveText(["Sample", "trees"]);
});

test("prepared trees come without their samples, and a ballot joins with its trap @once", async ({
  page,
}) => {
  const folder = test.info().outputPath();
  const men = ["a1", "c1", "e1", "g1"].flatMap((white) =>
    ["b8", "d8", "f8"].map((black) => `W:W${white}:B${black}`),
  );
  const rows = [...men, BALLOT, BALLOT].map((fen, index) => `${index + 1}-I\t${fen}\n`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "idf.tsv"), `code\tfen\n${rows.join("")}`);
  execFileSync(GANYMEDE, ["prepare", "idf.tsv", "--nodes", "2000"], { cwd: folder, stdio: "pipe" });
  await page.goto(`${PAGE}#/openings`);
  await pick(page, "From PDN", { "idf.pdn": readFileSync(join(folder, "idf-prepared.pdn")) });
  await press(page, "Make the repertoire");
  const starts = page.locator(".opening-rows a > span");
  await expect(starts).toHaveCount(12);
  await page.getByLabel("Code of a ballot").fill("1 i");
  await expect(starts).toHaveText([/^Ballot 1-I2 moves/, /^Ballot 11-I/]);

  await press(page, "Add a ballot");
  await pick(page, "My own list…", { "more.tsv": "code\tfen\n7-II\tW:Wd2,f2:Bc7,f6\n" });
  await follow(page, /^7-II/);
  await button(page, "Choose f2-e3").press("Enter");
  await expect(page.locator(".move-table button").first()).toBeFocused();
  const flagged = page.getByRole("row", { name: "not covered" });
  await expect(flagged.filter({ hasText: "loses" }).locator("th")).toHaveText(["f6-g5"]);
  await follow(page, "idf");
  await press(page, "Next page");
  await expect(starts).toHaveText([/^Ballot 13-I, 14-I/, /^Ballot 7-II1 move/]);
});

test("an opponent is told from a namesake, and the engine prepares their line @once", async ({
  page,
}) => {
  const game = (white: string, moves: string) =>
    `[White "${white}"] [Black "Bob"] [FEN "W:Wd2:Bf6"] ${moves}\n`;
  await page.goto(`${PAGE}#/openings?view=opponent`);
  await pick(page, "Open files of games", {
    "club.pdn":
      game("Petrov V.", "1. d2-e3 0-1") +
      game("Петров В.", "1. d2-e3 0-1") +
      game("Petrov S.", "1. d2-c3 1/2-1/2"),
  });
  await page.getByLabel("Player", { exact: true }).fill("petrov");
  await expect(page.locator(".namesakes bdi")).toHaveText(["Petrov S.", "Petrov V.", "Петров В."]);
  await expect(page.getByText("Where they went wrong")).toHaveCount(0);
  await page.getByLabel("Petrov V.").check();
  await page.getByLabel("Петров В.").check();
  const errors = page.locator(".opening-rows a");
  await expect(errors).toHaveText([/^1\.\sd2-e3\?It loses.*Better was d2-c3 \(draw\).*2 games$/]);
  await errors.click();
  await press(page, "Previous move");
  await expect(page.locator(".move-table tbody tr")).toHaveText([/^d2-e3loses.*2/, /^d2-c3holds/]);

  await press(page, "Add to a repertoire", "Choose my moves");
  await press(page, "Let the engine fill the gaps");
  await expect(page.locator(".builder").first()).toContainText(/covered: ([1-9]\d*) of \1You/);
  await expect(button(page, "Choose d2-c3")).toHaveAttribute("aria-pressed", "true");

  await typeMoves(page, "dc3");
  await expect(page.getByText("Every reply that matters has its answer.")).toBeVisible();

  await page.goto(`${PAGE}#/explorer?moves=c3-d4`);
  await expect(page.locator(".move-table td", { hasText: /^\d+%$/ }).first()).toBeVisible();
  await page.goto(`${PAGE}#/explorer?moves=c3-c4`);
  await expect(toast(page)).toContainText("The link's position cannot be read");
});
