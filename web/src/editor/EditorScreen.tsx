// The position lives in the address, where it may be one that the core refuses.
import "./editor.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { BoardLayout } from "../board/BoardLayout";
import { flipBoard } from "../board/flip";
import { pieceName } from "../board/names";
import { PieceIcon } from "../board/Piece";
import { fenOf, placementOf, turnOf, type Piece } from "../board/placement";
import { type Fen, rules, type Side } from "../core/api";
import { startPractice } from "../play/games";
import { NewGameDialog } from "../play/NewGameDialog";
import { parseShared } from "../share/position";
import { ShareDialog } from "../share/ShareDialog";
import { address, go } from "../shell/address";
import type { Screen } from "../shell/Shell";
import { Button, Tool } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { NotationField, Problem } from "../ui/Fields";
import { Icon } from "../ui/Icon";
import { useKeys } from "../ui/keys";
import { _ } from "../words/gettext";
import { useHistory } from "./history";
import { SetupBoard } from "./SetupBoard";

const BRUSHES = ["w", "W", "b", "B", undefined] as const;

function BrushLabel({ brush }: { brush: Piece | undefined }): JSX.Element {
  return (
    <>
      {brush ? <PieceIcon piece={brush} /> : <Icon name="trash" />}
      <span class="unseen">{brush ? pieceName(brush) : _("eraser")}</span>
    </>
  );
}

function EditorView(): JSX.Element {
  const { fen = rules.start, flip } = address.value.parameters;
  const [brush, setBrush] = useState<Piece | undefined>("w");
  const [typed, setTyped] = useState<{ text: string; over: Fen } | null>(null);
  const [dialog, setDialog] = useState<"play" | "share" | null>(null);
  const close = (): void => setDialog(null);

  const { change, undo } = useHistory(fen);
  useKeys({ KeyU: undo });

  const text = typed?.over === fen ? typed.text : fen;
  const position = parseShared(text);
  const sound = position.ok ? position.value.fen : null;
  const remark = position.ok ? position.value.warnings : position.error;
  const placement = placementOf(sound ?? fen);
  const turn = turnOf(sound ?? fen);

  function set(next: Fen): void {
    setTyped(null);
    change(next);
  }

  function type(next: string): void {
    const parsed = parseShared(next);
    const over = parsed.ok ? parsed.value.fen : fen;
    setTyped({ text: next, over });
    change(over);
  }

  return (
    <BoardLayout
      board={
        <SetupBoard
          placement={placement}
          brush={brush}
          isFlipped={!!flip}
          onChange={(next) => set(fenOf(next, turn))}
        />
      }
    >
      <div class="card padded stack">
        <div class="palette">
          <Choice
            label={_("Piece to place")}
            hidesLabel
            options={BRUSHES.map((each) => [each, <BrushLabel brush={each} />])}
            value={brush}
            onChange={setBrush}
          />
        </div>
        <Choice<Side>
          label={_("Side to move")}
          hidesLabel
          options={[
            ["white", _("White to move")],
            ["black", _("Black to move")],
          ]}
          value={turn}
          onChange={(side) => set(fenOf(placement, side))}
        />
        <div class="toolbar editor-tools">
          <Tool icon="first" label={_("Start position")} onClick={() => set(rules.start)} />
          <Tool icon="trash" label={_("Clear")} onClick={() => set(fenOf(new Map(), turn))} />
          <Tool icon="undo" label={_("Undo")} onClick={undo} />
          <Tool icon="flip" label={_("Flip")} onClick={flipBoard} />
          <Tool icon="share" label={_("Share")} onClick={sound ? () => setDialog("share") : null} />
        </div>
      </div>
      <div class="card padded stack">
        <div class="row even">
          <Button
            look="primary"
            disabled={!sound}
            onClick={() => sound && go("analyse", { fen: sound, flip })}
          >
            {_("Analyse")}
          </Button>
          <Button disabled={!sound} onClick={() => setDialog("play")}>
            {_("Play")}
          </Button>
          <Button disabled={!sound} onClick={() => sound && startPractice(sound)}>
            {_("Practise")}
          </Button>
        </div>
        <Problem text={remark} />
        <NotationField label="FEN" value={text} onInput={type} />
        <p class="muted small">
          {_(
            "Tap a square to place or remove the piece. Drag to move one; off the board, it is gone.",
          )}
        </p>
      </div>
      {sound && dialog === "play" && <NewGameDialog fen={sound} onClose={close} />}
      {sound && dialog === "share" && (
        <ShareDialog fen={sound} isFlipped={!!flip} onClose={close} />
      )}
    </BoardLayout>
  );
}

export const editorScreen: Screen = {
  name: "editor",
  title: () => _("Position editor"),
  View: EditorView,
  parent: "analyse",
};
