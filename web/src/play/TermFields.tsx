// The part of a new game's form that says who plays, and with what clock.

import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { sidesInOrder } from "../board/customs";
import { sideName } from "../board/placement";
import { pupils } from "../class/pupils";
import type { Side } from "../core/api";
import { bound, Choice, Select } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { _, pgettext } from "../words";
import { chosen, LEVELS } from "./choices";
import { CHILD_LEVEL, FULL_STRENGTH, type Level } from "./terms";

const LONGEST_NAME = 100;

/** Any name can be typed. A pupil's can be chosen, which makes the game that pupil's. */
function NameField({ label, name }: { label: string; name: { value: string } }): JSX.Element {
  const id = useId();
  const names = pupils().map((pupil) => pupil.name);
  return (
    <div class="field name-field">
      <label for={id}>{label}</label>
      <div class="bar">
        <input
          id={id}
          class="grow"
          maxLength={LONGEST_NAME}
          autocomplete="off"
          placeholder={_("Name")}
          value={name.value}
          onInput={({ currentTarget }) => (name.value = currentTarget.value)}
        />
        {names.length > 0 && (
          <span class="button pupil-menu">
            <Icon name="person" />
            <Select
              label={_("Choose a pupil: {field}", { field: label })}
              hidesLabel
              options={[["", _("Not a pupil")], ...names.map((each) => [each, each] as const)]}
              value={names.includes(name.value) ? name.value : ""}
              onChange={(choice) => (name.value = choice)}
            />
          </span>
        )}
      </div>
    </div>
  );
}

function EngineFields({ name }: { name: Signal<string> }): JSX.Element {
  const [first, second] = sidesInOrder();
  const levelName = (level: Level): string | number =>
    level === CHILD_LEVEL ? _("For a child") : level === FULL_STRENGTH ? _("Full strength") : level;
  return (
    <>
      <div class="levels">
        <Choice
          label={_("Level")}
          options={LEVELS.map((level) => [level, levelName(level)])}
          {...bound(chosen.level)}
        />
      </div>
      <Choice<Side | "random">
        label={_("Your side")}
        options={[
          [first, sideName(first)],
          ["random", pgettext("side", "Random")],
          [second, sideName(second)],
        ]}
        {...bound(chosen.side)}
      />
      <NameField label={_("Your name")} name={name} />
    </>
  );
}

const MINUTES = [0.5, 1, 2, 3, 5, 7, 10, 15, 20, 30, 45, 60, 90];
const INCREMENTS = [0, 1, 2, 3, 5, 10, 15, 30];

const numbered = (numbers: number[]): [number, string][] =>
  numbers.map((number) => [number, number === 0.5 ? "½" : String(number)]);

/** The name is that of the person who plays the engine. */
export function TermFields({ name }: { name: Signal<string> }): JSX.Element {
  const { hasTwoPeople, minutes, increment } = chosen;
  return (
    <>
      <Choice
        label={_("Opponent")}
        options={[
          [false, "Ganymede"],
          [true, _("A person beside me")],
        ]}
        {...bound(hasTwoPeople)}
      />
      {hasTwoPeople.value ? (
        sidesInOrder().map((side) => (
          <NameField key={side} label={sideName(side)} name={chosen[side]} />
        ))
      ) : (
        <EngineFields name={name} />
      )}
      <Choice
        label={_("Clock")}
        options={[
          [false, _("No clock")],
          [true, _("With a clock")],
        ]}
        value={minutes.value > 0}
        onChange={(hasClock) => (minutes.value = hasClock ? 5 : 0)}
      />
      {minutes.value > 0 && (
        <div class="row even">
          <Select label={_("Minutes each")} options={numbered(MINUTES)} {...bound(minutes)} />
          <Select label={_("Increment (s)")} options={numbered(INCREMENTS)} {...bound(increment)} />
        </div>
      )}
    </>
  );
}
