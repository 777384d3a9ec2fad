// What the browser tests share.
import { test as base, expect } from "@playwright/test";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { announceDownloads } from "./firefox";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PAGE = pathToFileURL(join(ROOT, "build/web/Ganymede.html")).href;
export const GANYMEDE = join(ROOT, "build/native/ganymede");

/** Also fails on an uncaught error, and if a page opened as a file asks anything of the network. */
export const test = base.extend({
  context: async ({ context, browserName }, use, { outputDir }) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
      if (/^https?:\/\/(?!localhost:)/.test(request.url())) {
        faults.push(`asked for ${request.url()}`);
      }
    });
    const stop = browserName === "firefox" ? announceDownloads(context, outputDir) : undefined;
    await use(context);
    stop?.();
    expect(faults).toEqual([]);
  },
});

export { expect };
