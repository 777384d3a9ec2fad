import { expect, PAGE, test } from "./page";
import { cell, expectPosition, moves, openAnalysis, press, tap, toast, typeMoves } from "./user";

/** Two captures lead from e1 to g7. */
const FORK = "W:We1:Bh8,f6,d4,f4,d2,f2";

test("moves by dragging, tapping, typing and keys, and says why it refuses", async ({ page }) => {
  await openAnalysis(page);
  await cell(page, "c3").dragTo(cell(page, "d4"));
  await tap(page, "f6", "f5");
  await expect(toast(page)).toContainText("light square");
  await tap(page, "f6", "e5");
  await cell(page, "a3").dragTo(cell(page, "b4"));
  await expect(toast(page)).toContainText("a capture is compulsory: d4:f6");
  await typeMoves(page, "d4хf6"); // as a Russian keyboard has it
  await expect(toast(page)).toHaveCount(0);

  await cell(page, "g7").focus();
  await expect(cell(page, "g7")).toHaveAccessibleName("g7, black man, can move");
  for (const key of ["Enter", "ArrowDown", "ArrowDown", "ArrowLeft", "ArrowLeft"]) {
    await page.keyboard.press(key);
  }
  await expect(page.locator(":focus")).toHaveAccessibleName("e5, can land here");
  await page.keyboard.press("Space");
  await expect(moves(page)).toHaveText(["c3-d4", "f6-e5", "d4:f6", "g7:e5"]);
  await expect(page.getByRole("log")).toContainText("Black: g7:e5, takes f6");
});

test("either of two routes with the same ends can be taken", async ({ page }) => {
  await openAnalysis(page, FORK);
  await cell(page, "e1").dragTo(cell(page, "g7"));
  await expect(page.locator(".arrow")).toHaveCount(2);
  await press(page, "e1:g3:e5:g7");
  await expectPosition(page, "B:Wg7:Bh8,d4,d2");

  await press(page, "Previous move");
  await tap(page, "e1", "c3");
  await expect(page.locator(".piece.jumped")).toHaveAttribute("data-square", "d2");
  await tap(page, "c5");
  await expect(toast(page)).toContainText("a capture is compulsory");
  await tap(page, "e1", "c3", "e5", "g7");
  await expectPosition(page, "B:Wg7:Bh8,f4,f2");
});

test("a capture is played out jump by jump", async ({ page }) => {
  await openAnalysis(page, FORK);
  const landings = page.evaluate(
    () =>
      new Promise((resolve) => {
        new MutationObserver(() => {
          const [travel] = document.querySelector(".piece[data-square=g7]")?.getAnimations() ?? [];
          const frames = (travel?.effect as KeyframeEffect | undefined)?.getKeyframes();
          if (frames) resolve(frames.map((frame) => frame.transform));
        }).observe(document.body, { childList: true, subtree: true });
      }),
  );
  await typeMoves(page, "e1:c3:e5:g7");
  expect(await landings).toEqual(
    ["400%, 700%", "200%, 500%", "400%, 300%", "600%, 100%"].map((at) => `translate(${at})`),
  );
});

test("a capture may end where it began, on a flipped board too", async ({ page }) => {
  await openAnalysis(page, "W:We1:Bh8,d4,f4,d2,f2");
  await page.keyboard.press("f");
  await expect(page.getByRole("gridcell").first()).toHaveAccessibleName("h1");
  await cell(page, "e1").dragTo(cell(page, "g3"));
  await tap(page, "e5", "c3", "e1");
  await expectPosition(page, "B:We1:Bh8");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a finger drags and taps", async ({ page, context }) => {
    await page.goto(`${PAGE}#/analyse`);
    await page.getByRole("switch").uncheck();
    const touch = await context.newCDPSession(page);
    for (const [type, x, y] of [
      ["touchStart", 112, 295],
      ["touchMove", 135, 272],
      ["touchMove", 157, 250],
    ] as const) {
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    }
    // A finger that lifts at speed is a fling, and the browser drops the tap that follows one.
    await page.waitForTimeout(300);
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(moves(page)).toHaveText(["c3-d4"]);
    await cell(page, "b6").tap();
    await cell(page, "a5").tap();
    await expect(moves(page)).toHaveText(["c3-d4", "b6-a5"]);
  });
});
