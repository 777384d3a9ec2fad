// The position lives in the address, where it may be one that the core refuses.

import "./editor.css";
import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { BoardLayout } from "../board/BoardLayout";
import { sidesInOrder } from "../board/customs";
import { PieceIcon } from "../board/Diagram";
import {
  carried,
  fenOf,
  isDark,
  pieceName,
  placementOf,
  turnOf,
  turnText,
  withPiece,
} from "../board/placement";
import type { Piece, Placement } from "../board/placement";
import { type Mark, Surface } from "../board/Surface";
import { core, type Fen, type Square, variant } from "../core/api";
import { facing } from "../game/walk";
import { NewGameDialog } from "../play/NewGameDialog";
import { startPractice } from "../play/starting";
import { parseShared, ShareDialog } from "../share/ShareDialog";
import { address, amend, go } from "../shell/address";
import { preference } from "../storage/storage";
import { type Action, Button, Tool } from "../ui/buttons";
import { showDialog } from "../ui/Dialog";
import { bound, Choice, NotationField, Problem } from "../ui/fields";
import { useKeys, useUndoKeys } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { _, pgettext } from "../words";

const earlier = signal<readonly Fen[]>([]);
/** Those that were undone, the nearest last. */
const later = signal<readonly Fen[]>([]);
/** It outlives the tab, unlike those before it. */
const lastMade = preference<Fen>("editor.position", "");

function remember(fen: Fen): void {
  if (fen && fen !== earlier.value.at(-1)) earlier.value = [...earlier.value, fen];
}

function show(fen: Fen): void {
  lastMade.value = fen;
  amend({ fen });
}

/** Takes the position on show. If the editor opens on another, the last one made is a step back. */
function useHistory(fen: Fen): Record<"undo" | "redo", Action> {
  useLayoutEffect(() => {
    if (lastMade.value !== fen) remember(lastMade.value);
  }, [fen]);

  const index = earlier.value.findLastIndex((other) => other !== fen);
  const [previous, next] = [earlier.value[index], later.value.at(-1)];
  function backTo(position: Fen): void {
    earlier.value = earlier.value.slice(0, index);
    later.value = [...later.value, fen];
    show(position);
  }
  function onTo(position: Fen): void {
    remember(fen);
    later.value = later.value.slice(0, -1);
    show(position);
  }
  return {
    undo: previous !== undefined && (() => backTo(previous)),
    redo: next !== undefined && (() => onTo(next)),
  };
}

const BRUSHES = { white: ["w", "W"], black: ["b", "B"] } as const;

function BrushLabel({ brush }: { brush: Piece | undefined }): JSX.Element {
  return (
    <>
      {brush ? <PieceIcon piece={brush} /> : <Icon name="trash" />}
      <span class="unseen">{brush ? pieceName(brush) : _("eraser")}</span>
    </>
  );
}

export function EditorScreen(): JSX.Element {
  const { start } = variant();
  const { fen = start, flip } = address.value.parameters;
  const { isFlipped, flip: flipBoard } = facing();
  const brushes = [...sidesInOrder().flatMap((side) => BRUSHES[side]), undefined];
  /** What a tap puts on a square; undefined for the eraser. */
  const brush = useSignal<Piece | undefined>(brushes[0]);
  const [typed, setTyped] = useState<{ text: string; over: Fen } | null>(null);
  const { undo, redo } = useHistory(fen);
  useKeys({ KeyU: undo, KeyF: flipBoard });
  useUndoKeys(undo, redo);

  const text = typed?.over === fen ? typed.text : fen;
  const position = parseShared(text);
  const valid = position.ok && position.value.fen;
  const placement = placementOf(valid || fen);
  const turn = turnOf(valid || fen);

  function set(next: Fen, asTyped?: string): void {
    setTyped(asTyped === undefined ? null : { text: asTyped, over: next });
    if (next === fen) return;
    remember(fen);
    later.value = [];
    show(next);
  }
  const place = (next: Placement): void => set(fenOf(next, turn));

  function type(next: string): void {
    const parsed = parseShared(next);
    set(parsed.ok ? parsed.value.fen : fen, next);
  }

  function onPick(square: Square): void {
    const piece = placement.get(square) === brush.value ? undefined : brush.value;
    if (isDark(square)) place(withPiece(placement, square, piece));
  }

  function onDrop(from: Square, to: Square | null): void {
    // A drop where it began is a tap that trembled.
    if (to === from) onPick(to);
    else if (to === null) place(withPiece(placement, from));
    else if (isDark(to)) place(carried(placement, [from, to]));
  }

  const marksOf = (square: Square): Mark[] => (placement.has(square) ? ["grip"] : []);
  const withValid = (act: (valid: Fen) => void): Action => valid !== false && (() => act(valid));
  const share = withValid((fen) => showDialog(<ShareDialog fen={fen} isFlipped={isFlipped} />));
  const hindrance = valid ? core.live_hindrance(valid) : null;
  const play = !hindrance && withValid((fen) => showDialog(<NewGameDialog fen={fen} />));

  return (
    <BoardLayout
      board={
        <div class="board">
          <Surface {...{ placement, isFlipped, marksOf, onPick, onDrop }} />
        </div>
      }
    >
      <div class="card padded stack">
        <div class="palette">
          <Choice
            label={_("Piece to place")}
            hidesLabel
            options={brushes.map((each) => [each, <BrushLabel brush={each} />])}
            {...bound(brush)}
          />
        </div>
        <Choice
          label={_("Side to move")}
          hidesLabel
          options={sidesInOrder().map((side) => [side, turnText(side)])}
          value={turn}
          onChange={(side) => set(fenOf(placement, side))}
        />
        <div class="toolbar editor-tools">
          <Tool icon="first" label={_("Start position")} onClick={() => set(start)} />
          <Tool icon="trash" label={_("Clear")} onClick={() => place(new Map())} />
          <Tool icon="flip" label={_("Flip")} onClick={flipBoard} />
          <Tool icon="undo" label={pgettext("change", "Undo")} onClick={undo} />
          <Tool icon="redo" label={pgettext("change", "Redo")} onClick={redo} />
          <Tool icon="share" label={_("Share")} onClick={share} />
        </div>
      </div>
      <div class="card padded stack">
        <div class="row even">
          <Button isPrimary onClick={withValid((fen) => go("analyse", { fen, flip }))}>
            {_("Analyse")}
          </Button>
          <Button onClick={play}>{_("Play")}</Button>
          <Button onClick={!hindrance && withValid(startPractice)}>{_("Practise")}</Button>
        </div>
        <Problem text={position.ok ? position.value.warnings : position.error} />
        {hindrance && <p class="muted small">{hindrance}</p>}
        <NotationField label="FEN" value={text} onChange={type} />
        <p class="muted small">
          {_(
            "Tap a square to place or remove the piece. Drag to move one; off the board, it is gone.",
          )}
        </p>
      </div>
    </BoardLayout>
  );
}
