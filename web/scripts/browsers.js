// The oldest browsers that the pages work in, and what older ones are told.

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

export const OLD_BROWSER_NOTICE = `<div id="old-browser" style="display:none;padding:2em;font:18px/1.5 sans-serif;color:#000;background:#fff">
<p lang="en">This browser is too old for Ganymede. Open this page in ${OLDEST.join(", ")} or a later one. On Windows 7, install Firefox ESR 115 or Chrome 109.</p><br>
<p lang="ru">Этот браузер слишком стар для Ganymede. Откройте страницу в ${OLDEST.join(", ")} или в более новом. Для Windows 7 подходят Firefox ESR 115 и Chrome 109.</p>
</div>
<script>${GATE}</script>
`;
