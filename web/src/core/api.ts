// The C core, as the rest of the page sees it. web/core/interface.def declares its calls and shapes.
import type { Calls } from "../../../build/wasm/interface";
import { language } from "../words/language";
import { Engine } from "./engine";
import { packedAsset } from "./packed";
import { setCore } from "./rules";
import { Core } from "./wasm";

export type * from "../../../build/wasm/interface";
export { breathe, type ListedGame, listGames } from "./listing";
export { core, rules } from "./rules";
export { attempt, type Result } from "./wasm";

/** The calls that take time, in workers. */
export const engine = new Engine(() => language.value);

/** An instance on the page's own thread. A component that calls it follows the language. */
export async function newCore(): Promise<Calls> {
  return (await Core.load(packedAsset, () => language.value)).calls();
}

/** Before any other call. It rejects in a browser whose WebAssembly has no vector instructions. */
export async function loadCore(): Promise<void> {
  setCore(await newCore());
  // The engine unpacks its tables while the board is being drawn.
  setTimeout(() => engine.prepare());
}
