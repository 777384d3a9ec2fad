// The choice of the files that count for openings, and of a player in them.

import "./openings.css";
import type { JSX } from "preact";
import { sidesInOrder } from "../board/customs";
import { EncodingChoice, FileButton } from "../files/controls";
import { files, isComplete } from "../library/files";
import { importFiles } from "../library/importing";
import { fileDetail } from "../library/listings";
import { Reading } from "../library/Reading";
import { address, amend, linkTo } from "../shell/address";
import { IconButton } from "../ui/buttons";
import { closeDialog, Dialog, showDialog } from "../ui/Dialog";
import { Problem, Select } from "../ui/fields";
import { _, ngettext } from "../words";
import { BETWEEN_NAMES, libraryFiles, type OpeningGames } from "./games";

function setCounted(id: string, isInOpenings: boolean): void {
  const file = files.get(id);
  if (file && file.isInOpenings !== isInOpenings) files.put(id, { ...file, isInOpenings });
}

export async function addFiles(picked: readonly File[]): Promise<void> {
  closeDialog();
  for (const id of await importFiles(picked)) setCounted(id, true);
}

function FilesDialog(): JSX.Element {
  return (
    <Dialog title={_("Files of the opening tree")}>
      <ul class="items">
        {libraryFiles().map(({ id, name }) => (
          <li key={id}>
            <label class="bar padded">
              <input
                type="checkbox"
                checked={files.get(id)?.isInOpenings}
                onChange={({ currentTarget }) => setCounted(id, currentTarget.checked)}
              />
              <span>
                <b>{name}</b> <span class="small muted">{fileDetail(id)}</span>
              </span>
            </label>
          </li>
        ))}
      </ul>
      <FileButton picksMany onPick={addFiles}>
        {_("Add files")}
      </FileButton>
      <EncodingChoice />
      <a href={linkTo("library", { kind: "file" })}>{_("Rename or delete them in the library")}</a>
    </Dialog>
  );
}

const showFiles = (): void => showDialog(<FilesDialog />);

function Filters(): JSX.Element {
  const { player = "", colour } = address.value.parameters;
  const colours = { white: _("as White"), black: _("as Black") };
  return (
    <div class="tree-filters">
      <input
        class="grow"
        type="search"
        aria-label={_("Player")}
        placeholder={_("Player")}
        spellcheck={false}
        value={player}
        onInput={({ currentTarget }) => amend({ player: currentTarget.value, names: "" })}
      />
      <Select
        label={_("The player's colour")}
        hidesLabel
        disabled={!player.trim()}
        options={[
          ["", _("either colour")],
          ...sidesInOrder().map((side) => [side, colours[side]] as const),
        ]}
        value={colour === "white" || colour === "black" ? colour : ""}
        onChange={(colour) => amend({ colour })}
      />
      <IconButton icon="folder" label={_("Files of the opening tree")} onClick={showFiles} />
    </div>
  );
}

/** What the counts leave out. */
function Omissions({ ids }: { ids: readonly string[] }): JSX.Element | null {
  const counted = ids.flatMap((id) => files.get(id) ?? []);
  const bad = counted.reduce((sum, file) => sum + file.faults.count, 0);
  const isPartial = !ids.every(isComplete);
  return bad === 0 && !isPartial ? null : (
    <button class="tree-omissions warn small" onClick={showFiles}>
      {isPartial
        ? _("Some files are not read to their end")
        : ngettext("{n} bad game skipped", "{n} bad games skipped", bad)}
    </button>
  );
}

/** A name that fits several players takes none of them, until the user ticks some. */
function Namesakes({ namesakes, names }: OpeningGames): JSX.Element {
  const [first, second] = namesakes;
  if (!first) return <p class="small muted">{_("No game has a player of that name.")}</p>;
  function tick(name: string, isTaken: boolean): void {
    const others = names.filter((each) => each !== name);
    amend({ names: [...others, isTaken ? name : ""].join(BETWEEN_NAMES) || BETWEEN_NAMES });
  }
  return (
    <fieldset class="namesakes small">
      <legend class={!second ? "unseen" : names.length > 0 ? "muted" : "warn"}>
        {_("Which player? Tick several names if they are one person.")}
      </legend>
      {namesakes.map(({ name, games }) => (
        <label key={name} class="bar">
          <input
            type="checkbox"
            checked={names.includes(name)}
            onChange={({ currentTarget }) => tick(name, currentTarget.checked)}
          />
          <bdi>{name}</bdi>
          <span class="muted">{ngettext("{n} game", "{n} games", games)}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function GameChoice(games: OpeningGames): JSX.Element {
  const { ids, indexes, hasPlayer } = games;
  return files.list().length > 0 ? (
    <>
      <Filters />
      {hasPlayer && indexes?.ok && <Namesakes {...games} />}
      <Omissions ids={ids} />
      <Reading />
      {indexes?.ok === false && <Problem text={indexes.error} />}
    </>
  ) : (
    <>
      <p class="small muted">
        {_("Open or drop PDN files to see what was played from each position, and by whom.")}
      </p>
      <FileButton picksMany onPick={addFiles}>
        {_("Open files of games")}
      </FileButton>
      <EncodingChoice />
      <Reading />
    </>
  );
}
