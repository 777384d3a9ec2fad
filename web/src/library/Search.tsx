// The library's search: one line for words, and filters under it. All of it is in the address.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sidesInOrder } from "../board/customs";
import { Diagram } from "../board/Diagram";
import { attempt, core } from "../core/api";
import { inOrder, resultOf } from "../game/labels";
import { address, amend } from "../shell/address";
import { Button } from "../ui/buttons";
import { Field, Select } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { _ } from "../words";
import { FILTERS, isFiltered, materialOf, RESULTS } from "./view";

function TextFilter(props: { name: string; label: string; example?: string }): JSX.Element {
  return (
    <Field label={props.label}>
      <input
        spellcheck={false}
        autocomplete="off"
        placeholder={props.example}
        value={address.value.parameters[props.name] ?? ""}
        onInput={({ currentTarget }) => amend({ [props.name]: currentTarget.value })}
      />
    </Field>
  );
}

function MaterialFilter(): JSX.Element {
  const { material, colours } = address.value.parameters;
  const counts = materialOf(material);
  function count(index: number, label: string): JSX.Element {
    function onInput({ currentTarget }: { currentTarget: HTMLInputElement }): void {
      currentTarget.value = currentTarget.value.replace(/\D/g, "");
      const next = counts.map((each, at) => (at === index ? currentTarget.value : each));
      amend({ material: next.some(Boolean) ? next.join() : "" });
    }
    return (
      <Field label={label}>
        <input
          inputMode="numeric"
          maxLength={2}
          placeholder={_("any")}
          value={counts[index]}
          onInput={onInput}
        />
      </Field>
    );
  }
  const fields = {
    white: [count(0, _("White men")), count(1, _("White kings"))],
    black: [count(2, _("Black men")), count(3, _("Black kings"))],
  };
  return (
    <>
      {sidesInOrder().map((side) => fields[side])}
      <label class="bar wide">
        <input
          type="checkbox"
          checked={colours === "either"}
          onChange={({ currentTarget }) =>
            amend({ colours: currentTarget.checked ? "either" : "" })
          }
        />
        {_("These pieces with either colour")}
      </label>
    </>
  );
}

function Filters(): JSX.Element {
  const { parameters } = address.value;
  const position = parameters.fen
    ? attempt(() => core.rules_parse_position(parameters.fen ?? ""))
    : null;
  const clear = (): void =>
    amend(Object.fromEntries([...FILTERS, "colours"].map((name) => [name, ""])));
  return (
    <div class="library-filters card padded">
      <TextFilter name="player" label={_("Player")} />
      <TextFilter name="event" label={_("Event")} />
      <TextFilter name="since" label={_("From date")} example={_("year or date")} />
      <TextFilter name="until" label={_("To date")} example={_("year or date")} />
      <div class="bar wide">
        <TextFilter name="fen" label={_("Position, as a FEN")} />
        {position?.ok && <Diagram fen={position.value.fen} />}
      </div>
      <div class="bar wide">
        <Select
          label={_("Result")}
          options={[
            ["", _("any")],
            ...RESULTS.map((result) => inOrder(result)).map(
              (result) => [result, resultOf({ tags: [], result }) || _("unfinished")] as const,
            ),
          ]}
          value={parameters.result ?? ""}
          onChange={(result) => amend({ result })}
        />
      </div>
      <MaterialFilter />
      <div class="wide end">
        <Button onClick={isFiltered(parameters) && clear}>{_("Clear the filters")}</Button>
      </div>
    </div>
  );
}

export function Search(): JSX.Element {
  const { parameters } = address.value;
  const [isOpen, setOpen] = useState(isFiltered(parameters));
  const count = FILTERS.filter((name) => parameters[name]).length;
  return (
    <>
      <div class="bar" role="search">
        <input
          class="grow"
          type="search"
          aria-label={_("Search the library")}
          placeholder={_("Name, event, date or result")}
          spellcheck={false}
          value={parameters.q ?? ""}
          onInput={({ currentTarget }) => amend({ q: currentTarget.value })}
        />
        <button class="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <Icon name="settings" />
          <span>
            {_("Filters")}
            {count > 0 && ` (${count})`}
          </span>
        </button>
      </div>
      {isOpen && <Filters />}
    </>
  );
}
