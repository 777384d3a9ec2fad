// Documents of one kind, such as games. Each has a key of its own, so that tabs which work on
// different ones never overwrite each other, and tabs which show the same one stay in step.
import { batch } from "@preact/signals";
import { ownName } from "./own-name";
import { forget, opened, store, storedKeys, storedText, storeText } from "./storage";

export interface Format<T, Stored> {
  readonly version: number;
  pack(document: T): Stored;
  /** Throws if what was stored is damaged. */
  unpack(stored: Stored): T;
}

export interface Entry {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly saved: number;
}

/** Reading subscribes, as with a signal. */
export interface Shelf<T> {
  /** Null if it is missing, damaged or from a later version, which is left as it is. */
  get(id: string): T | null;
  put(id: string, document: T): void;
  /** Gives the way to put it back as it was, with its date, unless its id is in use again. */
  remove(id: string): () => void;
  /** The latest first. */
  entries(): Entry[];
}

export function newId(): string {
  return Math.floor(Math.random() * 36 ** 8).toString(36);
}

export function shelf<T, Stored>(kind: string, format: Format<T, Stored>): Shelf<T> {
  const prefix = (): string => `${ownName(kind)}.`;
  const cache = new Map<string, { text: string | null; document: T | null }>();

  function unpacked(text: string | null): T | null {
    const envelope = opened(text, format.version);
    try {
      return envelope && format.unpack(envelope.value as Stored);
    } catch {
      return null;
    }
  }

  return {
    get(id) {
      const text = storedText(prefix() + id);
      const known = cache.get(id);
      if (known?.text === text) return known.document;
      const document = unpacked(text);
      cache.set(id, { text, document });
      return document;
    },
    put(id, document) {
      batch(() => {
        store(prefix() + id, format.version, format.pack(document));
        cache.set(id, { text: storedText(prefix() + id), document });
      });
    },
    remove(id) {
      const text = storedText(prefix() + id);
      forget(prefix() + id);
      return () => {
        if (text !== null && storedText(prefix() + id) === null) storeText(prefix() + id, text);
      };
    },
    entries: () =>
      storedKeys(prefix())
        .flatMap((key) => {
          const envelope = opened(storedText(key), format.version);
          return envelope ? [{ id: key.slice(prefix().length), saved: envelope.saved }] : [];
        })
        .sort((a, b) => b.saved - a.saved),
  };
}
