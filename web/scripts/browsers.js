// The oldest browsers that the pages work in, and what older ones are told.
import { inEveryLanguage, N_ } from "./languages.js";

/** Chrome and Firefox are the last for Windows 7. Safari had no vectors in WebAssembly before. */
const OLDEST = ["Chrome 109", "Firefox 115", "Safari 16.4"];

/** As esbuild names them. */
export const TARGETS = OLDEST.map((name) => name.toLowerCase().replace(" ", ""));

/** Each of them has all that was Baseline, or in every major browser, by the end of this year. */
export const BASELINE_YEAR = 2022;

/**
 * In ES5, which any browser reads. It asks for the newest things that the pages use, which came
 * with Firefox 110, Chrome 108 and Safari 16.4 in that order, and without them loads no further.
 */
export const GATE = `if (!(window.CSS && CSS.supports("container-type", "size") &&
    CSS.supports("height", "1dvh") && window.OffscreenCanvas)) {
  document.getElementById("old-browser").style.display = "block";
  if (window.stop) window.stop();
}`;

const TOO_OLD = N_(
  "This browser is too old for Ganymede. Open this page in {browsers} or a later one. On Windows 7, install Firefox ESR 115 or Chrome 109.",
);

export const OLD_BROWSER_NOTICE = `<div id="old-browser" style="display:none;padding:2em;font:18px/1.5 sans-serif;color:#000;background:#fff">
${inEveryLanguage(TOO_OLD).replaceAll("{browsers}", OLDEST.join(", "))}
</div>
<script>${GATE}</script>
`;
