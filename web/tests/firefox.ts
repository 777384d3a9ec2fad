// What Playwright cannot yet do in Mozilla's own Firefox, which it drives through WebDriver BiDi.
import type { EventEmitter } from "node:events";
import { mkdirSync, readdirSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { BrowserContext } from "@playwright/test";

/** The tests that only Chromium runs. */
export const BEYOND_FIREFOX = [
  /a finger drags and taps|double tap/, // touches
  /double click/, // the count of clicks, which is always 1
  /a folder of tables/, // the choice of a folder
  /the page follows the system|in each size and theme/, // a dark system
];

/** Each of Playwright's workers has its own. */
export const DOWNLOADS = fileURLToPath(
  new URL(`../../build/web-tests/downloads-${process.pid}`, import.meta.url),
);

/**
 * Playwright misses a download that is no navigation. So each file that Firefox has saved is moved
 * to the folder, and announced as Playwright would. Gives a function that stops this.
 */
export function announceDownloads(context: BrowserContext, folder: string): () => void {
  mkdirSync(DOWNLOADS, { recursive: true });
  let count = 0;
  const timer = setInterval(() => {
    const names = readdirSync(DOWNLOADS);
    if (names.some((name) => name.endsWith(".part"))) return;
    for (const name of names.filter((name) => statSync(join(DOWNLOADS, name)).size > 0)) {
      const path = join(folder, `download-${++count}`);
      mkdirSync(folder, { recursive: true });
      renameSync(join(DOWNLOADS, name), path);
      const download = { path: () => Promise.resolve(path), suggestedFilename: () => name };
      for (const page of context.pages()) {
        (page as unknown as EventEmitter).emit("download", download);
      }
    }
  }, 50);
  return () => clearInterval(timer);
}
