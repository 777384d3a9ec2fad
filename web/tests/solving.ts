// What the tests of exercises and of the class share.
import { readFileSync } from "node:fs";
import type { FrameLocator, Locator, Page } from "@playwright/test";
import { expect } from "./page";
import { press, typeMoves } from "./user";

export const status = (page: Page): Locator => page.locator(".exercise-status p");

export const sample = (name: string): string =>
  readFileSync(new URL(name, import.meta.url), "utf8");

/** Each move waits for the reply to the last. */
export async function play(page: Page, ...texts: string[]): Promise<void> {
  for (const text of texts) {
    await expect(page.locator(".cells .movable").first()).toBeAttached();
    await typeMoves(page, text);
  }
}

/** Firefox tells only the test's own page of a download. */
export async function saved(page: Page, button: string): Promise<Buffer> {
  const saving = page.waitForEvent("download");
  await press(page, button);
  return readFileSync(await (await saving).path());
}

export async function printed(page: Page, button: string): Promise<FrameLocator> {
  await page.addInitScript(() => (window.print = () => (document.title = "printed")));
  await press(page, button);
  const sheet = page.frameLocator("iframe");
  await expect(sheet.locator("title")).toHaveJSProperty("text", "printed");
  return sheet;
}
