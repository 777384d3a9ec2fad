import type { ComponentChildren, JSX } from "preact";

/** A control under its label. */
export function Field(props: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <label class="field">
      <span>{props.label}</span>
      {props.children}
    </label>
  );
}

interface SelectProps<T> {
  /** For screen readers, outside a `Field`. */
  readonly label?: string;
  readonly class?: string;
  readonly disabled?: boolean;
  readonly options: readonly (readonly [value: T, label: string])[];
  readonly value: T;
  readonly onChange: (value: T) => void;
}

/** One of many, as a menu. */
export function Select<T extends string | number>(props: SelectProps<T>): JSX.Element {
  const { label, options, onChange, ...rest } = props;
  function choose({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    const option = options[currentTarget.selectedIndex];
    if (option) onChange(option[0]);
  }
  return (
    <select aria-label={label} onChange={choose} {...rest}>
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}

interface NotationProps {
  readonly label: string;
  readonly autofocus?: boolean;
  readonly value: string;
  readonly onInput: (text: string) => void;
}

/** For a FEN, a link or PDN. */
export function NotationField({ label, onInput, ...rest }: NotationProps): JSX.Element {
  return (
    <Field label={label}>
      <textarea
        class="code"
        rows={3}
        spellcheck={false}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        {...rest}
      />
    </Field>
  );
}

/** It is there even while empty, so that screen readers speak what comes into it. */
export function Problem({ text }: { text: string | null }): JSX.Element {
  return (
    <p class="problem" role="alert">
      {text}
    </p>
  );
}
