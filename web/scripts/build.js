// Makes each game's board in build/web, build/web/site for a static host, and the page of reports.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inEveryLanguage, N_ } from "./languages.js";
import { bundle, html, pagePacker } from "./page.js";
import { buildAssets, fromRoot, games } from "./wasm.js";

/** The page of `ganymede annotate --html`. It is committed, so that a native build needs no Node. */
const REPORT = fromRoot("tools/ganymede/review/report.html");

const REPORT_HEAD = `<!-- Made from web/src/report by "npm run build". The games follow the script. -->
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
`;

/** Leaves a current file untouched, so that the program is not linked again. */
function writeReportPage() {
  const { script, style } = bundle("src/report/main.tsx");
  const body = `<script type="module">${script}</script>\n`;
  const page = html({ style, head: REPORT_HEAD, body });
  if (page !== readFileSync(REPORT, "utf8")) {
    writeFileSync(REPORT, page);
  }
}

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

/** For a board that has never been opened, while there is no network. It lies in that one's folder. */
const ABSENCE = html({
  style:
    ":root{color-scheme:light dark}body{max-width:32em;margin:2em auto;padding:0 1em;font:16px/1.4 system-ui,sans-serif}p{margin:0}",
  head: '<link rel="icon" href="../icon.svg">\n',
  body: `${inEveryLanguage(N_("This game has not been opened on this device yet. Open it once with a network, and it will work without one."))}<br>
<p><a href="../">← Ganymede</a></p>`,
});

/**
 * For a static host, with what installs the pages and keeps them offline.
 * The first game is at the top, and each other game in a folder of its name.
 * @param {string} folder
 * @param {{name: string, title: string, page: (head: string) => string}[]} games
 */
function writeSite(folder, games) {
  rmSync(folder, { recursive: true, force: true });
  cpSync(fromRoot("web/site"), folder, { recursive: true });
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
  const edition = JSON.stringify({
    hash: hash.digest("hex").slice(0, 16),
    files,
    boards,
    absence: ABSENCE,
  });
  const { script } = bundle("src/offline.ts");
  writeFileSync(join(folder, "offline.js"), `const EDITION=${edition};${script}`);
}

/**
 * Short kings make long endings, whose distances take more room.
 * @type {(game: string) => number}
 */
const mostBytesOf = (game) => (game === "english" ? 30_000_000 : 16_000_000);
const folder = fromRoot("build/web");

writeReportPage();
buildAssets();
mkdirSync(folder, { recursive: true });
const packPage = pagePacker("src/main.tsx");
const boards = games().map((game) => ({ ...game, page: packPage(game.name) }));
for (const { name: game, suffix, page } of boards) {
  const name = `Ganymede${suffix}.html`;
  const size = Buffer.byteLength(page());
  if (size > mostBytesOf(game)) {
    throw new Error(`${name} has ${size} bytes, and may have ${mostBytesOf(game)}`);
  }
  writeFileSync(join(folder, name), page());
  console.log(`Made build/web/${name} (${(size / 1e6).toFixed(1)} MB)`);
}
writeSite(join(folder, "site"), boards);
console.log("Made build/web/site");
