// A win that the draw rules take away is not shown as a win.
import { expect, PAGE, test } from "./page";
import { choose, openAnalysis, press, typeMoves } from "./user";

const THREE_KINGS = "W:WKa1,Kc1,Ke1:BKb8";
const DAWDLING = "a1b2 b8a7 b2c3 a7b8 c3f6 b8a7 f6g7 a7b8 g7h8 b8a7 h8a1 a7b8".split(" ");

test("analysis and the solver count the moves that led to the position @once", async ({ page }) => {
  await openAnalysis(page, THREE_KINGS);
  await typeMoves(page, ...DAWDLING);
  await page.getByRole("switch").check();
  const late = "White's win comes too late: 15 moves";
  await expect(page.locator(".engine header p")).toContainText(`Draw${late}`);
  await choose(page, "Solver");
  await press(page, "Solve");
  await expect(page.locator(".panels")).toContainText(`Draw: ${late}`);
});

test("a win that may come too late is not shown as sure @once", async ({ page }) => {
  const headline = page.locator(".engine header p");
  await page.goto(`${PAGE}#/analyse`);
  await page.getByLabel("Lines shown").selectOption("1");
  await page.goto(`${PAGE}#/analyse?fen=B:WKb8,h6,d2:Bf6,Kg5,Kg1`);
  await expect(headline).toContainText("in theory, but a draw rule may come");
  await expect(page.locator(".verdict.proven")).toHaveCount(0);

  // A rating looks at the position after the capture, which the tables can time. Lines then know it.
  await page.getByLabel("Lines shown").selectOption("All moves");
  await expect(headline).toContainText("Black's win comes too late");
  await page.getByLabel("Lines shown").selectOption("1");
  await expect(page.locator(".verdict.proven")).toContainText("Black's win comes too late");
});

test("practice tells of the move that lets the time run out @once", async ({ page }) => {
  // The move keeps the win in theory.
  await openAnalysis(page, "W:WKb8,d2,Kg1:BKe7,a3");
  await press(page, "Practise");
  const status = page.locator(".game-status");
  await expect(status).toContainText("You have a win");
  await typeMoves(page, "d2-c3");
  await expect(status).toContainText("The win is gone");
  await expect(status).toContainText("The win would come too late: 15 moves");
});
