import type { JSX } from "preact";
import { flipBoard } from "../board/flip";
import { Button, IconButton } from "../ui/Button";
import { useKeys } from "../ui/keys";
import { _ } from "../words/gettext";
import { isMainLine, lineEnd, nodeAt, nodesAlong, type Cursor, type Path } from "./tree";

interface Props extends Cursor {
  readonly onSelect: (path: Path) => void;
  /** For a board whose way up is not in the address. */
  readonly onFlip?: () => void;
}

/** The buttons and the keys that walk through a tree. */
export function Steps({ root, path, onSelect, onFlip = flipBoard }: Props): JSX.Element {
  const isAtStart = path.length === 0;
  const isAtEnd = nodeAt(root, path).children.length === 0;
  const parent = path.slice(0, -1);

  const first = (): void => onSelect([]);
  const previous = (): void => onSelect(parent);
  const next = (): void => onSelect(isAtEnd ? path : [...path, 0]);
  const last = (): void => onSelect(lineEnd(root, path));

  /** To the move of the main line that the variation stands in place of. */
  function leaveVariation(): void {
    const depth = path.findIndex((index) => index > 0);
    if (depth >= 0) onSelect([...path.slice(0, depth), 0]);
  }

  function toSibling(step: number): void {
    const index = (path.at(-1) ?? 0) + step;
    if (!isAtStart && nodeAt(root, parent).children[index]) onSelect([...parent, index]);
  }

  useKeys({
    Home: first,
    ArrowLeft: previous,
    ArrowRight: next,
    End: last,
    ArrowUp: () => toSibling(-1),
    ArrowDown: () => toSibling(1),
    Escape: leaveVariation,
    KeyF: onFlip,
  });

  return (
    <div class="steps toolbar">
      <IconButton icon="flip" label={_("Flip the board")} onClick={onFlip} />
      <IconButton icon="first" label={_("To the start")} disabled={isAtStart} onClick={first} />
      <IconButton
        icon="previous"
        label={_("Previous move")}
        disabled={isAtStart}
        onClick={previous}
      />
      <IconButton icon="next" label={_("Next move")} disabled={isAtEnd} onClick={next} />
      <IconButton icon="last" label={_("To the end")} disabled={isAtEnd} onClick={last} />
      {nodesAlong(root, lineEnd(root, [])).some((node) => node.children.length > 1) && (
        <div class="way-back">
          <Button disabled={isMainLine(path)} onClick={leaveVariation}>
            {_("Back to the game")}
          </Button>
        </div>
      )}
    </div>
  );
}
