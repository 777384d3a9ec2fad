// The messages of a .po file, and what may be amiss in them.
import { po } from "gettext-parser";

/** @typedef {import("gettext-parser").GetTextTranslation} Message */

/** As gettext joins a context to a message. @type {(message: Message) => string} */
export const keyOf = ({ msgctxt, msgid }) => (msgctxt ? `${msgctxt}\u0004${msgid}` : msgid);

/** @type {(catalogue: import("gettext-parser").GetTextTranslations) => Message[]} */
export const messagesOf = ({ translations }) =>
  Object.values(translations)
    .flatMap((context) => Object.values(context))
    .filter(({ msgid }) => msgid !== "");

/** @type {(message: Message) => boolean} */
export const isFuzzy = ({ comments }) => comments?.flag?.includes("fuzzy") ?? false;

/** @type {(text: string) => string} */
const placeholdersOf = (text) => [...new Set(text.match(/\{[^}]*\}?/g))].sort().join();

/** @type {(wanted: Message, given: Message | undefined, plurals: number) => string | undefined} */
function faultOf({ msgid, msgid_plural }, given, plurals) {
  if (!given || given.msgid_plural !== msgid_plural || given.msgstr.includes("")) return "missing";
  if (isFuzzy(given)) return "fuzzy";
  if (given.msgstr.length !== (msgid_plural ? plurals : 1)) return "wrong number of plural forms";
  const placeholders = placeholdersOf(msgid_plural ?? msgid);
  if (given.msgstr.some((text) => placeholdersOf(text) !== placeholders)) {
    return "placeholders differ";
  }
}

/**
 * @param {Buffer | string} template
 * @param {Buffer | string} translation
 * @returns {string[]}
 */
export function faultsOf(template, translation) {
  const catalogue = po.parse(translation);
  const plurals = Number(/nplurals=(\d+)/.exec(catalogue.headers["Plural-Forms"] ?? "")?.[1]);
  const unused = new Map(messagesOf(catalogue).map((message) => [keyOf(message), message]));
  const faults = messagesOf(po.parse(template)).flatMap((wanted) => {
    const fault = faultOf(wanted, unused.get(keyOf(wanted)), plurals);
    unused.delete(keyOf(wanted));
    return fault ? `${fault}: ${wanted.msgid}` : [];
  });
  const commentedOut = messagesOf({ ...catalogue, translations: catalogue.obsolete ?? {} });
  const obsolete = [...unused.values(), ...commentedOut].map(({ msgid }) => `obsolete: ${msgid}`);
  return [...faults, ...obsolete];
}
