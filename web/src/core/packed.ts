// What web/scripts/page.js has packed into the page.

const elements = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>("[data-asset]")];

export const packedAsset = (name: string): string =>
  elements().find((element) => element.dataset.asset === name)?.textContent ?? "";

/** The largest assets follow the page's script. */
export const isPageRead = new Promise<void>((resolve) => {
  if (document.readyState !== "loading") resolve();
  document.addEventListener("DOMContentLoaded", () => resolve());
});

/** Whole only once the page is read. */
export const packedAssets = (): Record<string, string> =>
  Object.fromEntries(
    elements().map((element) => [element.dataset.asset ?? "", element.textContent]),
  );

let workerAddress: string | undefined;

export function startWorker(): Worker {
  const script = document.getElementById("worker")?.textContent ?? "";
  workerAddress ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return new Worker(workerAddress);
}
