// The folder for a static host: the same pages, and what installs them and keeps them offline.
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, WEB } from "./bundle.js";

/** @type {(top: string) => string} */
const headUnder = (top) => `<link rel="manifest" href="${top}manifest.json">
<link rel="apple-touch-icon" href="${top}icon-192.png">
<script>navigator.serviceWorker?.register("${top}offline.js")</script>
`;

/**
 * Russian draughts is at the top, and each other game in a folder of its name.
 * @param {string} folder
 * @param {Map<string, (head: string) => string>} pages by game
 */
export function writeSite(folder, pages) {
  rmSync(folder, { recursive: true, force: true });
  cpSync(join(WEB, "site"), folder, { recursive: true });
  const files = readdirSync(folder).sort();
  const hash = createHash("sha256");
  files.forEach((name) => hash.update(readFileSync(join(folder, name))));
  const boards = [...pages].map(([variant, page]) => {
    const address = variant === "russian" ? "./" : `${variant}/`;
    const text = page(headUnder(variant === "russian" ? "" : "../"));
    mkdirSync(join(folder, address), { recursive: true });
    writeFileSync(join(folder, address, "index.html"), text);
    hash.update(text);
    return address;
  });

  // A browser fetches the files again when this script changes.
  const edition = JSON.stringify({ hash: hash.digest("hex").slice(0, 16), files, boards });
  writeFileSync(
    join(folder, "offline.js"),
    `const EDITION=${edition};${bundle("src/offline.ts").script}`,
  );
}
