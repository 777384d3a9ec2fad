// A position for print, with a caption. The core draws it, as it does for sheets.

import "./share.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { turnOf, turnText } from "../board/placement";
import { attempt, core, type Fen } from "../core/api";
import { download } from "../files/controls";
import { type Heading, occasionOf, opponentsText } from "../game/labels";
import { Button } from "../ui/buttons";
import { Dialog } from "../ui/Dialog";
import { Field, Problem } from "../ui/fields";
import { _ } from "../words";
import { printPage } from "./print";

interface Props {
  readonly fen: Fen;
  readonly isFlipped: boolean;
  readonly game?: Heading;
}

function usualCaption({ fen, game }: Props): string {
  const isNamed = game?.tags.some(
    ([tag, name]) => /^(White|Black)$/.test(tag) && /[^?]/.test(name),
  );
  const players = game && isNamed && opponentsText(game);
  return [players, game && occasionOf(game), turnText(turnOf(fen))].filter(Boolean).join("\n");
}

export function DiagramDialog(props: Props): JSX.Element {
  const caption = useSignal(usualCaption(props));
  const drawn = attempt(() =>
    core.diagram_svg(props.fen, props.isFlipped ? "black" : "white", caption.value),
  );
  const svg = drawn.ok && drawn.value;
  const save = (text: string) => () => download("diagram.svg", [text], "image/svg+xml");
  const print = (text: string) => () => printPage(`<!DOCTYPE html><title>&nbsp;</title>${text}`);
  return (
    <Dialog title={_("Diagram for print")}>
      <div class="print-diagram">
        <div>
          {svg && (
            <img
              alt={_("Diagram for print")}
              src={`data:image/svg+xml,${encodeURIComponent(svg)}`}
            />
          )}
        </div>
        <div class="stack">
          <Field label={_("Caption")}>
            <textarea
              rows={3}
              value={caption.value}
              onInput={({ currentTarget }) => (caption.value = currentTarget.value)}
            />
          </Field>
          <Problem text={drawn.ok ? null : drawn.error} />
          <div class="row">
            <Button icon="download" onClick={!!svg && save(svg)}>
              {_("Save as SVG")}
            </Button>
            <Button icon="print" onClick={!!svg && print(svg)}>
              {_("Print")}
            </Button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}
