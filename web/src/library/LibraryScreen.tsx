// The library: all that the browser keeps of a player's work, by kind and by folder.

import "./library.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { BackupNote, showBackup } from "../backup/BackupDialog";
import { takeAnalysisFiles } from "../analyse/KeptDialog";
import { isBackup } from "../backup/format";
import { refusal, type Result } from "../core/api";
import { EncodingChoice, FaultList, FileButton } from "../files/controls";
import { address, go, linkTo, type Parameters } from "../shell/address";
import { Button, IconButton } from "../ui/buttons";
import { showDialog } from "../ui/Dialog";
import { Problem } from "../ui/fields";
import { useDrop, useJob } from "../ui/hooks";
import { Icon, type IconName } from "../ui/Icon";
import { _, language } from "../words";
import { DetailsDialog, RenameFolderDialog } from "./actions";
import { files, parts } from "./files";
import { importFiles, inHand } from "./importing";
import { fileDetail, folderNames, KINDS } from "./listings";
import { Reading } from "./Reading";
import { Rows } from "./Rows";
import { Search } from "./Search";
import { isSearch, type Page, pageOf } from "./view";

interface Place {
  readonly title: string;
  readonly icon: IconName;
  readonly parameters: Parameters;
}

const places = (): Place[] => [
  { title: _("Everything"), icon: "book", parameters: {} },
  { title: _("Games"), icon: "play", parameters: { kind: "game" } },
  { title: _("Analyses"), icon: "search", parameters: { kind: "analysis" } },
  { title: _("Files"), icon: "list", parameters: { kind: "file" } },
  { title: _("Exercise sets"), icon: "target", parameters: { kind: "set" } },
  ...folderNames().map((folder): Place => ({
    title: folder,
    icon: "folder",
    parameters: { folder },
  })),
  { title: _("Bin"), icon: "trash", parameters: { kind: "bin" } },
];

function isOpen({ parameters }: Place): boolean {
  const { file, folder, kind = file && "file" } = address.value.parameters;
  return parameters.folder === folder && (!!folder || parameters.kind === kind);
}

/** A backup or kept analysis that is picked here is meant to be taken in. */
async function addFiles(all: readonly File[]): Promise<void> {
  const picked = await takeAnalysisFiles(all);
  const [first] = picked;
  if (!first) return;
  if (picked.length === 1 && (await isBackup(first))) {
    showBackup(first);
    return;
  }
  const { folder, kind, file } = address.value.parameters;
  const ids = await importFiles(picked, folder);
  const isHidden = !!file || (kind !== undefined && kind !== "file");
  if (ids.length > 0 && isHidden && address.value.screen === "library") {
    go("library", { kind: "file" });
  }
}

function Heading(): JSX.Element | null {
  const { file: id = "", folder } = address.value.parameters;
  const [item, file] = [files.item(id), files.get(id)];
  if (item && file) {
    const edit = (): void => showDialog(<DetailsDialog row={{ ...item, title: item.name }} />);
    return (
      <>
        <div class="row">
          <h2 dir="auto">{item.name}</h2>
          <IconButton icon="edit" label={_("Edit: {title}", { title: item.name })} onClick={edit} />
          <span class="muted grow">{fileDetail(id)}</span>
          <a class="button" href={linkTo("review", { file: id })}>
            <Icon name="chart" />
            {_("Review these games")}
          </a>
        </div>
        <FaultList {...file.faults} />
      </>
    );
  }
  const rename = (): void => showDialog(<RenameFolderDialog before={folder ?? ""} />);
  return folder ? (
    <div class="row">
      <h2 dir="auto">{folder}</h2>
      <IconButton icon="edit" label={_("Rename the folder")} onClick={rename} />
    </div>
  ) : null;
}

function emptiness(parameters: Parameters): string {
  if (isSearch(parameters)) return _("Nothing fits this search.");
  if (parameters.kind === "bin") return _("The bin is empty.");
  if (parameters.file && !files.item(parameters.file)) {
    return _("This browser does not have that file. Open it again.");
  }
  return _("Nothing is here yet. What you play, analyse or import is kept in the library.");
}

const ROWS_AT_A_TIME = 50;

function Results({ name }: { name: string }): JSX.Element | null {
  const { parameters } = address.value;
  const [longer, setLonger] = useState({ parameters, most: ROWS_AT_A_TIME });
  const most = longer.parameters === parameters ? longer.most : ROWS_AT_A_TIME;
  const [page, setPage] = useState<Result<Page> | null>(null);
  async function look(signal: AbortSignal): Promise<void> {
    // Keys that were pressed during one search come before the next.
    await new Promise((resolve) => setTimeout(resolve));
    const isWanted = (): boolean => !signal.aborted;
    if (!isWanted()) return;
    const found = await pageOf(parameters, most).then(
      (value) => ({ ok: true, value }) as const,
      refusal,
    );
    if (isWanted()) setPage(found);
  }
  useJob(look, [parameters, most, language.value, ...[parts, ...KINDS].map((kind) => kind.list())]);

  if (!page?.ok) return page && <Problem text={page.error} />;
  const showMore = (): void => setLonger({ parameters, most: most + ROWS_AT_A_TIME });
  return page.value.count === 0 ? (
    <p class="card padded muted" role="status">
      {emptiness(parameters)}
    </p>
  ) : (
    <>
      <Rows page={page.value} name={name} />
      {page.value.count > most && <Button onClick={showMore}>{_("Show more")}</Button>}
    </>
  );
}

export function LibraryScreen(): JSX.Element {
  const { kind, folder, file } = address.value.parameters;
  const all = places();
  const name = files.item(file ?? "")?.name ?? all.find(isOpen)?.title ?? _("Games");
  useDrop(addFiles);
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    list.current
      ?.querySelector("[aria-current]")
      ?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [kind, folder, file, language.value]);
  return (
    <div class="library">
      <aside class="stack">
        <div class="row even">
          <FileButton picksMany onPick={addFiles}>
            {_("Import PDN")}
          </FileButton>
          <Button icon="download" onClick={showBackup}>
            {_("Backup")}
          </Button>
        </div>
        <ul ref={list} class="library-places" aria-label={_("Parts of the library")}>
          {all.map((place) => (
            <li key={linkTo("", place.parameters)}>
              <a
                class="bar pressable"
                href={linkTo("library", place.parameters)}
                aria-current={isOpen(place) ? "true" : undefined}
              >
                <Icon name={place.icon} />
                <span class="clipped">{place.title}</span>
              </a>
            </li>
          ))}
        </ul>
      </aside>
      <section class="stack">
        <BackupNote />
        <Reading />
        <Heading />
        <Search />
        <Results key={linkTo("", { kind, folder, file })} name={name} />
        {!inHand.value && kind !== "bin" && <EncodingChoice />}
      </section>
    </div>
  );
}
