// The open analysis and the place in it, and the ways to change them.
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Fen, type GameRecord, type Move, rules } from "../core/api";
import { address, amend } from "../shell/address";
import { complain, dismiss, tell } from "../shell/messages";
import { useOpenDocument } from "../storage/open-document";
import { moveText, numberText } from "../tree/label";
import { pathAt, placeOf } from "../tree/place";
import { recordOf } from "../tree/record";
import {
  edited,
  grafted,
  nodeAt,
  pruned,
  samePlace,
  withMoves,
  type Cursor,
  type Path,
  type TreeNode,
} from "../tree/tree";
import { deletionsAt, noteDeletion, undoLast } from "../ui/undo";
import { _ } from "../words/gettext";
import { analyses, blankAnalysis } from "./analyses";

export interface Study extends Cursor {
  readonly node: TreeNode;
  readonly select: (path: Path) => void;
  /** Follows the moves from the position on the board, and adds those that are new. */
  readonly play: (moves: readonly Move[]) => void;
  /** Stores a changed tree, and goes to the place in it. */
  readonly change: (cursor: Cursor) => void;
  /** Deletes the move on the board and all after it, and offers to undo that. */
  readonly prune: () => void;
  /** Before the note on the board is erased or typed over, so that this too can be undone. */
  readonly keepNote: () => void;
  /** Takes back the latest deletion that is left. Null if there is none. */
  readonly undo: (() => void) | null;
  readonly record: () => GameRecord;
}

/** The FEN makes the address a link to the position for someone who lacks the analysis. */
function placeParameters({ root, path }: Cursor): { at: string; fen: Fen } {
  return { at: path.length > 0 ? placeOf(path) : "", fen: nodeAt(root, path).fen };
}

/** The earlier tree's note comes back in front of what has been written there since. */
function withNoteOf(root: TreeNode, earlier: Cursor): Cursor {
  const { comment: old = "" } = nodeAt(earlier.root, earlier.path);
  const path = samePlace(root, earlier);
  if (path.length < earlier.path.length) return grafted(root, earlier);
  const { comment = "" } = nodeAt(root, path);
  const both = comment.includes(old) ? comment : `${old}\n${comment}`.trimEnd();
  return { root: edited(root, path, (node) => ({ ...node, comment: both })), path };
}

/** Each Undo offers the one before it. */
function offerUndo(place: string): void {
  const last = deletionsAt(place).at(-1);
  const run = (): void => {
    undoLast(place);
    offerUndo(place);
  };
  if (last) tell(last.text(), { label: _("Undo"), run });
}

export function useStudy(): Study {
  const { at, fen } = address.value.parameters;
  const linked = useMemo(() => rules.parsePosition(fen ?? rules.start), [fen]);
  const blank = useMemo(() => blankAnalysis(linked.ok ? linked.value.fen : rules.start), [linked]);
  useLayoutEffect(() => {
    if (!linked.ok)
      complain(_("The link's position cannot be read: {cause}", { cause: linked.error }));
    else if (linked.value.warnings) complain(linked.value.warnings);
  }, [linked]);

  const { id, document: analysis, save } = useOpenDocument(analyses, blank, () => true);
  const { root } = analysis;
  const path = pathAt(root, at);

  function change(cursor: Cursor): void {
    if (cursor.root === root) amend(placeParameters(cursor));
    else save({ ...analysis, root: cursor.root }, placeParameters(cursor));
  }

  const place = `analysis ${id ?? ""}`;

  function noteLoss(text: () => string, restored: typeof grafted): void {
    noteDeletion(place, {
      text,
      undo() {
        // It may have been deleted whole since.
        const now = id === undefined ? null : analyses.get(id);
        const cursor = now ? restored(now.root, { root, path }) : { root, path };
        save({ ...(now ?? analysis), root: cursor.root }, placeParameters(cursor));
      },
    });
  }

  function prune(): void {
    if (path.length === 0) return;
    const node = nodeAt(root, path);
    change(pruned({ root, path }));
    noteLoss(
      () => _("Deleted the line from {move}", { move: `${numberText(node)} ${moveText(node)}` }),
      grafted,
    );
    offerUndo(place);
  }

  function keepNote(): void {
    const { comment } = nodeAt(root, path);
    if (comment) noteLoss(() => _("A note was erased."), withNoteOf);
  }

  function undo(): void {
    dismiss();
    undoLast(place);
  }

  return {
    root,
    path,
    node: nodeAt(root, path),
    select: (to) => change({ root, path: to }),
    play: (moves) => change(withMoves({ root, path }, moves)),
    change,
    prune,
    keepNote,
    undo: deletionsAt(place).length > 0 ? undo : null,
    record: () => recordOf(root, analysis),
  };
}
