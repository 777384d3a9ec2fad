import type { JSX } from "preact";
import { signal } from "@preact/signals";
import { refusal } from "../core/api";
import { FileButton } from "../files/controls";
import { isRefusing } from "../storage/store";
import { Button } from "../ui/buttons";
import { Dialog, showDialog } from "../ui/Dialog";
import { Problem } from "../ui/fields";
import { _, dateLocale, figure } from "../words";
import { restoreBackup, type Restored, saveBackup } from "./backup";
import { askToKeep, isBackupDue, isKept, lastBackup } from "./safety";

// The work goes on if the dialog is closed.
const share = signal<number | null>(null);
const outcome = signal<{ isBad: boolean; text: () => string } | null>(null);

const onShare = (done: number): void => void (share.value = done);

async function run(
  work: () => Promise<() => string>,
  failure: (cause: string) => string,
): Promise<void> {
  if (share.peek() !== null) return;
  [share.value, outcome.value] = [0, null];
  try {
    outcome.value = { isBad: false, text: await work() };
  } catch (error) {
    const cause = refusal(error).error;
    outcome.value = { isBad: true, text: () => failure(cause) };
  } finally {
    share.value = null;
  }
}

const savedText = (hasAnalysis: boolean): string =>
  hasAnalysis
    ? _("The backup is among your downloads.")
    : _("The backup is among your downloads, but the browser could not read all kept analysis.");

const save = (): Promise<void> =>
  run(
    () => saveBackup(onShare).then((hasAnalysis) => () => savedText(hasAnalysis)),
    (cause) => _("The backup was not saved: {cause}.", { cause }),
  );

function wordsOf(restored: Restored): string {
  const { added, updated, merged, same, elsewhere, positions, hasAnalysis } = restored;
  const counts = _(
    "The backup is restored. New: {added}. Updated: {updated}. Changed on both sides, and both kept: {merged}. Here already: {same}.",
    { added: figure(added), updated: figure(updated), merged: figure(merged), same: figure(same) },
  );
  const rest = _("On the boards of other games: {count}.", { count: figure(elsewhere) });
  const analysis = _("Positions with new analysis: {count}.", { count: figure(positions) });
  const lack = _("There was not room for all of the kept analysis.");
  return [counts, elsewhere > 0 && rest, positions > 0 && analysis, !hasAnalysis && lack]
    .filter(Boolean)
    .join(" ");
}

const restore = (file: File): Promise<void> =>
  run(
    () => restoreBackup(file, onShare).then((counts) => () => wordsOf(counts)),
    (cause) => _("Cannot restore {name}: {cause}.", { name: file.name, cause }),
  );

function lastBackupText(): string {
  if (lastBackup.value === 0) return _("No backup has been saved yet.");
  const date = new Date(lastBackup.value).toLocaleDateString(dateLocale(), { dateStyle: "long" });
  return _("The last backup: {date}", { date });
}

function BackupDialog(): JSX.Element {
  const said = outcome.value;
  return (
    <Dialog title={_("Backup")}>
      <p>
        {_(
          "One file holds all your games, files, analysis, exercises, pupils and settings. Restoring it here or on another device adds to what is there, and loses nothing.",
        )}
      </p>
      <p class="small muted">
        {isKept.value
          ? _("The browser has agreed to keep your work, until you clear its data.")
          : _(
              "The browser may erase your work when it needs room. Safari does after a week without a visit.",
            )}
      </p>
      <p class="small muted">{lastBackupText()}</p>
      {share.value === null ? (
        <div class="row even">
          <Button isPrimary icon="download" onClick={save}>
            {_("Save a backup")}
          </Button>
          <FileButton onPick={([file]) => restore(file)}>{_("Restore a backup")}</FileButton>
        </div>
      ) : (
        <progress aria-label={_("Backup")} value={share.value || undefined} />
      )}
      <Problem text={said?.isBad ? said.text() : null} />
      <p role="status">{said?.isBad === false && said.text()}</p>
    </Dialog>
  );
}

/** With a file, it restores that at once. */
export function showBackup(file?: File): void {
  outcome.value = null;
  showDialog(<BackupDialog />);
  void askToKeep();
  if (file) void restore(file);
}

function saveNow(): void {
  showBackup();
  void save();
}

export function BackupNote(): JSX.Element | null {
  return isBackupDue.value && !isRefusing.value ? (
    <div class="notice card row">
      <p class="grow">{_("A backup is due: some of your work is only in this browser.")}</p>
      <Button onClick={saveNow}>{_("Save a backup")}</Button>
    </div>
  ) : null;
}

/** It takes room of its own above the screen, and so covers nothing. */
export function StorageWarning(): JSX.Element {
  return (
    <div role="alert">
      {isRefusing.value && (
        <div class="notice error row small">
          <p class="grow">
            {_(
              "The browser's storage is full or blocked, so your latest work may be lost when this tab closes. Save a backup, or delete files and empty the library's bin.",
            )}
          </p>
          <Button onClick={saveNow}>{_("Save a backup")}</Button>
        </div>
      )}
    </div>
  );
}
