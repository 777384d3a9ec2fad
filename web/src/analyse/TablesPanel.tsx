import type { JSX } from "preact";
import { FileButton } from "../ui/FileButton";
import { _ } from "../words/gettext";
import { openTables, tableFolder } from "./tables";

export function TablesPanel(): JSX.Element {
  const folder = tableFolder.value;
  return (
    <>
      <p role="status" class={`sentence small ${folder?.pieces === 0 ? "problem" : "muted"}`}>
        {folder
          ? folder.summary
          : _(
              "Small endings are built in. For larger ones, pick a folder made by “ganymede tables build”. The files stay on this device.",
            )}
      </p>
      <FileButton picksFolder onPick={(files) => void openTables(files)}>
        {_("Pick a folder…")}
      </FileButton>
    </>
  );
}
