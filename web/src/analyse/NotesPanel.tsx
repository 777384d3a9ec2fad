import type { JSX } from "preact";
import { markOf, numberText } from "../tree/label";
import { edited, isMainLine, promoted, type Notes } from "../tree/tree";
import { IconButton } from "../ui/Button";
import { _ } from "../words/gettext";
import type { Study } from "./study";

const MARKS = ["!", "!!", "!?", "?!", "?", "??"] as const;

/** The comment and the mark of the move on the board, and what can be done to its line. */
export function NotesPanel({ study }: { study: Study }): JSX.Element {
  const { root, path, node, change } = study;
  const note = (notes: Notes): void =>
    change({ root: edited(root, path, (old) => ({ ...old, ...notes })), path });
  const label = node.move
    ? _("Note on {move}", { move: `${numberText(node)} ${node.move.text}` })
    : _("Note on this position");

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
            title={
              {
                "!": _("Good move"),
                "!!": _("Brilliant move"),
                "!?": _("Interesting move"),
                "?!": _("Dubious move"),
                "?": _("Mistake"),
                "??": _("Blunder"),
              }[mark]
            }
            aria-label={
              {
                "!": _("Good move"),
                "!!": _("Brilliant move"),
                "!?": _("Interesting move"),
                "?!": _("Dubious move"),
                "?": _("Mistake"),
                "??": _("Blunder"),
              }[mark]
            }
            aria-pressed={markOf(node) === mark}
            disabled={!node.move}
            onClick={() => note({ mark: markOf(node) === mark ? undefined : mark, glyphs })}
          >
            {mark}
          </button>
        ))}
        <IconButton
          icon="up"
          label={_("Promote the variation")}
          disabled={isMainLine(path)}
          onClick={() => change(promoted(study))}
        />
        <IconButton
          icon="trash"
          label={_("Delete from this move on")}
          disabled={path.length === 0}
          onClick={study.prune}
        />
        <IconButton
          icon="undo"
          label={_("Bring back what was deleted")}
          disabled={!study.undo}
          onClick={() => study.undo?.()}
        />
      </div>
    </>
  );
}
