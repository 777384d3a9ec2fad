// The page as one file, with the core, its worker and its tables inside.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { constants, gzipSync } from "node:zlib";
import { bundle, html, WEB } from "./bundle.js";
import { coreAssets, gameAssets, workerAssets } from "./wasm.js";

const ICON = join(WEB, "site/icon.svg");

/** @type {(assets: Record<string, Uint8Array>, isLate?: boolean) => string} */
const pack = (assets, isLate = false) =>
  Object.entries(assets)
    .map(([name, bytes]) => {
      const level = isLate ? constants.Z_NO_COMPRESSION : constants.Z_DEFAULT_COMPRESSION;
      const packed = gzipSync(bytes, { level }).toString("base64");
      return `<script type="text/plain" data-asset="${name}"${isLate ? " data-late" : ""}>${packed}</script>\n`;
    })
    .join("");

/**
 * Bundles what all games share. The result packs a game, and its result is that game's page, with
 * more in its head.
 * @param {string} entry
 * @returns {(variant: string) => (head?: string) => string}
 */
export function pagePacker(entry) {
  const { script, style } = bundle(entry);
  const worker = `<script type="text/plain" id="worker">${bundle("src/core/worker.ts").script}</script>\n`;
  const code = `${pack(coreAssets())}${worker}<script type="module" async>${script}</script>\n`;
  const icon = `<link rel="icon" href="data:image/svg+xml;base64,${readFileSync(ICON, "base64")}">\n`;
  return (variant) => {
    // The board starts while the browser is still reading the large tables.
    const body = pack(gameAssets(variant)) + code + pack(workerAssets(variant), true);
    return (head = "") => html({ style, head: icon + head, body });
  };
}
