// From TypeScript and CSS to the text of a page.
import { buildSync } from "esbuild";
import { fileURLToPath } from "node:url";
import { OLD_BROWSER_NOTICE, TARGETS } from "./browsers.js";
import { inEveryLanguage, LANGUAGES, N_ } from "./languages.js";

export const WEB = fileURLToPath(new URL("..", import.meta.url));

/**
 * esbuild leaves nothing in either that would end an inline element.
 * @param {string} entry from the folder web
 * @returns {{script: string, style: string}}
 */
export function bundle(entry) {
  const { outputFiles } = buildSync({
    absWorkingDir: WEB,
    entryPoints: [entry],
    outdir: "unwritten",
    write: false,
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: TARGETS,
    define: { BUNDLED_LANGUAGES: JSON.stringify(LANGUAGES) },
    loader: { ".svg": "dataurl", ".txt": "text" },
  });
  /** @type {(extension: string) => string} */
  const textOf = (extension) =>
    outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? "";
  return { script: textOf(".js"), style: textOf(".css") };
}

/**
 * The end tags of the body and the page are left out, so that more can be added.
 * @param {{style: string, head?: string, body: string}} parts
 */
export function html({ style, head = "", body }) {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Ganymede</title>
${head}<style>${style}</style>
</head>
<body>
<noscript>${inEveryLanguage(N_("This page needs JavaScript."))}</noscript>
${OLD_BROWSER_NOTICE}${body}`;
}
