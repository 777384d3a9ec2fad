import { render } from "preact";
import { analyseScreen } from "./analyse/AnalyseScreen";
import { engine, loadCore } from "./core/api";
import { editorScreen } from "./editor/EditorScreen";
import { exercisesScreen } from "./exercises/screen";
import { playScreen } from "./play/PlayScreen";
import { reviewScreen } from "./review/screen";
import { complain } from "./shell/messages";
import { Shell } from "./shell/Shell";
import { isHosted, VariantChoice } from "./shell/VariantChoice";
import { _ } from "./words/gettext";

/** In the order of the tabs. */
const SCREENS = [playScreen, analyseScreen, editorScreen, reviewScreen, exercisesScreen] as const;

const page = document.body.appendChild(document.createElement("div"));
engine.onNotice = complain;
loadCore().then(
  () =>
    render(
      <Shell screens={SCREENS} isCrowded={isHosted}>
        <VariantChoice />
      </Shell>,
      page,
    ),
  () =>
    render(
      <p class="padded">
        {_("Ganymede could not start. It needs a browser with WebAssembly, from 2023 or later.")}
      </p>,
      page,
    ),
);
