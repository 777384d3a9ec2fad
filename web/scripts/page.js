// The page as one file, with the core, its worker and its tables inside.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { bundle, html, WEB } from "./bundle.js";
import { assetsOf } from "./wasm.js";

export const ICON = join(WEB, "site/icon.svg");

/**
 * Gives a function that makes the page, with more in its head.
 * @param {string} entry
 * @param {string} variant
 * @returns {(head?: string) => string}
 */
export function packPage(entry, variant = "russian") {
  const assets = Object.entries(assetsOf(variant)).map(([name, bytes]) => {
    const packed = gzipSync(bytes).toString("base64");
    return `<script type="text/plain" data-asset="${name}">${packed}</script>\n`;
  });
  const { script, style } = bundle(entry);
  const worker = `<script type="text/plain" id="worker">${bundle("src/core/worker.ts").script}</script>\n`;
  const body = `${assets.join("")}${worker}<script type="module">${script}</script>\n`;
  const icon = `<link rel="icon" href="data:image/svg+xml;base64,${readFileSync(ICON, "base64")}">\n`;
  const meta = `<meta name="variant" content="${variant}">\n`;
  return (head = "") => html({ style, head: meta + icon + head, body });
}
