// What web/scripts/page.js has packed into the page.

export type Packed = Readonly<Record<string, string>>;

function assetsIn(selector: string): Packed {
  const elements = [...document.querySelectorAll<HTMLElement>(selector)];
  return Object.fromEntries(
    elements.map((element) => [element.dataset.asset ?? "", element.textContent]),
  );
}

export const packedAsset = (name: string): string =>
  document.querySelector(`[data-asset="${name}"]`)?.textContent ?? "";

export const earlyAssets = (): Packed => assetsIn("[data-asset]:not([data-late])");

/** The largest follow the page's script, so the browser may still be reading them. */
export async function lateAssets(): Promise<Packed> {
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  return assetsIn("[data-late]");
}

let workerAddress: string | undefined;

export function startWorker(): Worker {
  const script = document.getElementById("worker")?.textContent ?? "";
  workerAddress ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return new Worker(workerAddress);
}
