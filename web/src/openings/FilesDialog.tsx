import type { JSX } from "preact";
import { remarkOn } from "../text/encoding";
import { EncodingChoice } from "../text/EncodingChoice";
import { Button, RemoveButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { FaultList } from "../ui/Faults";
import { FileButton } from "../ui/FileButton";
import { Progress } from "../ui/Progress";
import { UndoBar } from "../ui/UndoBar";
import { _, ngettext } from "../words/gettext";
import type { Tally } from "./explorer";
import {
  addFiles,
  index,
  isPartial,
  keptFiles,
  readAgain,
  reading,
  REMOVED_FILES,
  removeFile,
  stopReading,
} from "./files";

export function Reading(): JSX.Element | null {
  if (!reading.value) return null;
  const { name, games, share } = reading.value;
  return (
    <Progress share={share} onSwitch={stopReading}>
      <bdi>{name}</bdi>: {ngettext("{n} game", "{n} games", games)}
    </Progress>
  );
}

function summaryOf(tally: Tally | null): string {
  if (!tally) return _("Not read. Add it again.");
  return tally.share < 1
    ? ngettext("{n} game, not read to its end", "{n} games, not read to its end", tally.games)
    : ngettext("{n} game", "{n} games", tally.games);
}

export function FilesDialog({ onClose }: { onClose: () => void }): JSX.Element {
  function add(files: readonly File[]): void {
    addFiles(files);
    onClose();
  }
  function again(): void {
    readAgain();
    onClose();
  }
  return (
    <Dialog title={_("Files of the opening tree")} onClose={onClose}>
      <ul class="tree-files items">
        {keptFiles().map(({ id, name }) => {
          const tally = index.value?.tallies.get(id);
          return (
            <li key={id}>
              <div>
                <b>{name}</b>
                {tally !== undefined && <p class="small muted">{summaryOf(tally)}</p>}
                {tally && (
                  <p class="small muted">{remarkOn(name, tally.encoding, tally.hasLost)}</p>
                )}
                {tally && <FaultList {...tally.faults} />}
              </div>
              <RemoveButton name={name} onClick={() => removeFile(id)} />
            </li>
          );
        })}
      </ul>
      {isPartial() && <Button onClick={again}>{_("Read them again")}</Button>}
      <FileButton picksMany onPick={add}>
        {_("Add files")}
      </FileButton>
      <EncodingChoice />
      <UndoBar place={REMOVED_FILES} />
    </Dialog>
  );
}
