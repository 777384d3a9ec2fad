import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { linkTo } from "../shell/address";
import { complain } from "../shell/messages";
import { EncodingChoice } from "../text/EncodingChoice";
import { Button, RemoveButton } from "../ui/Button";
import { Field } from "../ui/Fields";
import { FileButton } from "../ui/FileButton";
import { noteDeletion } from "../ui/undo";
import { UndoBar } from "../ui/UndoBar";
import { _, ngettext } from "../words/gettext";
import { dateLocale } from "../words/language";
import { ProgressBar } from "./Actions";
import { dropFile, type FileCard, idOf, keepFile, keptCards, keptFile } from "./archive";
import { openFiles, openPicked, openText } from "./files";

const REMOVED_FILES = "review files";

const cards = signal<readonly FileCard[]>([]);

async function refresh(): Promise<void> {
  cards.value = await keptCards().catch(() => []);
}

async function forget({ id, name }: FileCard): Promise<void> {
  const file = await keptFile(id);
  if (file) await dropFile(file);
  await refresh();
  if (!file) return;
  noteDeletion(REMOVED_FILES, {
    text: () => _("{name} is removed.", { name }),
    undo: () =>
      keepFile(file).then(refresh, () =>
        complain(_("The browser refuses to store this. Save it as PDN before you close the tab.")),
      ),
  });
}

function Recent(): JSX.Element | null {
  useEffect(() => void refresh(), []);
  return cards.value.length === 0 ? null : (
    <>
      <h2>{_("Opened before")}</h2>
      <ul class="recent items card">
        {cards.value.map((card) => (
          <li key={card.id}>
            <a href={linkTo("review", { file: card.id })}>
              <b>{card.name}</b>
              <small class="muted">
                {ngettext("{n} game", "{n} games", card.count)} ·{" "}
                {new Date(card.opened).toLocaleDateString(dateLocale())}
              </small>
            </a>
            <RemoveButton name={card.name} onClick={() => forget(card)} />
          </li>
        ))}
      </ul>
    </>
  );
}

/** It stays when the screen is left, until it has been opened. */
const typed = signal("");

async function openTyped(): Promise<void> {
  const text = typed.value;
  await openText(text);
  if (openFiles.value.has(idOf(text)) && typed.value === text) typed.value = "";
}

/** The ways to bring games in. */
export function Start(): JSX.Element {
  const text = typed.value;

  return (
    <div class="sheet stack">
      <div class="drop-zone card stack">
        <h2>{_("Find the mistakes in your games")}</h2>
        <p class="muted">
          {_("Open a PDN file, drop it here, or paste its text. It never leaves your device.")}
        </p>
        <FileButton onPick={(files) => void openPicked(files)}>{_("Open a file")}</FileButton>
        <EncodingChoice />
        <Field label={_("The text of one game or many")}>
          <textarea
            rows={4}
            spellcheck={false}
            placeholder="1. c3-d4 f6-g5 2. g3-f4 …"
            value={text}
            onInput={(event) => (typed.value = event.currentTarget.value)}
          />
        </Field>
        <Button disabled={text.trim() === ""} onClick={() => void openTyped()}>
          {_("Open the text")}
        </Button>
      </div>
      <ProgressBar />
      <Recent />
      <UndoBar place={REMOVED_FILES} />
    </div>
  );
}
