// The ways to bring games in, and the game or the file that the address names.

import "./review.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { customs } from "../board/customs";
import { EncodingChoice, FileButton } from "../files/controls";
import { tryToOpen } from "../files/reading";
import { blankGame } from "../game/game";
import { complainOfAddress, gameWithId } from "../game/open";
import { RecentGames } from "../game/RecentGames";
import { files, gameCount } from "../library/files";
import { importing, inHand } from "../library/importing";
import { address, amend, go, linkTo } from "../shell/address";
import { dismiss } from "../shell/messages";
import { Button, Progress, RemoveButton } from "../ui/buttons";
import { Field } from "../ui/fields";
import { useEvent } from "../ui/hooks";
import { noteRemoval, UndoBar } from "../ui/undo";
import { _, dateLocale, ngettext } from "../words";
import { bringFiles, bringText, type Brought, tellOf } from "./bringing";
import { FileReview } from "./FileReview";
import { GameReview } from "./GameReview";
import { ReviewProgress, reviewGames } from "./reviewing";

function show(brought: Brought | null): void {
  if (!brought) return;
  go("review", { id: brought.id, file: brought.file });
  tellOf(brought);
}

const openPicked = (picked: readonly File[]): Promise<void> => bringFiles(picked).then(show);

async function openText(text: string): Promise<boolean> {
  dismiss();
  const brought = await tryToOpen(_("Pasted text"), () => bringText(text));
  show(brought);
  return brought !== null;
}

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

const REMOVED_FILES = "review files";
const SHOWN_FILES = 5;

function RecentFiles(): JSX.Element | null {
  const recent = files.list().slice(0, SHOWN_FILES);
  function remove(id: string, name: string): void {
    files.bin(id);
    noteRemoval(REMOVED_FILES, name, () => files.restore(id));
  }
  return recent.length === 0 ? null : (
    <>
      <h2>{_("Opened before")}</h2>
      <ul class="recent items card">
        {recent.map(({ id, name, created }) => {
          const file = files.get(id);
          return (
            <li key={id}>
              <a href={linkTo("review", { file: id })}>
                <b>{name}</b>
                <small class="muted">
                  {ngettext("{n} game", "{n} games", file ? gameCount(file) : 0)} ·{" "}
                  {new Date(created).toLocaleDateString(dateLocale())}
                </small>
              </a>
              <RemoveButton name={name} onClick={() => remove(id, name)} />
            </li>
          );
        })}
      </ul>
    </>
  );
}

/** It stays when the screen is left, until it has been opened. */
const typed = signal("");

async function openTyped(): Promise<void> {
  const text = typed.value;
  if ((await openText(text)) && typed.value === text) typed.value = "";
}

function Start(): JSX.Element {
  return (
    <div class="sheet stack">
      <div class="drop-zone card stack">
        <h2>{_("Find the mistakes in your games")}</h2>
        <p class="muted">
          {_("Open a PDN file, drop it here, or paste its text. It never leaves your device.")}
        </p>
        <FileButton onPick={openPicked}>{_("Open a file")}</FileButton>
        <EncodingChoice />
        <Field label={_("The text of one game or many")}>
          <textarea
            rows={4}
            spellcheck={false}
            placeholder={
              customs.numbersSquares ? "1. 11-15 23-19 2. 8-11 …" : "1. c3-d4 f6-g5 2. g3-f4 …"
            }
            value={typed.value}
            onInput={(event) => (typed.value = event.currentTarget.value)}
          />
        </Field>
        <Button onClick={typed.value.trim() !== "" && openTyped}>{_("Open the text")}</Button>
      </div>
      <ReviewProgress />
      <RecentFiles />
      <UndoBar place={REMOVED_FILES} />
      <RecentGames screen="review" />
    </div>
  );
}

/** One that has no review gets it at once. */
function SingleGame({ id }: { id: string }): JSX.Element | null {
  const open = gameWithId(id, useMemo(blankGame, []));
  const isMissing = open !== null && open.id === undefined;
  useLayoutEffect(() => {
    if (isMissing) {
      amend({ id: undefined, at: undefined, fen: undefined });
      complainOfAddress();
    } else if (open && !open.game.root.outlook) {
      reviewGames([id]);
    }
  }, [open === null, isMissing]);
  return open && !isMissing ? <GameReview id={id} open={open} /> : null;
}

export function ReviewScreen(): JSX.Element {
  const { id, file } = address.value.parameters;
  useEvent("paste", onPaste);
  return (
    <>
      {inHand.value && (
        <div class="reading card padded">
          <Progress share={inHand.value.share} onSwitch={importing.stop}>
            {ngettext("Reading… {n} game so far", "Reading… {n} games so far", inHand.value.games)}
          </Progress>
        </div>
      )}
      {file ? (
        <FileReview key={file} file={file} />
      ) : id ? (
        <SingleGame key={id} id={id} />
      ) : (
        <Start />
      )}
    </>
  );
}
