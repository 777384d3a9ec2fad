// The opening tree, beside the analysis board.
import "./openings.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Panel } from "../analyse/panels";
import type { Study } from "../analyse/study";
import { core } from "../core/api";
import { address, amend } from "../shell/address";
import { nodesAlong } from "../tree/tree";
import { EncodingChoice } from "../text/EncodingChoice";
import { IconButton } from "../ui/Button";
import { useDrop } from "../ui/drop";
import { Select } from "../ui/Fields";
import { FileButton } from "../ui/FileButton";
import { UndoBar } from "../ui/UndoBar";
import { _, ngettext } from "../words/gettext";
import { language } from "../words/language";
import { Branches } from "./Branches";
import type { Query } from "./explorer";
import {
  addFiles,
  type Index,
  index,
  isPartial,
  keptFiles,
  reading,
  refreshIndex,
  REMOVED_FILES,
} from "./files";
import { FilesDialog, Reading } from "./FilesDialog";
import { useTreeLayout } from "./layout";
import { Visits } from "./Visits";

function queryOf({ node }: Study): Query {
  const { player = "", colour } = address.value.parameters;
  const side = colour === "white" || colour === "black" ? colour : null;
  return { fen: node.fen, player: player.trim(), side };
}

/** The last that the moves on the board have passed. */
function useOpening({ root, path, node }: Study): string | null {
  return useMemo(
    () =>
      nodesAlong(root, path).reduceRight<string | null>(
        (name, { fen }) => name ?? core.opening_name(fen),
        null,
      ),
    [node, language.value],
  );
}

function Name({ opening }: { opening: string | null | undefined }): JSX.Element | null {
  return opening ? <h2 class="tree-name">{opening}</h2> : null;
}

function Filters({ query, onFiles }: { query: Query; onFiles: () => void }): JSX.Element {
  return (
    <div class="tree-filters">
      <input
        type="search"
        aria-label={_("Player")}
        placeholder={_("Player")}
        spellcheck={false}
        value={address.value.parameters.player ?? ""}
        onInput={({ currentTarget }) => amend({ player: currentTarget.value })}
      />
      <Select
        label={_("The player's colour")}
        disabled={!query.player}
        options={[
          ["", _("either colour")],
          ["white", _("as White")],
          ["black", _("as Black")],
        ]}
        value={query.side ?? ""}
        onChange={(colour) => amend({ colour })}
      />
      <IconButton icon="folder" label={_("Files of the opening tree")} onClick={onFiles} />
    </div>
  );
}

function Tree({ study, index }: { study: Study; index: Index }): JSX.Element {
  const query = queryOf(study);
  const view = useMemo(
    () => index.explorer.look(query),
    [index, query.fen, query.player, query.side, language.value],
  );
  const opening = useOpening(study) ?? view.visits[0]?.opening;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, 0), [view]);
  useTreeLayout();

  // The engine reports many times a second, and the list may be long.
  const visits = useMemo(
    () => <Visits explorer={index.explorer} query={query} view={view} />,
    [view],
  );
  return (
    <div ref={list} class="tree-lists">
      <Name opening={opening} />
      {view.games.count === 0 ? (
        <p class="list-note">
          {query.player
            ? _("No game of that player reached this position.")
            : _("No game reached this position.")}
        </p>
      ) : (
        <Branches view={view} hasPlayer={!!query.player} onMove={(move) => study.play([move])} />
      )}
      {visits}
    </div>
  );
}

function Invitation({ study }: { study: Study }): JSX.Element {
  return (
    <>
      <Name opening={useOpening(study)} />
      <p class="small muted">
        {_("Open or drop PDN files to see what was played from each position, and by whom.")}
      </p>
      <FileButton picksMany onPick={addFiles}>
        {_("Open files of games")}
      </FileButton>
      <EncodingChoice />
    </>
  );
}

/** What the counts leave out. */
function Omissions({ onFiles }: { onFiles: () => void }): JSX.Element | null {
  const tallies = [...(index.value?.tallies.values() ?? [])];
  const bad = tallies.reduce((sum, tally) => sum + (tally?.faults.count ?? 0), 0);

  return bad === 0 && !isPartial() ? null : (
    <button class="tree-omissions small" onClick={onFiles}>
      {isPartial()
        ? _("Some files are not read to their end")
        : ngettext("{n} bad game skipped", "{n} bad games skipped", bad)}
    </button>
  );
}

function View({ study }: { study: Study }): JSX.Element {
  const [showsFiles, setShowsFiles] = useState(false);
  const onFiles = (): void => setShowsFiles(true);
  const files = keptFiles();
  useEffect(refreshIndex, [files.map(({ id }) => id).join()]);
  useDrop(addFiles);
  return (
    <>
      {reading.value ? (
        <Reading />
      ) : files.length === 0 ? (
        <Invitation study={study} />
      ) : (
        <>
          <Filters query={queryOf(study)} onFiles={onFiles} />
          <Omissions onFiles={onFiles} />
          {index.value && <Tree study={study} index={index.value} />}
        </>
      )}
      {files.length === 0 && !showsFiles && <UndoBar place={REMOVED_FILES} />}
      {showsFiles && <FilesDialog onClose={() => setShowsFiles(false)} />}
    </>
  );
}

export const openingsPanel: Panel = { name: "openings", title: () => _("Openings"), View };
