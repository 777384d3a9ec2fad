import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { pagePacker } from "../../scripts/page.js";
import { expect, GANYMEDE, ROOT, test } from "../page";

const folder = join(ROOT, "build/web-tests/harness");
const harness = join(folder, "harness.html");

test.beforeAll(() => {
  mkdirSync(folder, { recursive: true });
  writeFileSync(harness, pagePacker("tests/core/harness.ts")("russian")());
});

const open = (page: Page) => page.goto(pathToFileURL(harness).href);

test("bench searches the same nodes as the native build", async ({ page }) => {
  await open(page);
  const withoutSpeed = (text: string) => text.replace(/\d+ nodes a second/, "");
  const native = execFileSync(GANYMEDE, ["bench", "--depth", "16"], { encoding: "utf8" });
  const web = await page.evaluate(async () => (await window.core).engine.run("search_bench", [16]));
  expect(native).toMatch(/\d{6} nodes, /);
  expect(withoutSpeed(web ?? "")).toBe(withoutSpeed(native));
});

for (const pausing of ["the browser", "Asyncify"]) {
  async function openPausing(page: Page) {
    if (pausing === "Asyncify") {
      await page.addInitScript(() => Reflect.deleteProperty(WebAssembly, "Suspending"));
    }
    await open(page);
  }

  test(`an abort ends an endless search and keeps the hash table, by ${pausing}`, async ({
    page,
  }) => {
    await openPausing(page);
    const found = await page.evaluate(async () => {
      const { start, analyse } = await window.core;
      const game = { start, moves: ["c3-d4"] };
      // A forced win is found again with a tenth of the nodes. With estimates the share is erratic.
      const ending = { start: "W:Wa3,c1,d4:Ba5,f8,h8", moves: [] };
      const stopper = new AbortController();
      const coldNodes = (await analyse(ending, { depth: 24 }))?.nodes ?? 0;
      let lateReports = 0;
      const queued = new AbortController();
      const endless = analyse(game, {}, stopper.signal, (report) => {
        lateReports += Number(stopper.signal.aborted);
        if (report.depth > 14) {
          queued.abort();
          stopper.abort();
        }
      });
      const neverStarted = analyse(game, {}, queued.signal);
      const warm = await analyse(ending, { depth: 24 });
      return { answers: [await endless, await neverStarted], lateReports, coldNodes, warm };
    });
    expect(found.answers).toEqual([null, null]);
    expect(found.lateReports).toBe(0);
    expect(found.warm?.depth).toBe(24);
    expect(found.warm?.nodes).toBeLessThan(found.coldNodes / 2);
    expect(page.workers()).toHaveLength(1);
  });

  test(`a refused job gives a notice in the page's language, by ${pausing}`, async ({ page }) => {
    await page.addInitScript(() =>
      Object.defineProperty(navigator, "languages", { value: ["ru"] }),
    );
    await openPausing(page);
    const found = await page.evaluate(async () => {
      const { start, analyse } = await window.core;

      const after = (move: string) => analyse({ start, moves: [move] }, { depth: 1 });
      const refused = await after("c3-c5");
      return { refused, lines: (await after("c3-d4"))?.lines.length };
    });
    expect(found).toEqual({ refused: null, lines: 1 });
    await expect(page.locator(".toast")).toHaveText(
      "ход «c3-c5» невозможен: с c3 можно пойти только c3-b4 или c3-d4",
    );
  });
}

test("verdicts, moves and draw offers are for the right side @once", async ({ page }) => {
  await open(page);
  const found = await page.evaluate(async () => {
    const { start, engine, analyse } = await window.core;
    const won = "B:WKa3:BKa1,Kc7,Kh2";
    const drawn = "W:WKa1:BKh2,Kb8";
    const probe = (fen: string) => engine.run("search_probe", [{ start: fen, moves: [] }]);
    const play = (fen: string, moves: string[]) =>
      engine.run("search_play", [{ start: fen, moves }, false, 1, 100, -1, 0]);
    const offer = (fen: string, side: "white" | "black") =>
      engine.run("search_offer_draw", [{ start: fen, moves: [] }, side]);
    const analysis = await analyse({ start: drawn, moves: [] }, { lines: 2, depth: 6 });
    return {
      won: await probe(won),
      drawn: analysis?.lines.map((line) => line.proven),
      fivePieces: (await probe("W:WKa1,Kc1,Ke1,Kg1:BKh4"))?.proven,
      unknown: await probe(start),
      reply: await play(start, ["c3-d4", "b6-c5"]),
      stuck: await play("W:W:Ba7", []),
      offers: [
        await offer(won, "black"),
        await offer(won, "white"),
        await offer(drawn, "black"),
        await offer(start, "black"),
      ],
    };
  });
  expect(found.won).toMatchObject({ proven: "black", expected: 0 });
  expect((found.won?.plies ?? 0) % 2).toBe(1);
  expect(found.drawn).toEqual(["draw", "draw"]);
  expect(found.fivePieces).toBe("white");
  expect(found.unknown).toBeNull();
  expect(found.reply?.text).toBe("d4:b6");
  expect(found.stuck).toBeNull();
  expect(found.offers).toEqual([false, true, true, false]);
});

test("tables are read from the user's files, and a damaged one is named", async ({ page }) => {
  await open(page);
  const table = [...readFileSync(new URL("kkkkk-k.wdl", import.meta.url))];
  const found = await page.evaluate(async (bytes) => {
    const { engine, setTables } = await window.core;
    const probe = () =>
      engine.run("search_probe", [{ start: "W:WKa1,Kc1,Ke1,Kg1,Ka3:BKh6", moves: [] }]);
    const before = await probe();
    setTables([
      new File([new Uint8Array(bytes)], "KKKKK-K.WDL"),
      new File([new Uint8Array(bytes.slice(0, 10))], "kkkkk-m.wdl"),
    ]);
    const folder = await engine.run("search_describe_tables", []);
    const withFile = (await probe())?.proven;
    setTables([]);
    return { before, ...folder, withFile, after: await probe() };
  }, table);
  expect(found).toMatchObject({ before: null, pieces: 6, withFile: "white", after: null });
  expect(found.summary).toMatch(/^kkkkk-m.wdl is cut short.\n.*6 pieces: 1 of /);
});
