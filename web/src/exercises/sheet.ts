// Exercises for paper, or for another program.
import { attempt, core, type Result } from "../core/api";
import { complain } from "../shell/messages";
import { download } from "../ui/download";
import type { Exercise } from "./exercise";

const sheetHtml = (exercises: readonly Exercise[]): Result<string> =>
  attempt(() => core.exercises_sheet(exercises.map(({ pdn }) => pdn)));

export function savePdn(exercises: readonly Exercise[]): void {
  const texts = exercises.map(({ pdn }, index) => core.exercise_write(pdn, index + 1));
  download("exercises.pdn", new Blob(texts, { type: "application/x-pdn" }));
}

export function saveSheet(exercises: readonly Exercise[]): void {
  const html = sheetHtml(exercises);
  if (html.ok) download("exercises.html", new Blob([html.value], { type: "text/html" }));
  else complain(html.error);
}

/** It stays until the next, since some browsers print after `print` has returned. */
let frame: HTMLIFrameElement | undefined;

export function printSheet(exercises: readonly Exercise[]): void {
  const html = sheetHtml(exercises);
  if (!html.ok) {
    complain(html.error);
    return;
  }
  frame?.remove();
  frame = Object.assign(document.createElement("iframe"), { srcdoc: html.value, tabIndex: -1 });
  frame.className = "unseen";
  frame.setAttribute("aria-hidden", "true");
  frame.onload = () => frame?.contentWindow?.print();
  document.body.append(frame);
}
