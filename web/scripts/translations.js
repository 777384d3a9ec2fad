// Brings po/page/*.po up to date with the sources. With --check, says what is amiss in them.
import { po } from "gettext-parser";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import ts from "typescript";
import { WEB } from "./bundle.js";
import { isFuzzy, keyOf, messagesOf, PO_FILES } from "./languages.js";

/** @typedef {import("./languages.js").Message} Message */

const FOLDER = join(WEB, "../build/web-messages");
const TEMPLATE = join(FOLDER, "page.pot");
const LAYOUT = ["--add-location=file", "--no-wrap"];

/** @type {(program: string, ...args: string[]) => void} */
const run = (program, ...args) =>
  void execFileSync(program, args, { cwd: FOLDER, stdio: "inherit" });

/** xgettext reads neither types nor JSX, so it is given the sources as ES5. */
function writeTemplate() {
  rmSync(FOLDER, { recursive: true, force: true });
  const paths = ts.sys.readDirectory(
    WEB,
    [".js", ".ts", ".tsx"],
    ["**/*.d.ts"],
    ["src", "scripts"],
  );
  const compilerOptions = {
    target: ts.ScriptTarget.ES5,
    module: ts.ModuleKind.ESNext,
    jsx: ts.JsxEmit.React,
  };
  const names = paths.map((fileName) => {
    const name = relative(WEB, fileName);
    const plain = ts.transpileModule(readFileSync(fileName, "utf8"), { fileName, compilerOptions });
    mkdirSync(dirname(join(FOLDER, name)), { recursive: true });
    writeFileSync(join(FOLDER, name), plain.outputText);
    return name;
  });
  const reading = ["-LJavaScript", "--from-code=UTF-8", "-kN_", "--add-comments=Translators:"];
  run("xgettext", ...reading, ...LAYOUT, "-o", TEMPLATE, ...names);
}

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

/** @param {string} file */
function update(file) {
  run("msgmerge", "--quiet", "--previous", ...LAYOUT, "-o", file, file, TEMPLATE);
  run("msgattrib", "--no-obsolete", ...LAYOUT, "-o", file, file);
}

if (basename(process.argv[1] ?? "") === "translations.js") {
  writeTemplate();
  for (const file of PO_FILES) {
    if (!process.argv.includes("--check")) update(file);
    for (const fault of faultsOf(readFileSync(TEMPLATE), readFileSync(file))) {
      console.error(`po/page/${basename(file)}: ${fault}`);
      process.exitCode = 1;
    }
  }
}
