// What the solver and the list both show of a set.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { address } from "../shell/address";
import { Field, Select } from "../ui/Fields";
import { _, pgettext } from "../words/gettext";
import { language } from "../words/language";
import { type Exercise, MAX_DIFFICULTY, themes } from "./exercise";
import { isSolved } from "./progress";
import type { KINDS } from "./selection";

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

type Option = [value: string, label: string];

interface Props {
  readonly exercises: readonly Exercise[];
  readonly onChange: (parameters: Record<string, string>) => void;
}

export function Filters({ exercises, onChange }: Props): JSX.Element {
  const names = useMemo(themes, [language.value]);
  const { parameters } = address.value;

  const themeOptions = Object.entries(names)
    .filter(([key]) => key === parameters.theme || exercises.some(({ theme }) => theme === key))
    .map(([key, name]): Option => [key, name]);
  const difficulties = Array.from({ length: MAX_DIFFICULTY }, (_, index): Option => [
    `${index + 1}`,
    `${index + 1} ★`,
  ]);
  const kinds: Record<keyof typeof KINDS, string> = {
    unsolved: _("Unsolved"),
    helped: _("To repeat"),
    missed: _("Missed in the game"),
  };
  const any: Option = ["", pgettext("theme or difficulty", "Any")];

  const filter = (name: string, label: string, options: Option[]): JSX.Element => (
    <Field label={label}>
      <Select
        options={options}
        value={parameters[name] ?? ""}
        onChange={(value) => onChange({ [name]: value })}
      />
    </Field>
  );
  return (
    <div class="exercise-filters">
      {filter("theme", _("Theme"), [any, ...themeOptions])}
      {filter("difficulty", _("Difficulty"), [any, ...difficulties])}
      {filter("kind", pgettext("which exercises", "Show"), [
        ["", _("All")],
        ...Object.entries(kinds),
      ])}
    </div>
  );
}
