// Finding games by what their tags say.
import type { Entry } from "./types";

/** People type names without their accents. */
const folded = (text: string): string =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{Mark}/gu, "")
    .replaceAll("½", "1/2")
    .replace(/[–—]/g, "-");

const texts = new WeakMap<Entry, string>();

function textOf(entry: Entry): string {
  let text = texts.get(entry);
  if (text === undefined) {
    const values = entry.tags.flatMap(([name, value]) =>
      /^(FEN|GameType)$/i.test(name) ? [] : value,
    );
    text = folded([...values, entry.result].join("\n"));
    texts.set(entry, text);
  }
  return text;
}

/** Every word of the query must be somewhere in the tags, or be "#" and the game's number. */
export function matching<E extends Entry>(entries: readonly E[], query: string): E[] {
  const wanted = folded(query).split(/\s+/).filter(Boolean);
  return entries.filter((entry) =>
    wanted.every((word) => word === `#${entry.number}` || textOf(entry).includes(word)),
  );
}
