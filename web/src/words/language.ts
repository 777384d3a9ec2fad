// The languages of the page, and the one that it speaks now.
import type { LocaleData } from "@wordpress/i18n";
import { preference } from "../storage/preference";

export interface Language {
  /** Such as "de-AT", for de_AT.po. */
  readonly tag: string;
  /** In itself. */
  readonly name: string;
  readonly messages: LocaleData;
}

/** web/scripts/bundle.js puts them in: English, and then one for each file in po/page. */
declare const BUNDLED_LANGUAGES: readonly [Language, ...Language[]];

export const LANGUAGES = BUNDLED_LANGUAGES;

/** That of the same country, or else of any. */
function nearest(wanted: string): Language | undefined {
  const tongueOf = (tag: string): string => tag.replace(/-.*/, "");
  return (
    LANGUAGES.find(({ tag }) => tag === wanted) ??
    LANGUAGES.find(({ tag }) => tongueOf(tag) === tongueOf(wanted))
  );
}

// A report names the language that it was written in.
const written = document.querySelector<HTMLMetaElement>("meta[name=language]")?.content;
const asked = written === undefined ? navigator.languages : [written];

/** Its tag. */
export const language = preference<string>(
  "language",
  (asked.map(nearest).find(Boolean) ?? LANGUAGES[0]).tag,
  LANGUAGES.map(({ tag }) => tag),
);

/** The browser's own form of the language, if it has one: countries order a date differently. */
export const dateLocale = (): string =>
  navigator.languages.find((tag) => nearest(tag)?.tag === language.value) ?? language.value;

/** What the core said: already translated, or in several languages by their tags. */
export function said(words: string | Readonly<Record<string, string>>): string {
  return typeof words === "string" ? words : (words[language.value] ?? words.en ?? "");
}
