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

/** @type {(titles: string[]) => object} */
const manifestOf = (titles) => ({
  name: "Ganymede",
  description: `Play, analyse and review ${new Intl.ListFormat("en-GB").format(titles)}`,
  start_url: ".",
  display: "standalone",
  background_color: "#7a5536",
  icons: [
    { src: "icon-192.png", sizes: "192x192", type: "image/png" },
    { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "any maskable" },
    { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
  ],
});

/**
 * The first game is at the top, and each other game in a folder of its name.
 * @param {string} folder
 * @param {{name: string, title: string, page: (head: string) => string}[]} games
 */
export function writeSite(folder, games) {
  rmSync(folder, { recursive: true, force: true });
  cpSync(join(WEB, "site"), folder, { recursive: true });
  const manifest = manifestOf(games.map(({ title }) => title));
  writeFileSync(join(folder, "manifest.json"), JSON.stringify(manifest));
  const files = readdirSync(folder).sort();
  const hash = createHash("sha256");
  files.forEach((name) => hash.update(readFileSync(join(folder, name))));
  const boards = games.map(({ name, page }, index) => {
    const address = index === 0 ? "./" : `${name}/`;
    const text = page(headUnder(index === 0 ? "" : "../"));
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
