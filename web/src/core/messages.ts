// What passes between the page and its worker.
import type { Packed } from "./packed";
import type { Result, Words } from "./types";
import type { Call } from "./wasm";

export type ToWorker =
  | {
      readonly kind: "start";
      readonly assets: Packed;
      readonly browserCanPause: boolean;
    }
  | { readonly kind: "assets"; readonly assets: Packed }
  | {
      readonly kind: "job";
      readonly calls: readonly Call[];
      readonly newTables: readonly File[] | null;
    }
  | { readonly kind: "stop" };

export type FromWorker =
  | { readonly kind: "report"; readonly report: unknown }
  | { readonly kind: "notice"; readonly notice: Words }
  | { readonly kind: "answer"; readonly answer: Result<string> }
  | { readonly kind: "failure"; readonly cause: string };
