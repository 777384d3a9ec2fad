// Passing a position or a game on, and taking a position in again.

import { type Signal, useSignal } from "@preact/signals";
import { type JSX, render } from "preact";
import { useId, useRef } from "preact/hooks";
import { Diagram } from "../board/Diagram";
import { attempt, core, writePdn } from "../core/api";
import type { Fen, GameRecord, ParsedPosition, Result } from "../core/api";
import { download } from "../files/controls";
import { flipParameter } from "../game/walk";
import { linkTo, parseAddress } from "../shell/address";
import { Button, IconButton } from "../ui/buttons";
import { Dialog, showDialog } from "../ui/Dialog";
import { _ } from "../words";
import { DiagramDialog } from "./DiagramDialog";

/** A FEN, a Kallisto string or one of our links. A man on its last rank becomes a king. */
export function parseShared(text: string): Result<ParsedPosition> {
  // One of several links, or one in a game's note, is not all that the text holds.
  const isLink = text.split("#/").length <= 2 && !/[[{]/.test(text);
  const linked = isLink ? parseAddress(text.trim()).parameters.fen : undefined;
  return attempt(() => core.rules_parse_position(linked ?? text.trim()));
}

async function savePicture(fen: Fen, isFlipped: boolean): Promise<void> {
  const holder = document.createDocumentFragment();
  render(<Diagram fen={fen} isFlipped={isFlipped} isFramed />, holder);
  const image = new Image();
  const drawing = new XMLSerializer().serializeToString(holder);
  image.src = `data:image/svg+xml,${encodeURIComponent(drawing)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  download("position.png", [await canvas.convertToBlob()], "image/png");
}

interface FieldProps {
  readonly label: string;
  readonly text: string;
  readonly report: Signal<string>;
  readonly rows?: number;
}

function CopyField({ label, text, report, rows = 2 }: FieldProps): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const id = useId();
  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      report.value = _("Copied.");
    } catch {
      report.value = _(
        "The browser did not allow copying. The text is selected: copy it yourself.",
      );
    }
  }
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="row">
        <textarea ref={field} id={id} class="grow code" readOnly rows={rows} value={text} />
        <IconButton icon="copy" label={_("Copy: {what}", { what: label })} onClick={copy} />
      </div>
    </div>
  );
}

interface Props {
  readonly fen: Fen;
  readonly isFlipped: boolean;
  readonly record?: GameRecord;
}

/** The position as a FEN, a link, a picture or a diagram, and the game as PDN. */
export function ShareDialog({ fen, isFlipped, record }: Props): JSX.Element {
  const report = useSignal("");
  const link = new URL(linkTo("analyse", { fen, flip: flipParameter(isFlipped) }), location.href)
    .href;
  const pdn = record && attempt(() => writePdn(record));
  const showDiagram = (): void =>
    showDialog(<DiagramDialog {...{ fen, isFlipped }} game={record} />);
  return (
    <Dialog title={_("Share")}>
      <CopyField label="FEN" text={fen} report={report} />
      <CopyField label={_("Link")} text={link} report={report} />
      {location.protocol === "file:" && (
        <p class="muted small">
          {_(
            "On another computer, paste this link into Analyse → Open: it names a file on this one.",
          )}
        </p>
      )}
      {pdn?.ok && <CopyField label="PDN" text={pdn.value} report={report} rows={5} />}
      {pdn?.ok === false && <p class="problem">{pdn.error}</p>}
      <div class="row even">
        <Button icon="download" onClick={() => savePicture(fen, isFlipped)}>
          {_("Picture")}
        </Button>
        <Button icon="print" onClick={showDiagram}>
          {_("Diagram for print")}
        </Button>
        {pdn?.ok && (
          <Button icon="download" onClick={() => download("game.pdn", [pdn.value])}>
            {_("PDN file")}
          </Button>
        )}
      </div>
      <p role="status" class="muted small">
        {report}
      </p>
    </Dialog>
  );
}
