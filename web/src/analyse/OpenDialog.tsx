import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Refusal, refusal } from "../core/api";
import { EncodingChoice, FileButton } from "../files/controls";
import { RecentGames } from "../game/RecentGames";
import { bringFiles, bringText, type Brought, isSmall, tellOf } from "../review/bringing";
import { parseShared } from "../share/ShareDialog";
import { go } from "../shell/address";
import { complain } from "../shell/messages";
import { Button } from "../ui/buttons";
import { closeDialog, Dialog } from "../ui/Dialog";
import { NotationField, Problem } from "../ui/fields";
import { _ } from "../words";
import { showKept, takeAnalysisFiles } from "./KeptDialog";

/** It stays when the dialog closes, until it has been opened. */
const pasted = signal("");

function show(brought: Brought | null): void {
  if (!brought) return;
  const { id, file } = brought;
  closeDialog();
  if (file) go("review", { file });
  else go("analyse", { id });
  tellOf(brought, file && _("There are several games, so they are listed in Review."));
}

/** False if the text is no position, nor meant as one. It throws a Refusal. */
function openPosition(text: string): boolean {
  const position = parseShared(text);
  if (position.ok) {
    closeDialog();
    go("analyse", { fen: position.value.fen });
    if (position.value.warnings) complain(position.value.warnings);
  } else if (/^\s*([WB]\s*:|\S*#\/)/i.test(text)) {
    throw new Refusal(position.error);
  }
  return position.ok;
}

export async function openFiles(picked: readonly File[]): Promise<void> {
  closeDialog(); // it would hide the progress, and any fault
  const files = await takeAnalysisFiles(picked);
  if (files.length === 0) return;
  show(await bringFiles(files, (text) => parseShared(text).ok && openPosition(text)));
}

export function OpenDialog(): JSX.Element {
  const [problem, setProblem] = useState<string | null>(null);
  async function submit(): Promise<void> {
    const text = pasted.value;
    try {
      if (!isSmall(text)) closeDialog();
      if (!isSmall(text) || !openPosition(text)) {
        const brought = await bringText(text);
        if (!brought) return;
        show(brought);
      }
      pasted.value = "";
    } catch (error) {
      setProblem(refusal(error).error);
    }
  }
  function type(text: string): void {
    pasted.value = text;
    setProblem(null);
  }

  return (
    <Dialog title={_("Open")}>
      <NotationField
        label={_("A FEN, a link, or games as PDN")}
        autofocus
        value={pasted.value}
        onChange={type}
      />
      <Problem text={problem} />
      <Button isPrimary onClick={pasted.value.trim() !== "" && submit}>
        {_("Open")}
      </Button>
      <div class="row even">
        <FileButton picksMany onPick={openFiles}>
          {_("Open a file")}
        </FileButton>
        <Button onClick={() => showKept()}>{_("Kept analysis")}</Button>
        <EncodingChoice />
      </div>
      <RecentGames screen="analyse" />
    </Dialog>
  );
}
