import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { type Fen, type GameRecord, rules } from "../core/api";
import { linkTo } from "../shell/address";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { _ } from "../words/gettext";
import { pictureOf } from "./picture";

interface CopyProps {
  readonly label: string;
  readonly text: string;
  readonly rows?: number;
  readonly onDone: (report: string) => void;
}

function CopyField({ label, text, rows = 2, onDone }: CopyProps): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const id = useId();
  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      onDone(_("Copied."));
    } catch {
      onDone(_("The browser did not allow copying. The text is selected: copy it yourself."));
    }
  }
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="row">
        <textarea ref={field} id={id} class="grow code" readOnly rows={rows} value={text} />
        <IconButton
          icon="copy"
          label={_("Copy: {what}", { what: label })}
          onClick={() => void copy()}
        />
      </div>
    </div>
  );
}

interface Props {
  readonly fen: Fen;
  readonly isFlipped: boolean;
  readonly record?: GameRecord;
  readonly onClose: () => void;
}

/** The position as a FEN, a link or a picture, and the game as PDN. */
export function ShareDialog({ fen, isFlipped, record, onClose }: Props): JSX.Element {
  const [report, setReport] = useState("");
  const link = new URL(linkTo("analyse", { fen, flip: isFlipped ? "1" : "" }), location.href).href;
  const pdn = record && rules.writePdn(record);
  const savePicture = async (): Promise<void> =>
    download("position.png", await pictureOf(fen, isFlipped));
  return (
    <Dialog title={_("Share")} onClose={onClose}>
      <CopyField label="FEN" text={fen} onDone={setReport} />
      <CopyField label={_("Link")} text={link} onDone={setReport} />
      {location.protocol === "file:" && (
        <p class="muted small">
          {_(
            "On another computer, paste this link into Analyse → Open: it names a file on this one.",
          )}
        </p>
      )}
      {pdn?.ok && <CopyField label="PDN" text={pdn.value} rows={5} onDone={setReport} />}
      {pdn?.ok === false && <p class="problem">{pdn.error}</p>}
      <div class="row even">
        <Button icon="download" onClick={() => void savePicture()}>
          {_("Picture")}
        </Button>
        {pdn?.ok && (
          <Button icon="download" onClick={() => download("game.pdn", new Blob([pdn.value]))}>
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
