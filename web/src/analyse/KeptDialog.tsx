// The analysis that this browser keeps: its size, its file, adding to it and clearing it.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Game, refusal, variant } from "../core/api";
import { Turns } from "../core/turns";
import { FileButton } from "../files/controls";
import { cannotOpen } from "../files/reading";
import { areRecordsRefused, clearRecords } from "../storage/records";
import { MOST_KEPT_MEGABYTES } from "../storage/shards";
import { Button, Progress } from "../ui/buttons";
import { Dialog, showDialog } from "../ui/Dialog";
import { Problem } from "../ui/fields";
import { useJob } from "../ui/hooks";
import { _, figure, language, ngettext } from "../words";
import { isAnalysisFile, openAnalysisFile, type Opened, saveAnalysisFile } from "./exchange";
import { type Size, sizeOfKept } from "./exchange";
import { prepare } from "./ratings";

// The work goes on if the dialog is closed.
const turns = new Turns();
const share = signal<number | null>(null);
const remarks = signal<readonly { isBad: boolean; text: string }[]>([]);
const preparing = signal<{ done: number; total: number; stop: () => void } | null>(null);

function remark(text: string, isBad = false): void {
  remarks.value = [...remarks.value, { text, isBad }];
}

function run(work: () => Promise<unknown>): Promise<unknown> {
  return turns.take(() => {
    [share.value, remarks.value] = [0, []];
    return work().finally(() => (share.value = null));
  });
}

function wordsOf(name: string, { added, deepened, same, elsewhere, dropped }: Opened): string {
  const counts = _(
    "{name} is opened. New positions: {added}. Deeper: {deepened}. Here already: {same}.",
    {
      name,
      added: figure(added),
      deepened: figure(deepened),
      same: figure(same),
    },
  );
  const rest = _("On the boards of other games: {count}.", { count: figure(elsewhere) });
  const loss = _("Positions dropped for lack of room: {count}.", { count: figure(dropped) });
  return [counts, elsewhere > 0 && rest, dropped > 0 && loss].filter(Boolean).join(" ");
}

const open = (files: readonly File[]): Promise<unknown> =>
  run(async () => {
    for (const [index, file] of files.entries()) {
      await openAnalysisFile(file, (done) => (share.value = (index + done) / files.length)).then(
        (counts) => remark(wordsOf(file.name, counts)),
        (error: unknown) => remark(cannotOpen(file.name, error), true),
      );
    }
  });

const save = (): Promise<unknown> =>
  run(() =>
    saveAnalysisFile().then(
      () => remark(_("The file is among your downloads.")),
      (error: unknown) =>
        remark(_("The file was not saved: {cause}.", { cause: refusal(error).error }), true),
    ),
  );

function clear(): Promise<unknown> {
  preparing.value?.stop();
  return run(() =>
    clearRecords(variant().name).then(
      () => remark(_("The kept analysis is cleared.")),
      () => remark(_("The browser does not let this page change its storage."), true),
    ),
  );
}

async function rateAll(places: readonly Game[]): Promise<void> {
  const stopper = new AbortController();
  const show = (done: number): void =>
    void (preparing.value = { done, total: places.length, stop: () => stopper.abort() });
  remarks.value = [];
  show(0);
  if (await prepare(places, stopper.signal, show)) remark(_("Every position is rated."));
  preparing.value = null;
}

function sizeText({ positions, bytes }: Size): string {
  const megabytes = (Math.ceil((bytes / 2 ** 20) * 10) / 10).toLocaleString(language.value);
  return ngettext("{n} position, {megabytes} MB", "{n} positions, {megabytes} MB", positions, {
    megabytes,
  });
}

interface Props {
  /** Those of the open game. */
  readonly places?: () => readonly Game[];
}

function Preparing({ places }: Props): JSX.Element | null {
  if (preparing.value) {
    const { done, total, stop } = preparing.value;
    return (
      <Progress share={done / total} onSwitch={stop}>
        {_("Positions rated: {done} of {total}", { done: figure(done), total: figure(total) })}
      </Progress>
    );
  }
  return places ? (
    <Button icon="search" onClick={() => rateAll(places())}>
      {_("Rate every position of this game")}
    </Button>
  ) : null;
}

function Actions({ isEmpty }: { isEmpty: boolean }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return isAsking ? (
    <>
      <p role="alert">{_("Clear all kept analysis for good? Your games and notes stay.")}</p>
      <div class="row even">
        <Button onClick={() => setAsking(false)}>{_("Cancel")}</Button>
        <Button icon="trash" onClick={clear}>
          {_("Clear")}
        </Button>
      </div>
    </>
  ) : (
    <div class="row even">
      <Button icon="download" onClick={!isEmpty && save}>
        {_("Save")}
      </Button>
      <FileButton picksMany onPick={open}>
        {_("Open a file")}
      </FileButton>
      <Button icon="trash" onClick={!isEmpty && (() => setAsking(true))}>
        {_("Clear")}
      </Button>
    </div>
  );
}

export function RefusalNote(): JSX.Element {
  const text = _("The browser's storage is full or blocked, so new analysis is not kept.");
  return <Problem text={areRecordsRefused.value ? text : null} />;
}

function KeptDialog({ places }: Props): JSX.Element {
  const [size, setSize] = useState<Size | null>(null);
  const isBusy = share.value !== null;
  async function measure(signal: AbortSignal): Promise<void> {
    const found = isBusy ? null : await sizeOfKept().catch(() => null);
    if (!signal.aborted) setSize(found);
  }
  useJob(measure, [isBusy, preparing.value === null]);
  const said = (isBad: boolean): string =>
    remarks.value.flatMap((each) => (each.isBad === isBad ? each.text : [])).join(" ");

  return (
    <Dialog title={_("Kept analysis")}>
      <p>
        {_(
          "What the engine finds about each position is kept for all your games, and is in the backup. As a file, it goes to and from “ganymede prepare” and other devices.",
        )}
      </p>
      <p class="kept-size">
        <b>{size ? sizeText(size) : "…"}</b>
      </p>
      <p class="small muted">
        {_(
          "There is room for {megabytes} MB. Near that, the shortest of the older searches are dropped.",
          { megabytes: MOST_KEPT_MEGABYTES },
        )}
      </p>
      <RefusalNote />
      {isBusy ? (
        <progress aria-label={_("Kept analysis")} value={share.value || undefined} />
      ) : (
        <Actions isEmpty={size?.positions === 0} />
      )}
      <Preparing places={places} />
      <Problem text={said(true) || null} />
      <p role="status" class="remarks">
        {said(false)}
      </p>
    </Dialog>
  );
}

export function showKept(places?: Props["places"]): void {
  remarks.value = [];
  showDialog(<KeptDialog places={places} />);
}

/** Opens those that are kept analysis, and gives the rest. */
export async function takeAnalysisFiles(files: readonly File[]): Promise<File[]> {
  const fits = await Promise.all(files.map(isAnalysisFile));
  if (fits.includes(true)) {
    showKept();
    void open(files.filter((_, index) => fits[index]));
  }
  return files.filter((_, index) => !fits[index]);
}
