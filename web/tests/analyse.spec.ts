import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { pick } from "./files";
import { savedPdn } from "./saving";
import { expect, GANYMEDE, PAGE, test } from "./page";
import {
  button,
  cell,
  choose,
  expectPosition,
  moves,
  openAnalysis,
  press,
  speak,
  tap,
  toast,
  typeMoves,
} from "./user";

const verdicts = (page: Page) => page.locator(".engine .verdict");
const headline = (page: Page) => page.locator(".engine header p");

async function pdnOf(page: Page): Promise<string> {
  await press(page, "Share");
  const pdn = await page.getByLabel("PDN", { exact: true }).inputValue();
  await page.keyboard.press("Escape");
  return pdn.replace(/\s+/g, " ");
}

test("live lines have arrows, and a proof does not look like an estimate", async ({ page }) => {
  await page.goto(`${PAGE}#/analyse`);
  await page.getByLabel("Lines shown").selectOption("2");
  await expect(verdicts(page)).toHaveText([/\d\.\d\d, estimate/, /\d\.\d\d, estimate/]);
  await expect(page.locator(".arrow")).toHaveCount(2);

  // The engine is still at work, and would be for half a minute.
  await page.goto(`${PAGE}#/analyse?fen=W:Wc5,e5:Bd8,h8`);
  await expect(headline(page)).toHaveText("White winsin 7 moves, proven");
  await expect(page.locator(".verdict.proven")).toHaveText([/1–0 \(7\)/, /1–0 \(8\)/]);
  await expect(page.locator(".verdict.wins")).toHaveCount(2);
  await page.locator(".line-moves .move").first().click();
  await expect(moves(page)).toHaveText(["e5-f6"]);
  await expect(page.locator(".verdict.loses")).toHaveText([/1–0/, /1–0/]);

  await page.goto(`${PAGE}#/analyse?fen=W:Wc1,d2:Ba7,h6`);
  await expect(headline(page)).toHaveText("Drawproven");
});

