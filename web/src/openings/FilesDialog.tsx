import type { JSX } from "preact";
import { words as reviewWords } from "../review/words";
import { remarkOn } from "../text/encoding";
import { EncodingChoice } from "../text/EncodingChoice";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { FaultList } from "../ui/Faults";
import { FileButton } from "../ui/FileButton";
import { UndoBar } from "../ui/UndoBar";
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
import { words } from "./words";

export function Reading(): JSX.Element | null {
  if (!reading.value) return null;
  const { name, games, share } = reading.value;
  return (
    <div class="tree-reading row small">
      <label class="grow">
        <bdi>{name}</bdi>: {words().games(games)}
        <progress value={share} />
      </label>
      <Button icon="stop" onClick={stopReading}>
        {reviewWords().stop}
      </Button>
    </div>
  );
}

function summaryOf(tally: Tally | null): string {
  if (!tally) return words().notRead;
  return words().games(tally.games) + (tally.share < 1 ? `, ${words().stopped}` : "");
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
    <Dialog title={words().files} onClose={onClose}>
      <ul class="tree-files">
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
              <IconButton
                icon="trash"
                label={reviewWords().forget(name)}
                onClick={() => void removeFile(id)}
              />
            </li>
          );
        })}
      </ul>
      {isPartial() && <Button onClick={again}>{words().readAgain}</Button>}
      <FileButton picksMany onPick={add}>
        {words().add}
      </FileButton>
      <EncodingChoice />
      <UndoBar place={REMOVED_FILES} />
    </Dialog>
  );
}
