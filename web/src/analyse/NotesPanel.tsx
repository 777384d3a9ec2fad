import type { JSX } from "preact";
import { markOf, numberText } from "../tree/label";
import { edited, isMainLine, promoted, type Notes } from "../tree/tree";
import { IconButton } from "../ui/Button";
import type { Study } from "./study";
import { words } from "./words";

const MARKS = ["!", "!!", "!?", "?!", "?", "??"] as const;

/** The comment and the mark of the move on the board, and what can be done to its line. */
export function NotesPanel({ study }: { study: Study }): JSX.Element {
  const { root, path, node, change } = study;
  const note = (notes: Notes): void =>
    change({ root: edited(root, path, (old) => ({ ...old, ...notes })), path });
  const label = node.move
    ? words().noteOn(`${numberText(node)} ${node.move.text}`)
    : words().noteOnStart;

  // $1 to $6 are marks too.
  const glyphs = node.glyphs?.filter((glyph) => glyph > MARKS.length);
  return (
    <>
      <textarea
        rows={2}
        aria-label={label}
        placeholder={label}
        value={node.comment ?? ""}
        onBeforeInput={({ currentTarget: { selectionStart, selectionEnd, value } }) => {
          if (selectionEnd - selectionStart === value.length) study.keepNote();
        }}
        onInput={({ currentTarget }) => note({ comment: currentTarget.value })}
        onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
      />
      <div class="marks toolbar">
        {MARKS.map((mark) => (
          <button
            key={mark}
            class="icon-button"
            title={words().marks[mark]}
            aria-label={words().marks[mark]}
            aria-pressed={markOf(node) === mark}
            disabled={!node.move}
            onClick={() => note({ mark: markOf(node) === mark ? undefined : mark, glyphs })}
          >
            {mark}
          </button>
        ))}
        <IconButton
          icon="up"
          label={words().promote}
          disabled={isMainLine(path)}
          onClick={() => change(promoted(study))}
        />
        <IconButton
          icon="trash"
          label={words().remove}
          disabled={path.length === 0}
          onClick={study.prune}
        />
        <IconButton
          icon="undo"
          label={words().undo}
          disabled={!study.undo}
          onClick={() => study.undo?.()}
        />
      </div>
    </>
  );
}
