import "./review.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Collection } from "../report/Collection";
import { address, amend } from "../shell/address";
import type { Screen } from "../shell/Shell";
import { _, ngettext } from "../words/gettext";
import { GameTools, ListActions, ReviewControl } from "./Actions";
import { gamesRead, openFiles, openPicked, openText, reopen } from "./files";
import { playersRecordOf, recordOf } from "./reviewing";
import { Start } from "./Start";

export { openInReview } from "./files";

// On every screen, since a browser would otherwise leave the page for the file.
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  if (event.dataTransfer?.files.length && !event.defaultPrevented) {
    event.preventDefault();
    void openPicked([...event.dataTransfer.files]);
  }
});

function onPaste({ target, clipboardData }: ClipboardEvent): void {
  if (!clipboardData || (target instanceof Element && target.closest("input, textarea"))) return;
  const text = clipboardData.getData("text");
  void (text ? openText(text) : openPicked([...clipboardData.files]));
}

function View(): JSX.Element {
  const id = address.value.parameters.file;
  const file = id === undefined ? undefined : openFiles.value.get(id);
  useLayoutEffect(() => {
    addEventListener("paste", onPaste);
    return () => removeEventListener("paste", onPaste);
  }, []);
  useEffect(() => {
    if (id === undefined || file) return;
    void reopen(id).then((opened) => {
      if (!opened && address.value.parameters.file === id) amend({ file: undefined });
    });
  }, [id]);

  return (
    <>
      {gamesRead.value !== null && (
        <p class="reading card padded">
          {ngettext("Reading… {n} game so far", "Reading… {n} games so far", gamesRead.value)}
        </p>
      )}
      {id === undefined && <Start />}
      {file && (
        <Collection
          key={id}
          entries={file.games}
          recordOf={(game) =>
            file.reviews.value.has(game.number) ? playersRecordOf(game) : recordOf(game)
          }
          reviewOf={(game) => file.reviews.value.get(game.number)?.review}
          listActions={(games) => <ListActions file={file} games={games} />}
          gameActions={(game) => <ReviewControl file={file} game={game} />}
          gameTools={(game, cursor) => <GameTools file={file} game={game} cursor={cursor} />}
        />
      )}
    </>
  );
}

export const reviewScreen: Screen = { name: "review", title: () => _("Review"), View };
