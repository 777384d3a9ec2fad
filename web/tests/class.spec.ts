import type { Locator, Page } from "@playwright/test";
import { doubtfulNames, ownNames, withSpelling } from "../src/class/names";
import type { Pupil } from "../src/class/pupils";
import { pick } from "./files";
import { expectToFit, poorContrasts } from "./looks";
import { expect, PAGE, test } from "./page";
import { play, printed, sample, saved, status } from "./solving";
import { choose, moves, press, speak, tap, toast } from "./user";

const ANNA = "Анна <b>Ёлкина</b>";

/** Only a surname, which two pupils have. White's move loses by the tables. */
const CLUB_GAMES = `[White "Ivanov"] [Black "Rui"] [Date "2027.03.01"]
[FEN "W:Wd2:Bf6"] 1. d2-e3 *\n`;

const homework = (page: Page): Locator => page.locator(".homework-title");
const rowOf = (page: Page, name: string): Locator =>
  page.getByRole("row").filter({ hasText: name }).getByRole("cell");

async function follow(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await page.getByRole("link", { name, exact: true }).first().click();
}

/** The first of March 2027 is a Monday. A page that is open stays so, since loading is dear. */
async function arrive(page: Page, day: number, hour = 16): Promise<void> {
  await page.clock.setSystemTime(new Date(2027, 2, day, hour));
  await page.goto(`${PAGE}#/class`);
}

async function markSheet(page: Page, marks: Record<number, string>): Promise<void> {
  await press(page, "Mark the sheet");
  for (const [number, mark] of Object.entries(marks)) {
    await page
      .getByRole("group", { name: `Exercise ${number}` })
      .getByLabel(mark)
      .check();
  }
  await press(page, "Save");
}

async function restore(page: Page, backup: Buffer): Promise<void> {
  await follow(page, "Library");
  await press(page, "Backup");
  await pick(page, "Restore a backup", { backup });
  await expect(page.getByText("The backup is restored.")).toBeVisible();
  await press(page, "Close");
  await follow(page, "Class");
}

async function backUp(page: Page): Promise<Buffer> {
  await follow(page, "Library");
  await press(page, "Backup");
  const backup = await saved(page, "Save a backup");
  await press(page, "Close");
  return backup;
}

