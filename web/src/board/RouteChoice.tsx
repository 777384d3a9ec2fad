import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Move } from "../core/api";
import { _ } from "../words/gettext";
import type { Arrow } from "./Arrows";
import { pointOf } from "./squares";

const COLOURS = ["blue", "red", "green", "violet"] as const;
const colourOf = (index: number): Arrow["colour"] => COLOURS[index % COLOURS.length] ?? "blue";

export function routeArrows(choices: readonly Move[]): Arrow[] {
  return choices.map(({ path }, index) => ({ path, colour: colourOf(index) }));
}

interface Props {
  readonly choices: readonly Move[];
  readonly isFlipped: boolean;
  readonly onChoose: (move: Move) => void;
  readonly onCancel: () => void;
}

/** Asks which of the captures with the same ends is meant, at the edge farther from them. */
export function RouteChoice({ choices, isFlipped, onChoose, onCancel }: Props): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const asker = document.activeElement;
    element.current?.querySelector("button")?.focus({ preventScroll: true });
    return () => {
      if (asker instanceof HTMLElement) asker.focus({ preventScroll: true });
    };
  }, []);
  const rows = choices.flatMap(({ path }) => path.map((square) => pointOf(square, isFlipped).y));
  const edge = Math.min(...rows) > 7 - Math.max(...rows) ? "top" : "bottom";
  return (
    <div
      ref={element}
      class={`route-choice card ${edge}`}
      role="group"
      aria-label={_("Which way?")}
      onKeyDown={(event) => event.key === "Escape" && onCancel()}
    >
      <span>{_("Which way?")}</span>
      {choices.map((move, index) => (
        <button key={move.text} class={colourOf(index)} onClick={() => onChoose(move)}>
          {move.text}
        </button>
      ))}
    </div>
  );
}
