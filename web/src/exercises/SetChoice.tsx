// The choice of a set, the ways to a new one, and the search that fills it.
import type { JSX } from "preact";
import { games } from "../play/games";
import { go } from "../shell/address";
import { EncodingChoice } from "../text/EncodingChoice";
import { Button, IconButton } from "../ui/Button";
import { FaultList } from "../ui/Faults";
import { FileButton } from "../ui/FileButton";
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
  const isRunning = collecting.value === id;
  return (
    <div class="exercise-search row">
      <label class="grow small">
        {ngettext(
          "{done} of {n} game searched, {found} found",
          "{done} of {n} games searched, {found} found",
          card.total,
          { done: card.done, found: card.count },
        )}
        <progress value={card.done} max={card.total} />
      </label>
      <Button
        icon={isRunning ? "stop" : "play"}
        onClick={() => (isRunning ? void stopCollecting() : resumeCollecting(id))}
      >
        {isRunning ? _("Stop") : _("Go on")}
      </Button>
    </div>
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
        <label class="field">
          <span>{pgettext("of exercises", "Set")}</span>
          <select value={id} onChange={({ currentTarget }) => open(currentTarget.value)}>
            {[SHIPPED, ...others].map((each) => (
              <option key={each} value={each}>
                {nameOfSet(each)}
              </option>
            ))}
          </select>
        </label>
        {card && (
          <IconButton
            icon="trash"
            label={_("Remove {name}", { name: card.name })}
            onClick={() => void remove()}
          />
        )}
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
