// The languages of the page: English, and one for each .po file in po/page.
import { po } from "gettext-parser";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { isFuzzy, keyOf, messagesOf } from "./catalogue.js";

const FOLDER = fileURLToPath(new URL("../../po/page", import.meta.url));

export const PO_FILES = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".po"))
  .sort()
  .map((name) => join(FOLDER, name));

/** Marks a message for xgettext where it is translated later. @type {(text: string) => string} */
export const N_ = (text) => text;

// Translators: the name of your own language, as the menu shows it.
const OWN_NAME = N_("English");

/** @param {string} file */
function read(file) {
  const catalogue = po.parse(readFileSync(file));
  const sound = messagesOf(catalogue).filter((each) => !isFuzzy(each) && !each.msgstr.includes(""));
  return {
    tag: basename(file, ".po").replace("_", "-"),
    pluralForms: catalogue.headers["Plural-Forms"],
    translations: new Map(sound.map((message) => [keyOf(message), message.msgstr])),
  };
}

const ENGLISH = {
  tag: "en",
  pluralForms: "nplurals=2; plural=n != 1;",
  translations: /** @type {Map<string, string[]>} */ (new Map()),
};
const CATALOGUES = [ENGLISH, ...PO_FILES.map(read)];

/** For web/src/words/language.ts. */
export const LANGUAGES = CATALOGUES.map(({ tag, pluralForms, translations }) => ({
  tag,
  name: translations.get(OWN_NAME)?.[0] ?? (tag === ENGLISH.tag ? OWN_NAME : tag),
  messages: { "": { plural_forms: pluralForms }, ...Object.fromEntries(translations) },
}));

/** A paragraph in each language, for where no script can choose. @type {(text: string) => string} */
export const inEveryLanguage = (text) =>
  CATALOGUES.map(({ tag, translations }) => {
    const said = translations.get(text)?.[0] ?? text;
    const escaped = said.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    return `<p lang="${tag}">${escaped}</p>`;
  }).join("<br>\n");
