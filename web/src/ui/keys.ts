import { useLayoutEffect, useRef } from "preact/hooks";
import { isDialogOpen } from "./Dialog";

function isMeantElsewhere(event: KeyboardEvent): boolean {
  const { target } = event;
  return (
    isDialogOpen.value ||
    event.defaultPrevented ||
    event.ctrlKey ||
    event.altKey ||
    event.metaKey ||
    (target instanceof Element &&
      target.closest("input:not([type=checkbox]), textarea, select") !== null)
  );
}

/**
 * Keys for the whole screen, by `KeyboardEvent.code`, so that they work in any layout.
 * Only the arrows repeat while they are held.
 */
export function useKeys(actions: Readonly<Record<string, (() => void) | null>>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const action = latest.current[event.code];
      if (action && !isMeantElsewhere(event)) {
        event.preventDefault();
        if (!event.repeat || event.code.startsWith("Arrow")) action();
      }
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
