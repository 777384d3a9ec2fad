import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface Props<T> {
  readonly label: string;
  readonly hidesLabel?: boolean;
  readonly options: readonly (readonly [value: T, label: ComponentChildren])[];
  readonly value: T;
  readonly onChange: (value: T) => void;
}

/** One of a few, as a row of buttons. */
export function Choice<T>({ label, hidesLabel, options, value, onChange }: Props<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={hidesLabel ? "unseen" : undefined}>{label}</legend>
      <div>
        {options.map(([option, text], index) => (
          <label key={index} class={option === value ? "chosen" : undefined}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
