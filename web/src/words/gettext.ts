// Messages are written in English where they are used, and translated by po/page/*.po.
// A component that calls one of these follows the choice of language.
import { createI18n } from "@wordpress/i18n";
import { language, LANGUAGES } from "./language";

type Placeholder<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Placeholder<Rest>
  : never;

type Values<Name extends string> = [Name] extends [never]
  ? []
  : [values: Readonly<Record<Name, string | number>>];

/** xgettext finds only text that is written in the call. */
type Literal<Text extends string> = string extends Text ? never : Text;

const i18n = createI18n();
for (const { tag, messages } of LANGUAGES) i18n.setLocaleData(messages, tag);

const filled = (text: string, values: Readonly<Record<string, string | number>> = {}): string =>
  text.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));

/** `_("Page {page} of {pages}", { page, pages })` */
export function _<Text extends string>(
  text: Literal<Text>,
  ...[values]: Values<Placeholder<Text>>
): string {
  return filled(i18n.__(text, language.value), values);
}

/** For English that is ambiguous alone. The context is for the translator. */
export function pgettext<Text extends string>(
  context: string,
  text: Literal<Text>,
  ...[values]: Values<Placeholder<Text>>
): string {
  return filled(i18n._x(text, context, language.value), values);
}

/** `ngettext("{n} game", "{n} games", games.length)` */
export function ngettext<Text extends string>(
  one: string,
  many: Literal<Text>,
  n: number,
  ...[values]: Values<Exclude<Placeholder<Text>, "n">>
): string {
  return filled(i18n._n(one, many, n, language.value), { ...values, n: figure(n) });
}

/** With its thousands set apart. */
export const figure = (count: number): string => count.toLocaleString(language.value);
