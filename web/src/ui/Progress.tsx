import type { ComponentChildren, JSX } from "preact";
import { _ } from "../words/gettext";
import { Button } from "./Button";

interface Props {
  /** From 0 to 1. */
  readonly share: number;
  /** Stops the work, or lets it go on if it is paused. */
  readonly onSwitch: () => void;
  readonly isPaused?: boolean;
  readonly children: ComponentChildren;
}

/** Long work: what it is at, its bar, and the way to stop it. */
export function Progress({ share, onSwitch, isPaused, children }: Props): JSX.Element {
  return (
    <div class="progress row">
      <label class="grow">
        {children}
        <progress value={share} />
      </label>
      <Button icon={isPaused ? "play" : "stop"} onClick={onSwitch}>
        {isPaused ? _("Go on") : _("Stop")}
      </Button>
    </div>
  );
}
