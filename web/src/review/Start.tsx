import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { words as reportWords } from "../report/words";
import { linkTo } from "../shell/address";
import { complain } from "../shell/messages";
import { EncodingChoice } from "../text/EncodingChoice";
import { Button, IconButton } from "../ui/Button";
import { FileButton } from "../ui/FileButton";
import { noteDeletion } from "../ui/undo";
import { UndoBar } from "../ui/UndoBar";
import { language } from "../words/language";
import { ProgressBar } from "./Actions";
import { dropFile, type FileCard, idOf, keepFile, keptCards, keptFile } from "./archive";
import { openFiles, openPicked, openText } from "./files";
import { words } from "./words";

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
    text: () => words().forgotten(name),
    undo: () => keepFile(file).then(refresh, () => complain(words().notKept)),
  });
}

function Recent(): JSX.Element | null {
  useEffect(() => void refresh(), []);
  return cards.value.length === 0 ? null : (
    <>
      <h2>{words().recent}</h2>
      <ul class="recent card">
        {cards.value.map((card) => (
          <li key={card.id}>
            <a href={linkTo("review", { file: card.id })}>
              <b>{card.name}</b>
              <small class="muted">
                {reportWords().counted(card.count)} ·{" "}
                {new Date(card.opened).toLocaleDateString(
                  language.value === "ru" ? "ru" : undefined,
                )}
              </small>
            </a>
            <IconButton
              icon="trash"
              label={words().forget(card.name)}
              onClick={() => void forget(card)}
            />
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
        <h2>{words().invitation}</h2>
        <p class="muted">{words().ways}</p>
        <FileButton onPick={(files) => void openPicked(files)}>{words().open}</FileButton>
        <EncodingChoice />
        <label class="field">
          <span>{words().text}</span>
          <textarea
            rows={4}
            spellcheck={false}
            placeholder="1. c3-d4 f6-g5 2. g3-f4 …"
            value={text}
            onInput={(event) => (typed.value = event.currentTarget.value)}
          />
        </label>
        <Button disabled={text.trim() === ""} onClick={() => void openTyped()}>
          {words().openText}
        </Button>
      </div>
      <ProgressBar />
      <Recent />
      <UndoBar place={REMOVED_FILES} />
    </div>
  );
}
