import "./ui.css";
import "./double-click";
import type { ComponentChildren, JSX } from "preact";
import { _ } from "../words/gettext";
import { Icon, type IconName } from "./Icon";

interface Action {
  readonly onClick?: () => void;
  readonly disabled?: boolean;
}

/** People step by clicking fast. Any other button takes a double click as one. */
const repeats = (icon: IconName): "" | undefined =>
  icon === "previous" || icon === "next" ? "" : undefined;

interface ButtonProps extends Action {
  readonly icon?: IconName;
  readonly look?: "plain" | "primary";
  readonly type?: "button" | "submit";
  readonly children: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const { icon, look = "plain", type = "button", children, ...action } = props;
  return (
    <button type={type} class={`button ${look}`} {...action}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

export function IconButton(props: Action & { icon: IconName; label: string }): JSX.Element {
  const { icon, label, ...action } = props;
  return (
    <button
      type="button"
      class="icon-button"
      title={label}
      aria-label={label}
      data-repeats={repeats(icon)}
      {...action}
    >
      <Icon name={icon} />
    </button>
  );
}

export function RemoveButton(props: { name: string; onClick: () => Promise<void> }): JSX.Element {
  const { name, onClick } = props;
  return (
    <IconButton icon="trash" label={_("Remove {name}", { name })} onClick={() => void onClick()} />
  );
}

interface ToolProps {
  readonly icon: IconName;
  readonly label: string;
  /** Null while it cannot be used. It then keeps the focus, which `disabled` would drop. */
  readonly onClick: (() => void) | null;
}

/** An icon above its words, for a `toolbar`. */
export function Tool({ icon, label, onClick }: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      class="button tool"
      aria-disabled={!onClick}
      data-repeats={repeats(icon)}
      onClick={() => onClick?.()}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}
