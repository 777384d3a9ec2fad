// Repertoires in the board's store, and so in its backups.

import { SIDES } from "../board/placement";
import { type Day, isDay, today } from "../class/days";
import type { Side } from "../core/api";
import { LargeKind } from "../storage/kind";
import { cardOf, questionsOf, type Repertoire } from "./repertoire";
import { checked, entriesOf, merged } from "./stamped";

export interface Summary {
  readonly side: Side;
  readonly starts: number;
  /** How many moves are due on each day. Those never asked are under "". */
  readonly due: Readonly<Record<Day, number>>;
}

export function summaryOf(repertoire: Repertoire, questions = questionsOf(repertoire)): Summary {
  const due: Record<Day, number> = {};
  for (const question of questions) {
    const day = cardOf(repertoire, question)?.due ?? "";
    due[day] = (due[day] ?? 0) + 1;
  }
  return { side: repertoire.side, starts: entriesOf(repertoire.starts).length, due };
}

export const dueCount = ({ due }: Summary, by = today()): number =>
  Object.entries(due).reduce((sum, [day, count]) => sum + (day <= by ? count : 0), 0);

export const moveCount = (summary: Summary): number => dueCount(summary, "9");

export const firstDueDay = ({ due }: Summary): Day | undefined => Object.keys(due).sort()[0];

const isText = (value: unknown): boolean => typeof value === "string";

export const repertoires = new LargeKind<Repertoire, Repertoire, Summary>("repertoire", {
  version: 1,
  unpack({ side, starts, picks, stops, notes, cards }) {
    if (!SIDES.includes(side)) throw new TypeError("a damaged side");
    const repertoire = {
      side,
      starts: checked(starts, isText),
      picks: checked(picks, isText),
      stops: checked(stops, Boolean),
      notes: checked(notes, isText),
      cards: checked(cards, ({ box, due }) => Number.isInteger(box) && isDay(due)),
    };
    questionsOf(repertoire); // throws at a position that cannot be read
    return repertoire;
  },
  summary: (repertoire) => summaryOf(repertoire),
  merge: (later, earlier) => ({
    side: later.side,
    starts: merged(later.starts, earlier.starts),
    picks: merged(later.picks, earlier.picks),
    stops: merged(later.stops, earlier.stops),
    notes: merged(later.notes, earlier.notes),
    cards: merged(later.cards, earlier.cards),
  }),
});

/** Changes one that is on show, as it is at that instant. */
export function edit(id: string, changed: (repertoire: Repertoire) => Repertoire): void {
  const repertoire = repertoires.has(id) && repertoires.get(id);
  if (repertoire) repertoires.put(id, changed(repertoire));
}

export const allDue = (): number =>
  repertoires.list().reduce((sum, { summary }) => sum + dueCount(summary), 0);