test("the lines found outlast an undo, a reload and a trip through PDN @once", async ({ page }) => {
  const depth = async () => Number(/depth (\d+)/.exec(await headline(page).innerText())?.[1] ?? 0);
  await page.goto(`${PAGE}#/analyse`);
  await page.getByLabel("Lines shown").selectOption("3");
  await typeMoves(page, "cd4");
  await press(page, "Good move");
  await expect.poll(depth).toBeGreaterThan(0);
  // Only what took a second is kept.
  await page.waitForTimeout(1200);
  const reached = await depth();
  await expect.poll(depth).toBeGreaterThan(reached);

  await page.getByRole("switch").uncheck();
  await press(page, "Undo");
  const pdn = await savedPdn(page);
  expect(pdn).toMatch(/1\. c3-d4\s\{\[%engine depth=\d+ /);
  expect(await pdnOf(page)).not.toContain("%engine");

  await page.addInitScript(() => (Worker.prototype.postMessage = () => undefined));
  await page.reload();
  await page.getByRole("switch").check();
  await expect.poll(depth).toBeGreaterThan(reached);
  await expect(verdicts(page)).toHaveCount(3);
  await expect(button(page, "Undo")).toBeDisabled();

  // All the lines are kept by position, for any game, and the other view has them too.
  await press(page, "New");
  await typeMoves(page, "cd4");
  await expect.poll(depth).toBeGreaterThan(reached);
  await expect(verdicts(page)).toHaveCount(3);
  await page.getByLabel("Lines shown").selectOption("All moves");
  await expect(page.locator(".rated")).toHaveCount(7);
  await page.getByLabel("Lines shown").selectOption("3");

  await press(page, "Open");
  const boast = "[%engine depth=999 score=0 expected=1000 proven=white plies=3 c3-d4]";
  const sent = `[White "Ann"]\n${pdn.replace("1. c3", `{[%clk 0:05:00] Go ${boast}} 1. c3`)}`;
  await pick(page, "Open a file", { "sent.pdn": sent });
  await expect(page.locator(".game-heading h2")).toContainText("Ann");
  // What a file says is no proof, and a command is not a person's words.
  await expect(page.getByText("From the file, not checked")).toContainText("White wins");
  await expect(page.locator(".verdict.proven")).toHaveCount(0);
  await expect(page.locator(".move-list .comment")).toHaveText(["Go"]);
  await press(page, "c3-d4");
  await expect(page.getByLabel("Note on")).toHaveValue("");
  await expect(page.getByText("From the file, not checked")).toContainText(/\d\.\d\d · depth/);
  expect(await savedPdn(page)).toContain(`{[%clk 0:05:00] Go ${boast}}`);
});

test("a scoresheet is entered after its result, and then stays as it was played @once", async ({
  page,
}) => {
  await openAnalysis(page);
  await press(page, "Analysis");
  await page.getByLabel("Result").selectOption("1-0");
  await press(page, "Save");
  await typeMoves(page, "cd4", "ba5", "gh4");
  await page.keyboard.press("m");
  await page.keyboard.press("Control+z");
  await typeMoves(page, "bc3");
  await page.getByLabel("Note on").fill("resigned");
  const played = "1. c3-d4 b6-a5 2. b2-c3 {resigned}";
  const pdn = await pdnOf(page);
  expect(pdn).toContain(`${played} *`);

  await press(page, "Open");
  await pick(page, "Open a file", { "sheet.pdn": `[White "Ann"] ${pdn}` });
  await press(page, "b2-c3");
  await typeMoves(page, "fg5", "gh4");
  expect(await pdnOf(page)).toContain(`${played} (2. b2-c3 f6-g5 3. g3-h4)`);
  await press(page, "Promote the variation", "Delete from this move on");
  await typeMoves(page, "gf4");
  expect(await pdnOf(page)).toContain(`${played} 2... f6-g5 3. g3-f4 *`);

  // The offer to undo a deletion is of its own game, whichever is open by then.
  await press(page, "Delete from this move on", "New");
  await toast(page).getByRole("button", { name: "Undo" }).click();
  await expect(moves(page)).toHaveText(["c3-d4", "b6-a5", "b2-c3", "f6-g5", "g3-f4"]);
});

test("every kind of change is undone and redone, by buttons and in any layout @once", async ({
  page,
  context,
}) => {
  const note = page.getByLabel("Note on");
  await openAnalysis(page);
  await typeMoves(page, "cd4", "ba5");
  await note.pressSequentially("an hour's work");
  await note.selectText();
  await page.keyboard.type("oops");
  await press(page, "Previous move");
  await typeMoves(page, "fg5");
  await page.getByLabel("Words before the variation").fill("Or");

  await press(page, "Analysis");
  await page.getByLabel("White", { exact: true }).fill('Пётр "<b>"');
  await page.getByLabel("Date").fill("31.2.2025");
  await press(page, "Save");
  await expect(page.locator("dialog .problem")).toContainText("Write the date");
  await page.getByLabel("Date").fill("1.3.2025");
  await page.getByLabel("Result").selectOption("1-0");
  await press(page, "Add a tag");
  await page.getByLabel("The tag's name").fill("Coach");
  await page.getByLabel("Its value").fill("Ann");
  await press(page, "Save");
  const whole = await pdnOf(page);
  expect(whole).toContain(
    '[White "Пётр \\"<b>\\""] [Date "2025.03.01"] [Coach "Ann"] [Result "1-0"]',
  );
  expect(whole).toContain("1. c3-d4 b6-a5 {oops} ({Or} 1... f6-g5)");

  await press(page, "Undo");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("u");
  await page.dispatchEvent("main", "keydown", { key: "я", code: "KeyZ", ctrlKey: true });
  await expect(note).toHaveValue("an hour's work");
  await page.dispatchEvent("main", "keydown", { key: "z", code: "KeyY", ctrlKey: true });
  await expect(note).toHaveValue("");
  await press(page, "Redo");
  for (const keys of ["Control+y", "Control+Shift+z", "Control+y", "Control+y"]) {
    await page.keyboard.press(keys);
  }
  await expect(button(page, "Redo")).toBeDisabled();
  expect(await pdnOf(page)).toBe(whole);

  // Another tab's promotion leaves this one on its move.
  const other = await context.newPage();
  await other.goto(page.url());
  await press(page, "b6-a5");
  await press(other, "Promote the variation");
  await expect(page.locator(".move[aria-current]")).toHaveText("1… b6-a5");
});

test("a tree is edited on the board, with notes, and survives a reload @once", async ({ page }) => {
  await openAnalysis(page);
  await typeMoves(page, "cd4", "ba5", "bc3");
  await press(page, "c3-d4");
  await tap(page, "f6", "g5");
  await page.getByLabel("Note on 1… f6-g5").fill("a } and\n<i>two</i> lines");
  await press(page, "Interesting move");
  await page.reload();
  await expect(page.getByLabel("Note on 1… f6-g5")).toHaveValue("a } and\n<i>two</i> lines");
  await page.getByLabel("Note on 1… f6-g5").fill("sharp");
  expect(await pdnOf(page)).toContain("1. c3-d4 b6-a5 (1... f6-g5!? {sharp}) 2. b2-c3");

  await press(page, "Promote the variation");
  expect(await pdnOf(page)).toContain("1. c3-d4 f6-g5!? {sharp} (1... b6-a5 2. b2-c3)");
  await press(page, "2. b2-c3", "Back to the game");
  await expect(page.locator(".move[aria-current]")).toHaveText("f6-g5!?");
  await press(page, "Delete from this move on");
  await expect(moves(page)).toHaveText(["c3-d4", "b6-a5", "b2-c3"]);
  await press(page, "Undo");
  await expect(moves(page)).toHaveCount(4);
});

test("pasted PDN keeps its parts and stays text, and a bad one changes nothing @once", async ({
  page,
}) => {
  const markup = "<img src=x onerror=alert(1)>";
  const line = `{start} 1. c3-d4! $14 {${markup}} ({or} 1. g3-h4 b6-a5 (1... f6-g5)) 1... b6-a5`;
  const paste = async (text: string) => {
    await press(page, "Open");
    await page.locator("dialog textarea").fill(text);
    await press(page, "Open");
  };
  await openAnalysis(page);
  await paste(`[White "${markup}"]\n${line} 1-0`);
  await expect(page.locator(".move-list")).toContainText(markup);
  await page.reload();
  const pdn = await pdnOf(page);
  expect(pdn).toContain(`[White "${markup}"]`);
  expect(pdn).toContain(line);

  await paste("1. c3-d4 b6-b4");
  await expect(page.locator("dialog .problem")).toContainText("b6-b4");
  await expect(page.locator(".saved-list")).toContainText(markup);
  await expect(page.locator("img")).toHaveCount(0);
  await expect(moves(page)).toHaveCount(5);
  await page.locator("dialog textarea").clear();
  await expect(page.locator("dialog .problem")).toBeHidden();

  await pick(page, "Open a file", { "study.pdn": "\ufeff1. a3-b4 {[%cal G2218]} *\r\n" });
  await expect(page.locator(".game-heading h2")).toHaveText("study.pdn");
  await press(page, "a3-b4");
  await expect(page.locator(".arrow")).toHaveCount(1);
  await press(page, "Open");
  await pick(page, "Open a file", { "position.fen": "B:Wa1:Bh8\n" });
  await expectPosition(page, "B:Wa1:Bh8");
});

test("the solver gives the keys and the solution, and can be stopped", async ({ page }) => {
  await openAnalysis(page);
  await choose(page, "Solver");
  await press(page, "Solve");
  await choose(page, "Notes", "Solver");
  await press(page, "Stop");
  await expect(page.locator(".panels")).toContainText("Not proved");

  await page.goto(`${PAGE}#/analyse?fen=W:Wa3,c1,d4:Ba5,f8,h8&panel=solver`);
  await press(page, "Solve");
  await expect(page.locator(".panels")).toContainText("White wins: proven.The only key:d4-c5");
  await press(page, "Solution");
  await expect(moves(page).first()).toHaveText("d4-c5!");

  await page.goBack();
  await speak(page, "Русский");
  await press(page, "Решить", "Решение");
  await expect(page.locator(".comment").first()).toHaveText(
    "Белые выигрывают. Решает только d4-c5.",
  );
  await expect(page.locator(".move-list")).not.toContainText(/[a-z]{2}/);
});

test("a folder of tables makes practice exact, and a damaged table is named", async ({
  page,
}, info) => {
  const folder = info.outputPath("tables");
  mkdirSync(folder, { recursive: true });
  execFileSync(GANYMEDE, ["tables", "build", "--folder", folder, "kkkk-k.wdl", "kkkkk-k.wdl"], {
    stdio: "ignore",
  });
  writeFileSync(join(folder, "mmm-mmm.wdl"), "not a table");
  await page.addInitScript(() => Object.assign(window, { showDirectoryPicker: undefined }));
  await openAnalysis(page, "W:WKa1,Kc1,Ke1,Kg1,Ka3:BKb8");
  await press(page, "Practise");
  await expect(page.locator(".game-status")).toContainText("Beyond the tables");

  await page.goBack();
  await choose(page, "Tables");
  await page.locator("input[type=file]").setInputFiles(folder);
  await expect(page.locator(".panels")).toContainText("6 pieces: 1 of");
  await expect(page.getByText("mmm-mmm.wdl")).toBeVisible();
  await press(page, "Practise");
  await expect(page.locator(".game-status")).toContainText("You have a win");
});

test("a folder of tables is remembered @once", async ({ page }) => {
  // The browser's private folder stands in for one on disk. A page opened as a file has none.
  const site = "http://localhost:1/";
  await page.route(site, (route) => route.fulfill({ path: fileURLToPath(PAGE) }));
  const table = [...readFileSync(new URL("core/kkkkk-k.wdl", import.meta.url))];
  await page.addInitScript((bytes) => {
    async function showDirectoryPicker(): Promise<FileSystemDirectoryHandle> {
      if (sessionStorage.getItem("leave")) throw new DOMException("", "SecurityError");
      const top = await navigator.storage.getDirectory();
      const folder = await top.getDirectoryHandle("tables", { create: true });
      const file = await folder.getFileHandle("kkkkk-k.wdl", { create: true });
      await new Blob([new Uint8Array(bytes)]).stream().pipeTo(await file.createWritable());
      return folder;
    }
    const queryPermission = () => Promise.resolve(sessionStorage.getItem("leave") ?? "granted");
    Object.assign(FileSystemHandle.prototype, { queryPermission });
    Object.assign(window, { showDirectoryPicker });
  }, table);
  const panel = page.locator(".panels");
  await page.goto(`${site}#/analyse?fen=W:Wa1:Bh8&panel=tables`);
  await press(page, "Pick a folder…");
  await expect(panel).toContainText("6 pieces: 1 of");
  await page.reload();
  await expect(panel).toContainText("6 pieces: 1 of");

  await page.evaluate(() => sessionStorage.setItem("leave", "prompt"));
  await page.reload();
  await press(page, "Use “tables” again");
  await expect(panel).toContainText("6 pieces: 1 of");
  await press(page, "Forget the folder");
  await expect(panel.getByRole("button")).toHaveText(["Pick a folder…"]);
  await press(page, "Pick a folder…");
  await expect(toast(page)).toContainText("does not let this page open a folder");
});

test("the editor sets up a position, and refuses an impossible one @once", async ({ page }) => {
  await openAnalysis(page);
  await press(page, "Editor");
  await page.getByLabel("FEN").fill("W:Wc3:Bc3");
  await expect(page.locator(".problem")).toContainText("two pieces stand on c3");
  await expect(page.getByRole("button", { name: "Analyse" })).toBeDisabled();

  await press(page, "Clear");
  await tap(page, "c3", "e3", "e3", "a2");
  await choose(page, "black king", "Black to move");
  await tap(page, "h8", "b8");
  await cell(page, "h8").dragTo(cell(page, "h6"));
  await cell(page, "b8").dragTo(page.locator(".brand"));
  await page.reload();
  await expect(page.getByLabel("FEN")).toHaveValue("B:Wc3:BKh6");
  await press(page, "Analyse");
  await expectPosition(page, "B:Wc3:BKh6");
  await expect(toast(page)).toHaveCount(0);
});

test("an author's solution is checked, and keeps its notes @once", async ({ page }) => {
  await openAnalysis(page);
  await press(page, "Open");
  const study = '[FEN "W:Wa3,c1,d4:Ba5,f8,h8"]\n1. d4-e5 {my idea} 1-0';
  await pick(page, "Open a file", { "study.pdn": study });
  await choose(page, "Solver");
  await press(page, "Check the author's solution");
  const check = page.locator(".author-check");
  await expect(check).toContainText("The author's solution is wrong.");
  await expect(check).toContainText(/1\. d4-e5 does not win.* Right: d4-c5\./);
  await check.getByRole("button", { name: /d4-e5/ }).click();
  await expect(page.locator(".move[aria-current]")).toHaveText("d4-e5");
  await press(page, "Open with notes");
  await expect(page.locator(".move-list")).toContainText(/d4-e5.*my idea.*d4-c5!/);
});
