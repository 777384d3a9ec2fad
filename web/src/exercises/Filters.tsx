// What the solver and the list both show of a set.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { address } from "../shell/address";
import { _, pgettext } from "../words/gettext";
import { said } from "../words/language";
import { type Exercise, MAX_DIFFICULTY, themes } from "./exercise";
import { isSolved } from "./progress";
import { KINDS } from "./selection";

const starsOf = (difficulty: number): string => "★".repeat(difficulty).padEnd(MAX_DIFFICULTY, "☆");

export function Stars({ difficulty }: Exercise): JSX.Element {
  const label = _("Difficulty {level} of {most}", { level: difficulty, most: MAX_DIFFICULTY });
  return (
    <span class="stars" role="img" aria-label={label} title={label}>
      {starsOf(difficulty)}
    </span>
  );
}

export function Score({ exercises }: { exercises: readonly Exercise[] }): JSX.Element {
  const solved = exercises.filter(isSolved).length;
  return (
    <label class="exercise-score small muted">
      {_("{solved} of {count} solved", { solved, count: exercises.length })}
      <progress value={solved} max={exercises.length} />
    </label>
  );
}

interface Props {
  readonly exercises: readonly Exercise[];
  readonly onChange: (parameters: Record<string, string>) => void;
}

export function Filters({ exercises, onChange }: Props): JSX.Element {
  const names = useMemo(themes, []);
  const { parameters } = address.value;

  function select(
    name: "theme" | "difficulty" | "kind",
    label: string,
    options: string[][],
  ): JSX.Element {
    return (
      <label class="field">
        <span>{label}</span>
        <select
          value={parameters[name] ?? ""}
          onChange={({ currentTarget }) => onChange({ [name]: currentTarget.value })}
        >
          <option value="">
            {name === "kind" ? _("All") : pgettext("theme or difficulty", "Any")}
          </option>
          {options.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      </label>
    );
  }

  const themeOptions = Object.entries(names)
    .filter(([key]) => key === parameters.theme || exercises.some(({ theme }) => theme === key))
    .map(([key, name]) => [key, said(name)]);
  const difficulties = Array.from({ length: MAX_DIFFICULTY }, (_, index) => index + 1);
  const kinds = Object.keys(KINDS) as (keyof typeof KINDS)[];
  return (
    <div class="exercise-filters">
      {select("theme", _("Theme"), themeOptions)}
      {select(
        "difficulty",
        _("Difficulty"),
        difficulties.map((level) => [String(level), `${level} ★`]),
      )}
      {select(
        "kind",
        pgettext("which exercises", "Show"),
        kinds.map((kind) => [
          kind,
          { unsolved: _("Unsolved"), helped: _("To repeat"), missed: _("Missed in the game") }[
            kind
          ],
        ]),
      )}
    </div>
  );
}
