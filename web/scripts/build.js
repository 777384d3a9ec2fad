// Makes each game's board in build/web, build/web/site for a static host, and the page of reports.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pagePacker } from "./page.js";
import { writeReportPage } from "./report.js";
import { writeSite } from "./site.js";
import { buildAssets, games, ROOT } from "./wasm.js";

const MOST_BYTES = 16_000_000;
const folder = join(ROOT, "build/web");

writeReportPage();
buildAssets();
mkdirSync(folder, { recursive: true });
const packPage = pagePacker("src/main.tsx");
const boards = games().map((game) => ({ ...game, page: packPage(game.name) }));
for (const { suffix, page } of boards) {
  const name = `Ganymede${suffix}.html`;
  const size = Buffer.byteLength(page());
  if (size > MOST_BYTES) {
    throw new Error(`${name} has ${size} bytes, and may have ${MOST_BYTES}`);
  }
  writeFileSync(join(folder, name), page());
  console.log(`Made build/web/${name} (${(size / 1e6).toFixed(1)} MB)`);
}
writeSite(join(folder, "site"), boards);
console.log("Made build/web/site");
