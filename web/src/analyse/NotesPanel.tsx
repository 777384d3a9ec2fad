import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { promotedLine } from "../game/game";
import { numberText, ownMarkOf } from "../game/labels";
import { forkOf, type Kept } from "../game/tree";
import { IconButton } from "../ui/buttons";
import { _ } from "../words";
import { isEngineOn, ratesAll } from "./live";
import type { Study } from "./study";
import { extentText, verdictText } from "./verdict";

interface FieldProps {
  readonly study: Study;
  readonly name: "comment" | "preface";
  readonly label: string;
}

/** Each stretch of typing, or of erasing, is one step to undo. */
function NoteField({ study, name, label }: FieldProps): JSX.Element {
  const run = useRef<{ inputType?: string }>({});
  return (
    <textarea
      rows={name === "comment" ? 2 : 1}
      aria-label={label}
      placeholder={label}
      value={study.node[name] ?? ""}
      onFocus={() => (run.current = {})}
      onBeforeInput={({ inputType, currentTarget: { selectionStart, selectionEnd } }) => {
        if (inputType !== run.current.inputType || selectionEnd > selectionStart)
          run.current = { inputType };
      }}
      onInput={({ currentTarget }) =>
        study.note({ [name]: currentTarget.value || undefined }, run.current)
      }
      onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
    />
  );
}

/** The game's line for the position, where the engine's card does not show it. */
function KeptLine(kept: Kept): JSX.Element | null {
  const isHidden = kept.depth > 0 && isEngineOn.value && ratesAll.value;
  if (!kept.isQuoted && !isHidden) return null;
  return (
    <p class="muted small">
      {kept.isQuoted ? _("From the file, not checked") : _("The longest search")}:{" "}
      {verdictText(kept)} · {extentText(kept)} · {kept.moves.join(" ")}
    </p>
  );
}

/** The comments and the mark of the move on the board, and what can be done to its line. */
export function NotesPanel({ study }: { study: Study }): JSX.Element {
  const { path, node, change, note } = study;
  // The field stays while it is being emptied.
  const prefaced = useRef<string | null>(null);
  if (node.preface) prefaced.current = path.join();
  const hasPreface = !!path.at(-1) || prefaced.current === path.join();
  const label = node.move
    ? _("Note on {move}", { move: `${numberText(node)} ${node.move.text}` })
    : _("Note on this position");
  const marks = Object.entries({
    "!": _("Good move"),
    "!!": _("Brilliant move"),
    "!?": _("Interesting move"),
    "?!": _("Dubious move"),
    "?": _("Mistake"),
    "??": _("Blunder"),
  });
  // $1 to $6 are marks too.
  const glyphs = node.glyphs?.filter((glyph) => glyph > marks.length);
  const promote = forkOf(path) >= 0 && (() => change(promotedLine(study)));

  return (
    <>
      {hasPreface && (
        <NoteField study={study} name="preface" label={_("Words before the variation")} />
      )}
      <NoteField study={study} name="comment" label={label} />
      {node.kept && <KeptLine {...node.kept} />}
      <div class="marks toolbar">
        {marks.map(([mark, name]) => (
          <button
            key={mark}
            class="icon-button"
            title={name}
            aria-label={name}
            aria-pressed={ownMarkOf(node) === mark}
            disabled={!node.move}
            onClick={() => note({ mark: ownMarkOf(node) === mark ? undefined : mark, glyphs })}
          >
            {mark}
          </button>
        ))}
        <IconButton icon="up" label={_("Promote the variation")} onClick={promote} />
        <IconButton icon="trash" label={_("Delete from this move on")} onClick={study.prune} />
      </div>
    </>
  );
}
