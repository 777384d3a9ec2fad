import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { _ } from "../words/gettext";
import { Button } from "./Button";
import { deletionsAt, undoLast } from "./undo";

/** Offers the deletions of a place back, the latest first. Unlike a message, it stays. */
export function UndoBar({ place }: { place: string }): JSX.Element | null {
  const deletions = deletionsAt(place);
  const last = deletions.at(-1);

  // A bin goes with its row, and would take the focus with it.
  const bar = useRef<HTMLDivElement>(null);
  const seen = useRef(deletions.length);
  useLayoutEffect(() => {
    if (deletions.length > seen.current && document.activeElement?.matches("body, dialog")) {
      bar.current?.querySelector("button")?.focus({ preventScroll: true });
    }
    seen.current = deletions.length;
  }, [deletions.length]);

  return last ? (
    <div ref={bar} class="undo-bar">
      <p role="status">
        {last.text()}{" "}
        {deletions.length > 1 && (
          <span class="muted">{_("(and {count} more)", { count: deletions.length - 1 })}</span>
        )}
      </p>
      <Button onClick={() => undoLast(place)}>{_("Undo")}</Button>
    </div>
  ) : null;
}
