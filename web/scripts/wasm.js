// Builds what the page takes from the C sources: the core, and the files that it reads.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { WEB } from "./bundle.js";

export const ROOT = join(WEB, "..");
const WASM = "build/wasm";

/** In the order of `Variant` in core/rules/variant.h. */
export const VARIANTS = ["russian", "brazilian", "pool", "giveaway"];

/** @type {(path: string) => Uint8Array} */
const read = (path) => readFileSync(join(ROOT, path));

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
  return {
    variant: Uint8Array.of(VARIANTS.indexOf(variant)),
    network: read(`games/${variant}/ganymede.net`),
    book: read(`games/${variant}/ganymede.book`),
    exercises: read(`games/${variant}/exercises.pdn`),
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

export function buildAssets() {
  if (!isConfigured("build/native")) {
    run("cmake", "--preset", "native", "--log-level=WARNING");
  }
  const tables = VARIANTS.map((variant) => `builtin_${variant}`);
  run("cmake", "--build", "build/native", "--target", ...tables, "--", "--quiet");
  if (!isConfigured(WASM)) {
    run("emcmake", "cmake", "-S", "web/core", "-B", WASM, "-G", "Ninja", "--log-level=WARNING");
  }
  run("cmake", "--build", WASM, "--", "--quiet");
}
