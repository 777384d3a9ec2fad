// The tabs under the moves of the analysis board.
import type { ComponentType } from "preact";
import { openingsPanel } from "../openings/OpeningsPanel";
import { _ } from "../words/gettext";
import { NotesPanel } from "./NotesPanel";
import { SolverPanel } from "./SolverPanel";
import type { Study } from "./study";
import { TablesPanel } from "./TablesPanel";

export interface Panel {
  /** In the address. */
  readonly name: string;
  readonly title: () => string;
  readonly View: ComponentType<{ study: Study }>;
}

export const PANELS: readonly [Panel, ...Panel[]] = [
  { name: "notes", title: () => _("Notes"), View: NotesPanel },
  openingsPanel,
  { name: "solver", title: () => _("Solver"), View: SolverPanel },
  { name: "tables", title: () => _("Tables"), View: TablesPanel },
];
