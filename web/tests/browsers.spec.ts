// The oldest browsers: the linter holds the pages to them, and older ones are told so.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ESLint, Linter } from "eslint";
import { GATE } from "../scripts/browsers.js";
import { expect, PAGE, ROOT, test } from "./page";

const REPORT = pathToFileURL(join(ROOT, "tools/ganymede/review/report.html")).href;

for (const [name, address] of Object.entries({ board: PAGE, report: REPORT })) {
  test(`only an older browser gets a message in place of the ${name}`, async ({ page }) => {
    await page.goto(address);
    await expect(page.locator("main")).toBeVisible();
    await expect(page.locator("#old-browser")).toBeHidden();

    await page.addInitScript(() => (CSS.supports = () => false));
    await page.evaluate(() => setTimeout(() => location.reload())); // it never ends loading
    await expect(page.getByText("This browser is too old")).toBeVisible();
    await expect(page.getByText("Этот браузер слишком стар")).toBeVisible();
    await page.waitForFunction(() => document.readyState === "complete");
    await expect(page.locator("script[type=module]")).toHaveCount(0);
  });
}

test("any browser can read the script that shows the message", { tag: "@once" }, () => {
  const languageOptions = { ecmaVersion: 5, sourceType: "script" } as const;
  expect(new Linter().verify(GATE, { languageOptions })).toEqual([]);
});

test("the linter refuses what the oldest browsers lack", { tag: "@once" }, async () => {
  const eslint = new ESLint({ cwd: join(ROOT, "web") });
  for (const [filePath, text] of [
    ["src/main.tsx", "document.body.showPopover();"],
    ["src/main.tsx", 'URL.canParse("a");'],
    ["src/ui/ui.css", "a:has(b) {}"],
    ["src/ui/ui.css", "a { color: color-mix(in srgb, red, blue) }"],
    ["src/ui/ui.css", "a:nth-child(2 of b) {}"],
  ] as const) {
    const [result] = await eslint.lintText(text, { filePath });
    expect(result?.messages[0]?.message, text).toMatch(/baseline/i);
  }
});
