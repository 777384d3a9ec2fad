import type { JSX } from "preact";
import { _ } from "../words/gettext";
import { language } from "../words/language";
import type { Tally } from "./tally";
import { KINDS } from "./types";

function costOf({ cost, choices }: Tally): string {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return `${(cost / 10 / Math.max(choices, 1)).toLocaleString(language.value, digits)}%`;
}

interface Props {
  /** A column for each. */
  readonly tallies: readonly Tally[];
  readonly showsResults?: boolean;
}

export function TallyTable({ tallies, showsResults }: Props): JSX.Element {
  const row = (label: string, cell: (tally: Tally) => string | number, kind = ""): JSX.Element => (
    <tr>
      <th scope="row">{label}</th>
      {tallies.map((tally) => (
        <td class={cell(tally) === 0 ? "muted" : kind}>{cell(tally)}</td>
      ))}
    </tr>
  );
  return (
    <table class="tallies">
      <thead>
        <tr>
          {tallies.length > 1 && <td />}
          {tallies.map(({ name }) => (
            <th scope="col" colSpan={tallies.length > 1 ? 1 : 2}>
              <bdi>{name}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {showsResults &&
          row(_("Wins, draws, losses"), (t) => `+${t.wins} =${t.draws} −${t.losses}`)}
        {KINDS.map((kind) =>
          row(
            {
              blunder: _("Blunders"),
              missed: _("Missed wins"),
              mistake: _("Mistakes"),
              inaccuracy: _("Inaccuracies"),
              only: _("Only moves found"),
            }[kind],
            ({ counts }) => counts[kind] ?? 0,
            kind,
          ),
        )}
        {row(_("Moves with a choice"), ({ choices }) => choices)}
        {row(_("Average loss per move"), costOf)}
      </tbody>
    </table>
  );
}
