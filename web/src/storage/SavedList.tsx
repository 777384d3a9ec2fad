import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Diagram } from "../board/Diagram";
import type { Fen } from "../core/api";
import { linkTo } from "../shell/address";
import { Button, IconButton } from "../ui/Button";
import { noteDeletion } from "../ui/undo";
import { UndoBar } from "../ui/UndoBar";
import { _ } from "../words/gettext";
import { language } from "../words/language";
import type { Entry, Shelf } from "./shelf";

interface Props<T> {
  readonly shelf: Shelf<T>;
  /** The screen that opens a document by its id. */
  readonly screen: string;
  readonly describe: (document: T) => { title: string; detail: string; fen: Fen };
  readonly onOpen: () => void;
}

const PAGE = 20;

export function SavedList<T>({ shelf, screen, describe, onOpen }: Props<T>): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  const entries = shelf.entries();
  const dates = new Intl.DateTimeFormat(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });

  function row({ id, saved }: Entry): JSX.Element | null {
    const document = shelf.get(id);
    if (!document) return null;
    const { title, detail, fen } = describe(document);
    const text = (): string => {
      const { title, detail } = describe(document);
      return _("Deleted: {name}", { name: detail ? `${title}, ${detail}` : title });
    };
    const remove = (): void => noteDeletion(screen, { text, undo: shelf.remove(id) });
    return (
      <li key={id}>
        <a href={linkTo(screen, { id })} onClick={onOpen}>
          <Diagram fen={fen} />
          <span class="clipped">
            <b>{title}</b>
            <span>{detail}</span>
            <span class="muted small">{dates.format(saved)}</span>
          </span>
        </a>
        <IconButton icon="trash" label={_("Delete: {title}", { title })} onClick={remove} />
      </li>
    );
  }

  return (
    <>
      {entries.length === 0 && <p class="muted">{_("Nothing is saved yet.")}</p>}
      <ul class="saved-list items">{entries.slice(0, shown).map(row)}</ul>
      {entries.length > shown && (
        <Button onClick={() => setShown(shown + PAGE)}>{_("Show more")}</Button>
      )}
      <UndoBar place={screen} />
    </>
  );
}