test("a week of a class, at the club and at home @once", async ({ page, browser }) => {
  test.slow();
  const other = await browser.newContext({ locale: "en-GB" });
  for (const context of [page.context(), other]) context.setDefaultTimeout(30_000);
  const home = await other.newPage();

  await test.step("Monday: pupils, games, a review and homework", async () => {
    await arrive(page, 1);
    await press(page, "Add pupils");
    const names = page.getByLabel("Names, one on each line");
    await names.fill("Petr Ivanov\nivanov, petr");
    await press(page, "Add");
    await expect(page.getByRole("dialog")).toContainText("named ivanov, petr already");
    await names.fill(`Petr Ivanov\n\n Oleg  Ivanov\n${ANNA}\nRui`);
    await press(page, "Add");

    await follow(page, "Play");
    await press(page, "New game");
    await choose(page, "A person beside me");
    await page.getByLabel("Choose a pupil: White").selectOption("Petr Ivanov");
    await page.getByLabel("Choose a pupil: Black").selectOption(ANNA);
    await press(page, "Start the game");
    await tap(page, "a3", "b4", "b6", "c5", "g3", "h4", "c5", "a3");
    await press(page, "Resign", "White");

    await follow(page, "Class", "Oleg Ivanov");
    await pick(page, "Add a file of games", { "club.pdn": CLUB_GAMES });
    await expect(page.locator(".name-question")).toContainText("1 game has the name “Ivanov”");
    await expect(page.locator(".pupil-games")).toBeHidden();
    await follow(page, "All pupils", "Petr Ivanov");
    await expect(page.locator(".pupil-games li")).toHaveCount(1);
    await press(page, "Yes");
    await expect(page.locator(".pupil-games li")).toHaveCount(2);

    await expect(page.locator("main")).toContainText("Won: 0 · drawn: 0 · lost: 1");

    await follow(page, "All pupils");
    await press(page, "Homework from mistakes");
    await expect(page.locator(".tick-list li")).toHaveText([
      /Petr.* 2 games/,
      /Rui 1 game/,
      /Анна/,
    ]);
    await page.getByRole("checkbox", { name: "Rui" }).uncheck();
    await press(page, "Find the mistakes");
    await expect(toast(page)).toContainText("given to 1 pupil", { timeout: 60_000 });
    await follow(page, "Petr Ivanov");
    await expect(homework(page)).toHaveText(/Mistakes from 2 games.*Due 8 Mar.*0 of 2/);
    await expect(page.locator(".pupil-games li")).toHaveText([/1 mistake$/, /1 mistake$/]);
    await page.locator(".pupil-games a").filter({ hasText: "Petr" }).click();
    await expect(moves(page).filter({ hasText: "g3-h4??" })).toBeVisible();

    await follow(page, "Class", "All pupils");
    await press(page, "Give homework");
    await page.getByLabel("How many").selectOption("3");
    await page.getByLabel("Due").fill("2027-03-04");
    await press(page, "Give");
    await expect(rowOf(page, "Petr")).toHaveText(["–", "0 of 5", "0"]);
  });

  let sent: Buffer = Buffer.of();
  await test.step("Tuesday: two pupils share the club's device", async () => {
    await arrive(page, 2);
    await follow(page, "Exercises");
    await page.getByLabel("Who is solving").selectOption(ANNA);
    await follow(page, "Homework: 3 exercises to do");
    await play(page, "cd4", "d4:f2");
    await expect(page.locator(".exercise-card .rating")).toHaveText("Rating 1029? +29");

    await page.getByLabel("Who is solving").selectOption("Petr Ivanov");
    await expect(page.locator(".exercise-card")).toContainText("your moves do not count for it");
    await expect(page.locator(".exercise-score")).toHaveText("0 of 3 solved");
    await follow(page, "Class", "Petr Ivanov");
    await press(page, "Solve");
    await expect(status(page)).toContainText("g3-h4 was a mistake. Find a move that holds.");
    await play(page, "gh4");
    await expect(status(page)).toContainText("That was the mistake in the game. Black wins a man.");
    await press(page, "Try again");
    await play(page, "ba5");
    await expect(status(page)).toContainText(/^Solved with helpThat holds\./);

    await follow(page, "Petr Ivanov");
    sent = await saved(page, "Save a homework file");
    const file = JSON.parse(sent.toString()) as { homework: unknown[]; work: object };
    expect(file.homework, "of the class's five").toHaveLength(2);
    expect(Object.keys(file.work), "without Anna's").toHaveLength(1);
  });

  let returned: Buffer = Buffer.of();
  await test.step("Wednesday: the rest is done at home", async () => {
    await arrive(home, 3);
    await pick(home, "Open a homework file", { "cut.json": sent.subarray(0, 900) });
    await expect(toast(home)).toContainText("Cannot open cut.json: it is damaged.");
    await pick(home, "Open a homework file", { "Petr.json": `\uFEFF${sent.toString()}\r\n` });
    await expect(homework(home)).toHaveText([/0 of 3 solved/, /1 of 2 solved/]);
    await press(home, "Solve");
    await play(home, "dc3");
    await press(home, "Next");
    await expect(toast(home)).toContainText("This homework is done.");
    await follow(home, "Petr Ivanov");
    returned = await saved(home, "Save a homework file");
  });

  await test.step("Thursday: sheets are printed, and one is marked", async () => {
    await arrive(page, 4);
    const sheet = await printed(page, "Print the homework");
    const names = ["Oleg Ivanov", "Petr Ivanov", "Petr Ivanov", "Rui", ANNA];
    await expect(sheet.locator("section:not(.key) header")).toContainText(names);
    await expect(sheet.locator("section:nth-child(n + 6).key header")).toContainText(names);
    await expect(sheet.locator("figure")).toHaveCount(14);

    await follow(page, "Rui");
    await homework(page).click();
    await markSheet(page, { 1: "Right", 2: "Wrong" });
    const mismarked = await saved(page, "Save a homework file");
    await markSheet(page, { 1: "Wrong", 2: "Blank", 3: "Right" });
    await pick(page, "Open a homework file", { "Rui.json": mismarked });
    await expect(toast(page)).toContainText("results are added for: Rui");
    await expect(page.locator(".mark")).toHaveText(["Not solved yet", /to move/, "Solved"]);
    await expect(rowOf(page, "1 Mar")).toHaveText(["1", "50%", "944 −56", "0"]);
  });

  await test.step("Friday: the results come back, and count once", async () => {
    await arrive(page, 5);
    await expect(rowOf(page, "Petr")).toHaveText([/^\d+\?/, "1 of 5 overdue", "1"]);
    await pick(page, "Open a homework file", {
      "a.json": returned,
      "b.json": sent,
      "c.json": returned,
    });
    await expect(homework(page)).toHaveText([
      /Was due 4 Mar/,
      /Done · 2 of 2 solved · 1 at the first/,
    ]);
    await expect(rowOf(page, "1 Mar")).toHaveText(["2", "50%", "978 −22", "1"]);
    await expect(page.locator(".rating-chart")).toBeVisible();
  });

  await test.step("Saturday: one pupil has a new name, and one leaves", async () => {
    await arrive(page, 6);
    await follow(page, ANNA);
    await press(page, "The pupil's names");
    await page.getByLabel("Name", { exact: true }).fill("Анна Соснина");
    await press(page, "Save");
    await expect(page.getByRole("heading", { name: "Анна Соснина" })).toBeVisible();
    await expect(page.locator(".pupil-games li")).toHaveCount(1);

    await follow(page, "All pupils", "Rui");
    await press(page, "Remove Rui", "Undo");
    await expect(rowOf(page, "Rui")).toHaveText(["944? −56", "1 of 3 overdue", "1"]);
    await follow(page, "Rui");
    await press(page, "Solve");
    await follow(page, "Rui");
    await press(page, "Remove Rui");
    await expect(page.locator(".roll tbody tr")).toHaveCount(3);
    await follow(page, "Exercises");
    await expect(page.locator(".exercise-score")).toHaveText("0 of 300 solved");
    await expect(toast(page)).toBeHidden();
  });

  await test.step("next Monday: the class moves by the backup, and both devices go on", async () => {
    await arrive(home, 8);
    await press(home, "Add pupils");
    await home.getByLabel("Names, one on each line").fill("Oleg Ivanov");
    await press(home, "Add");
    await follow(home, "Oleg Ivanov");
    await press(home, "Solve exercises");
    await play(home, "cd4", "d4:f2");
    await home.getByLabel("Who is solving").selectOption("Petr Ivanov");
    await play(home, "cd4", "d4:f2");

    await arrive(page, 8, 17);
    await follow(page, "Petr Ivanov");
    await press(page, "Solve", "Skip", "Solution");
    const backup = await backUp(page);
    await follow(home, "Class", "All pupils");
    await restore(home, backup);
    await restore(home, backup);
    await expect(home.locator("main")).toContainText("Two pupils are named Oleg Ivanov");
    await press(home, "Join the two", "Join");
    await restore(page, await backUp(home));
    for (const device of [home, page]) {
      await device.goto("about:blank");
      await arrive(device, 8, 18);
      await expect(device.locator(".roll tbody tr")).toHaveCount(3);
      await expect(rowOf(device, "Анна Соснина")).toHaveText(["1029? +29", "1 of 3 overdue", "1"]);
      await expect(rowOf(device, "Oleg")).toHaveText(["1029? +29", "1 of 3 overdue", "1"]);
      await follow(device, "Petr Ivanov");
      await expect(device.locator(".pupil-games li")).toHaveText([/1 mistake$/, /1 mistake$/]);
      await expect(rowOf(device, "8 Mar")).toHaveText(["1", "50%", "944 −34", "–"]);
    }
  });

  await test.step("next Tuesday: a review leads to homework on the new device", async () => {
    await arrive(home, 9);
    await follow(home, "Oleg Ivanov");
    const game = `[White "Level 3"] [Black "Иванов, Олег"] [FEN "B:Wc3:Be7"] 1... e7-d6 *`;
    await pick(home, "Add a file of games", { "oleg.pdn": game });
    await expect(home.locator(".name-question")).toContainText("“Иванов, Олег”");
    await press(home, "Yes");
    await home.locator(".pupil-games a").click();
    await press(home, "Review the game");
    await choose(home, "Summary");
    await press(home, "Homework from these mistakes", "Find the mistakes");
    await expect(toast(home)).toContainText("Oleg Ivanov has homework of 1 exercise.");
  });
  await other.close();

  await homework(page).first().click();
  await press(page, "Dark theme");
  await speak(page, "Русский");
  await page.setViewportSize({ width: 360, height: 640 });
  await expectToFit(page);
  expect(await poorContrasts(page)).toEqual([]);
});

