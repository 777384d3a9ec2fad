import { useLayoutEffect } from "preact/hooks";

const FIELDS = "[type=search], form input";

/** Tells openings.css that the tree is on show, and whether someone is typing beside it. */
export function useTreeLayout(): void {
  useLayoutEffect(() => {
    const { dataset } = document.documentElement;
    function mark(): void {
      dataset.openings = document.activeElement?.matches(FIELDS) ? "typing" : "browsing";
    }
    mark();
    addEventListener("focusin", mark);
    addEventListener("focusout", mark);
    return () => {
      removeEventListener("focusin", mark);
      removeEventListener("focusout", mark);
      delete dataset.openings;
    };
  }, []);
}
