// The way back through the positions that were set up.
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Fen } from "../core/api";
import { amend } from "../shell/address";
import { preference } from "../storage/preference";

const earlier = signal<readonly Fen[]>([]);
/** It outlives the tab, unlike those before it. */
const lastMade = preference<Fen>("editor.position", "");

function remember(fen: Fen): void {
  if (fen && fen !== earlier.value.at(-1)) earlier.value = [...earlier.value, fen];
}

function show(fen: Fen): void {
  lastMade.value = fen;
  amend({ fen });
}

export interface History {
  readonly change: (fen: Fen) => void;
  /** Null if nothing came before. */
  readonly undo: (() => void) | null;
}

/** Takes the position on show. If the editor opens on another, the last one made is a step back. */
export function useHistory(fen: Fen): History {
  useLayoutEffect(() => {
    if (lastMade.value !== fen) remember(lastMade.value);
  }, [fen]);

  function change(next: Fen): void {
    if (next === fen) return;
    remember(fen);
    show(next);
  }

  const index = earlier.value.findLastIndex((other) => other !== fen);
  const previous = earlier.value[index];
  if (previous === undefined) return { change, undo: null };
  return {
    change,
    undo() {
      earlier.value = earlier.value.slice(0, index);
      show(previous);
    },
  };
}
