import type { JSX } from "preact";
import type { Translations } from "../core/api";
import { _ } from "../words/gettext";
import { said } from "../words/language";

/** The games of a file that were skipped. */
export interface Faults {
  readonly count: number;
  /** Of the first few. Each names its game. Those stored up to 1.8 are in two languages. */
  readonly causes: readonly (string | Translations)[];
}

export const NO_FAULTS: Faults = { count: 0, causes: [] };
const MOST_CAUSES = 100;

export function withFaults({ count, causes }: Faults, more: readonly string[]): Faults {
  return { count: count + more.length, causes: [...causes, ...more].slice(0, MOST_CAUSES) };
}

export function FaultList({ count, causes }: Faults): JSX.Element | null {
  return count === 0 ? null : (
    <details class="faults small" open={count <= 3}>
      <summary class="problem">{_("Bad games skipped: {count}", { count })}</summary>
      <ul>
        {causes.map((cause, index) => (
          <li key={index}>{said(cause)}</li>
        ))}
        {count > causes.length && (
          <li>{_("and {count} more", { count: count - causes.length })}</li>
        )}
      </ul>
    </details>
  );
}
