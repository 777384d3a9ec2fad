import "./play.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Fen, Side } from "../core/api";
import type { Preference } from "../storage/preference";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Field, Select } from "../ui/Fields";
import { _, pgettext } from "../words/gettext";
import { CHILD_LEVEL, FULL_STRENGTH, type Level } from "./game";
import { startGame, startPractice } from "./games";
import { positionOf, startFrom, StartPicker, unplayed } from "./StartPicker";
import { chosen, chosenControl, LEVELS } from "./terms";

const MINUTES = [0.5, 1, 2, 3, 5, 7, 10, 15, 20, 30, 45, 60, 90];
const INCREMENTS = [0, 1, 2, 3, 5, 10, 15, 30];

interface NumberProps {
  readonly label: string;
  readonly choices: readonly number[];
  readonly setting: Preference<number>;
}

function NumberField({ label, choices, setting }: NumberProps): JSX.Element {
  return (
    <Field label={label}>
      <Select
        options={choices.map((choice) => [choice, choice === 0.5 ? "½" : String(choice)])}
        value={setting.value}
        onChange={(choice) => (setting.value = choice)}
      />
    </Field>
  );
}

function TermFields(): JSX.Element {
  const levelName = (level: Level): string | number =>
    level === CHILD_LEVEL ? _("For a child") : level === FULL_STRENGTH ? _("Full strength") : level;
  return (
    <>
      <Choice<Side | "random">
        label={_("Your side")}
        options={[
          ["white", _("White")],
          ["random", pgettext("side", "Random")],
          ["black", _("Black")],
        ]}
        value={chosen.side.value}
        onChange={(side) => (chosen.side.value = side)}
      />
      <div class="levels">
        <Choice
          label={_("Level")}
          options={LEVELS.map((level) => [level, levelName(level)])}
          value={chosen.level.value}
          onChange={(level) => (chosen.level.value = level)}
        />
      </div>
      <Choice
        label={_("Clock")}
        options={[
          [false, _("No clock")],
          [true, _("With a clock")],
        ]}
        value={chosen.minutes.value > 0}
        onChange={(hasClock) => (chosen.minutes.value = hasClock ? 5 : 0)}
      />
      {chosen.minutes.value > 0 && (
        <div class="row even">
          <NumberField label={_("Minutes each")} choices={MINUTES} setting={chosen.minutes} />
          <NumberField label={_("Increment (s)")} choices={INCREMENTS} setting={chosen.increment} />
        </div>
      )}
    </>
  );
}

/** With a FEN, it offers to start from there. */
export function NewGameDialog({ fen, onClose }: { fen?: Fen; onClose: () => void }): JSX.Element {
  const [start, setStart] = useState(() => startFrom(fen));
  const position = positionOf(start);

  function submit(event: Event): void {
    event.preventDefault();
    if (!position.ok) return;
    onClose();
    if (start.kind === "position") unplayed.value = "";
    if (start.kind === "ending") {
      startPractice(position.value.fen);
      return;
    }
    const drawn = Math.random() < 0.5 ? "white" : "black";
    startGame({
      start: position.value.fen,
      side: chosen.side.value === "random" ? drawn : chosen.side.value,
      level: chosen.level.value,
      control: chosenControl(),
      isPractice: false,
    });
  }

  return (
    <Dialog title={_("New game")} onClose={onClose}>
      <form class="new-game stack" onSubmit={submit}>
        <StartPicker start={start} onChange={setStart} />
        {start.kind !== "ending" && <TermFields />}
        <Button type="submit" look="primary" disabled={!position.ok}>
          {_("Start the game")}
        </Button>
      </form>
    </Dialog>
  );
}
