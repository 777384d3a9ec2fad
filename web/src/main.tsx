// The board's script.

import "./ui/ui.css";
import { type JSX, render } from "preact";
import { AnalyseScreen } from "./analyse/AnalyseScreen";
import { restoreTables } from "./analyse/tables";
import { StorageWarning } from "./backup/BackupDialog";
import { askWhenWorthIt, isBackupDue } from "./backup/safety";
import { followCustoms } from "./board/customs";
import { ClassScreen } from "./class/ClassScreen";
import { core, variant } from "./core/api";
import { loadCore } from "./core/engine";
import { carryOver } from "./earlier/carrying";
import { hasEarlierWork } from "./earlier/places";
import { EditorScreen } from "./editor/EditorScreen";
import { ExercisesScreen } from "./exercises/ExercisesScreen";
import { LearnScreen } from "./learn/LearnScreen";
import { LibraryScreen } from "./library/LibraryScreen";
import { OpenScreen } from "./library/OpenScreen";
import { ExplorerScreen } from "./openings/ExplorerScreen";
import { OpeningsScreen } from "./openings/OpeningsScreen";
import { PlayScreen } from "./play/PlayScreen";
import { DrillScreen } from "./repertoire/DrillScreen";
import { allDue } from "./repertoire/store";
import { resumeReviews } from "./review/reviewing";
import { ReviewScreen } from "./review/ReviewScreen";
import { address } from "./shell/address";
import { Shell } from "./shell/Shell";
import { settle } from "./storage/kind";
import { openStore } from "./storage/store";
import { _, ngettext, pgettext } from "./words";

/** In the order of the tabs. */
const SCREENS = [
  { name: "play", icon: "play", title: () => pgettext("screen", "Play"), View: PlayScreen },
  { name: "analyse", icon: "search", title: () => _("Analyse"), View: AnalyseScreen },
  { name: "editor", title: () => _("Position editor"), View: EditorScreen, parent: "analyse" },
  {
    name: "openings",
    icon: "branch",
    title: () => _("Openings"),
    View: OpeningsScreen,
    reminder: () =>
      allDue() > 0 ? ngettext("{n} move is due", "{n} moves are due", allDue()) : undefined,
  },
  { name: "explorer", title: () => _("Openings"), View: ExplorerScreen, parent: "openings" },
  {
    name: "drill",
    title: () => pgettext("screen", "Drill"),
    View: DrillScreen,
    parent: "openings",
  },
  { name: "review", icon: "chart", title: () => _("Review"), View: ReviewScreen },
  { name: "exercises", icon: "target", title: () => _("Exercises"), View: ExercisesScreen },
  { name: "learn", icon: "book", title: () => _("Learn"), View: LearnScreen },
  { name: "class", icon: "person", title: () => _("Class"), View: ClassScreen },
  {
    name: "library",
    icon: "folder",
    title: () => _("Library"),
    View: LibraryScreen,
    reminder: () => (isBackupDue.value ? _("A backup is due") : undefined),
  },
  { name: "open", title: () => _("Library"), View: OpenScreen, parent: "library" },
] as const;

/** Only the hosted page has one. It lies at the top of the site, with a folder for each game. */
const manifest = document.querySelector<HTMLLinkElement>("link[rel=manifest]");

/** The page's game: a choice on the hosted board, and only a name in a single file. */
function VariantChoice(): JSX.Element {
  const own = variant();
  if (!manifest) return <span class="variant muted">{own.title}</span>;
  const variants = core.rules_variants();
  return (
    <select
      class="variant"
      aria-label={_("Rules")}
      onChange={({ currentTarget }) => {
        const folder = variants[currentTarget.selectedIndex]?.isFirst ? "." : currentTarget.value;
        currentTarget.value = own.name; // for when Back revives this page
        location.assign(new URL(`${folder}/`, manifest.href));
      }}
      value={own.name}
    >
      {variants.map(({ name, title }) => (
        <option key={name} value={name}>
          {title}
        </option>
      ))}
    </select>
  );
}

const page = document.body.appendChild(document.createElement("div"));

/** For the work of an earlier version. The rest of it comes in while the page is in use. */
const LONGEST_WAIT_MILLIS = 3000;

async function start(): Promise<void> {
  await loadCore();
  followCustoms(variant());
  await openStore(variant().name, settle);
  const isAwaited = hasEarlierWork(variant()) || address.value.parameters.file !== undefined;
  const carried = carryOver();
  if (isAwaited) {
    await Promise.race([carried, new Promise((done) => setTimeout(done, LONGEST_WAIT_MILLIS))]);
  }
  askWhenWorthIt();
  resumeReviews();
  void restoreTables();
}

start().then(
  () =>
    render(
      <Shell screens={SCREENS} warning={<StorageWarning />}>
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
