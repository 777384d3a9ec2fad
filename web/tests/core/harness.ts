// The script of a page that has the core and nothing else.
import { engine, loadCore, rules } from "../../src/core/api";

declare global {
  interface Window {
    core: Promise<{ rules: typeof rules; engine: typeof engine }>;
  }
}

window.core = loadCore().then(() => ({ rules, engine }));
