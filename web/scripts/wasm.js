// Builds what the page takes from the C sources: the core, and the files that it reads.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { WEB } from "./bundle.js";

export const ROOT = join(WEB, "..");
const WASM = "build/wasm";

/** @type {(path: string) => Uint8Array} */
const read = (path) => readFileSync(join(ROOT, path));

/**
 * As the build has found them in games/, in the order of the core's `Variant`.
 * @returns {{name: string, title: string, suffix: string}[]}
 */
// eslint-disable-next-line @typescript-eslint/no-unsafe-return -- cmake/Games.cmake gives the shape
export const games = () => JSON.parse(readFileSync(join(ROOT, WASM, "games.json"), "utf8"));

/** @type {() => Record<string, Uint8Array>} */
export const coreAssets = () => ({
  core: read(`${WASM}/core.wasm`),
  core_asyncify: read(`${WASM}/core_asyncify.wasm`),
});

/**
 * By the names that web/core asks for.
 * @param {string} variant
 * @returns {Record<string, Uint8Array>}
 */
export function gameAssets(variant) {
  /** @type {(name: string) => Uint8Array} */
  const ifAny = (name) => {
    const path = `games/${variant}/${name}`;
    return existsSync(join(ROOT, path)) ? read(path) : new Uint8Array();
  };
  return {
    variant: Uint8Array.of(games().findIndex(({ name }) => name === variant)),
    network: ifAny("ganymede.net"),
    book: ifAny("ganymede.book"),
    exercises: ifAny("exercises.pdn"),
    ballots: ifAny("ballots.txt"),
    builtin_table: read(`build/native/games/${variant}/builtin_table.bin`),
  };
}

/**
 * The large ones, which only the engine's worker reads. They are compressed already.
 * @param {string} variant
 * @returns {Record<string, Uint8Array>}
 */
export function workerAssets(variant) {
  return {
    builtin_files: read(`build/native/games/${variant}/builtin_files.bin`),
    builtin_paces: read(`build/native/games/${variant}/builtin_paces.bin`),
  };
}

/** @type {(variant: string) => Record<string, Uint8Array>} */
export const assetsOf = (variant) => ({
  ...coreAssets(),
  ...gameAssets(variant),
  ...workerAssets(variant),
});

/** @type {(program: string, ...args: string[]) => void} */
function run(program, ...args) {
  // Debian's Emscripten keeps its modules here, and finds them by itself only under Debian's Node.
  const env = { NODE_PATH: "/usr/share/nodejs", ...process.env };
  const { status, error } = spawnSync(program, args, { cwd: ROOT, env, stdio: "inherit" });
  if (status !== 0) {
    console.error(error ? `Cannot run ${program}. tools/web installs it.` : `${program} failed.`);
    process.exit(1);
  }
}

/** @type {(folder: string) => boolean} */
const isConfigured = (folder) => existsSync(join(ROOT, folder, "build.ninja"));

/** The linker lets through what Emscripten's own JavaScript would give, which the page leaves out. */
function checkImports() {
  const imports = WebAssembly.Module.imports(
    new WebAssembly.Module(readFileSync(join(ROOT, WASM, "core.wasm"))),
  );
  const undeclared = imports.map(({ name }) => name).filter((name) => !name.startsWith("page_"));
  if (undeclared.length > 0) {
    throw new Error(`The core needs ${undeclared.join(", ")}, which the page does not give`);
  }
}

/** It fails if the core or the page differs from web/core/interface.def. */
export function buildAssets() {
  if (!isConfigured(WASM)) {
    run("emcmake", "cmake", "-S", "web/core", "-B", WASM, "-G", "Ninja", "--log-level=WARNING");
  }
  run("cmake", "--build", WASM, "--", "--quiet");
  checkImports();
  const notes = ["--incremental", "--tsBuildInfoFile", `${WASM}/checked.json`];
  run("web/node_modules/.bin/tsc", "--project", "web", ...notes);

  if (!isConfigured("build/native")) {
    run("cmake", "--preset", "native", "--log-level=WARNING");
  }
  const tables = games().map(({ name }) => `builtin_${name}`);
  run("cmake", "--build", "build/native", "--target", ...tables, "--", "--quiet");
}
