// The choice of a set, the ways to a new one, and the search that fills it.
import type { JSX } from "preact";
import { games } from "../play/games";
import { go } from "../shell/address";
import { EncodingChoice } from "../text/EncodingChoice";
import { Button, RemoveButton } from "../ui/Button";
import { FaultList } from "../ui/Faults";
import { Field, Select } from "../ui/Fields";
import { FileButton } from "../ui/FileButton";
import { Progress } from "../ui/Progress";
import { _, ngettext, pgettext } from "../words/gettext";
import {
  collecting,
  isOpening,
  openFiles,
  resumeCollecting,
  searchPlayedGames,
  stopCollecting,
} from "./collecting";
import { cards, nameOfSet, removeSet, type SetCard, SHIPPED } from "./sets";

function Collecting({ id, card }: { id: string; card: SetCard }): JSX.Element {
  const { done, total, count: found } = card;
  const isRunning = collecting.value === id;
  return (
    <Progress
      share={done / total}
      isPaused={!isRunning}
      onSwitch={() => (isRunning ? void stopCollecting() : resumeCollecting(id))}
    >
      {ngettext(
        "{done} of {n} game searched, {found} found",
        "{done} of {n} games searched, {found} found",
        total,
        { done, found },
      )}
    </Progress>
  );
}

export function SetChoice({ id }: { id: string }): JSX.Element {
  const card = cards.get(id);
  const others = cards.entries().map((entry) => entry.id);
  others.sort((a, b) => nameOfSet(a).localeCompare(nameOfSet(b)) || a.localeCompare(b));
  const open = (set: string): void => go("exercises", { set, view: "list" });

  async function remove(): Promise<void> {
    if (collecting.value === id) await stopCollecting();
    open(SHIPPED);
    await removeSet(id);
  }

  return (
    <section class="card padded stack">
      <div class="exercise-sets">
        <Field label={pgettext("of exercises", "Set")}>
          <Select
            options={[SHIPPED, ...others].map((each) => [each, nameOfSet(each)])}
            value={id}
            onChange={open}
          />
        </Field>
        {card && <RemoveButton name={card.name} onClick={remove} />}
      </div>
      {card && card.done < card.total && <Collecting id={id} card={card} />}
      {card && <FaultList {...card.faults} />}
      {card && card.repeats > 0 && (
        <p class="small muted">
          {_("Left out for repeating another exercise: {count}.", { count: card.repeats })}
        </p>
      )}
      <div class="exercise-ways row">
        <FileButton picksMany onPick={(files) => void openFiles(files, true)}>
          {_("Open exercises")}
        </FileButton>
        <FileButton picksMany onPick={(files) => void openFiles(files, false)}>
          {_("Find in a file of games")}
        </FileButton>
        {games.entries().length > 0 && (
          <Button icon="search" onClick={() => void searchPlayedGames()}>
            {_("Find in the games played here")}
          </Button>
        )}
      </div>
      <EncodingChoice />
      {isOpening.value && <p role="status">{_("Reading…")}</p>}
    </section>
  );
}
