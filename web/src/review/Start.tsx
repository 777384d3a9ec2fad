import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { words as reportWords } from "../report/words";
import { linkTo } from "../shell/address";
import { tell } from "../shell/messages";
import { EncodingChoice } from "../text/EncodingChoice";
import { Button, IconButton } from "../ui/Button";
import { FileButton } from "../ui/FileButton";
import { language } from "../words/language";
import { ProgressBar } from "./Actions";
import { dropFile, type FileCard, keepFile, keptCards, keptFile } from "./archive";
import { openPicked, openText } from "./files";
import { words } from "./words";

function Recent(): JSX.Element | null {
  const [cards, setCards] = useState<readonly FileCard[]>([]);
  const refresh = (): void => void keptCards().then(setCards, () => undefined);
  useEffect(refresh, []);

  async function forget({ id, name }: FileCard): Promise<void> {
    const file = await keptFile(id);
    if (file) {
      await dropFile(file);
      const run = (): void => void keepFile(file).then(refresh);
      tell(words().forgotten(name), { label: words().undo, run });
    }
    refresh();
  }

  return cards.length === 0 ? null : (
    <>
      <h2>{words().recent}</h2>
      <ul class="recent card">
        {cards.map((card) => (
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

/** The ways to bring games in. */
export function Start(): JSX.Element {
  const [text, setText] = useState("");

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
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <Button disabled={text.trim() === ""} onClick={() => void openText(text)}>
          {words().openText}
        </Button>
      </div>
      <ProgressBar />
      <Recent />
    </div>
  );
}