test("version 1 of a class and of a homework file opens whole @once", async ({ page }) => {
  await arrive(page, 10);
  await restore(page, Buffer.from(sample("class-version-1.ganymede")));
  await expect(rowOf(page, "Petr Ivanov")).toHaveText(["1029? +29", "1 of 4", "1"]);
  const file = sample("homework-version-1.json");
  await pick(page, "Open a homework file", {
    "a.json": file.replace(/"version": ?1/, '"version":2'),
  });
  await expect(toast(page)).toContainText("it is from a later version");
  await pick(page, "Open a homework file", { "a.json": file });
  await expect(homework(page)).toHaveText([/Due 15 Mar · 1 of 3/, /Done · 1 of 1 solved · 1 at/]);
  await expect(page.locator(".pupil-games li")).toHaveText(/^Ivanov – .*1 mistake$/);
});

test("only a whole name gives a pupil a game, and no name goes to two @once", () => {
  const pupil = (name: string): Pupil => ({ id: name, name, spellings: {}, formerIds: [] });
  const [petr, oleg, bare] = [pupil("Пётр Иванов"), pupil("Олег Иванов"), pupil("Иванов")];
  const tags = [
    "ИВАНОВ, Петр",
    "Иванов П.",
    "Иванов",
    "Иванова",
    "П.",
    "Иванов Пётр Ильич",
    "Олег",
  ];
  const all = [petr, oleg, bare];
  const doubtful = (...others: Pupil[]): string[] =>
    doubtfulNames(tags, petr, [petr, ...others], String);
  expect(ownNames(tags, petr, all)).toEqual(["ИВАНОВ, Петр"]);
  expect(doubtful(oleg, bare)).toEqual(["Иванов П.", "Иванов", "Иванов Пётр Ильич"]);
  expect(ownNames(tags, bare, all)).toEqual([]);
  expect(ownNames(tags, bare, [bare])).toEqual(["Иванов"]);

  const confirmed = withSpelling(oleg, "иванов", true);
  expect(ownNames(tags, confirmed, [petr, confirmed])).toEqual(["Иванов"]);
  expect(doubtful(confirmed)).not.toContain("Иванов");
});
