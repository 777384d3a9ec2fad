// The choice of a set, the ways to a new one, and the search that fills it.
import type { JSX } from "preact";
import { games } from "../play/games";
import { words as reviewWords } from "../review/words";
import { go } from "../shell/address";
import { EncodingChoice } from "../text/EncodingChoice";
import { Button, IconButton } from "../ui/Button";
import { FaultList } from "../ui/Faults";
import { FileButton } from "../ui/FileButton";
import {
  collecting,
  isOpening,
  openFiles,
  resumeCollecting,
  searchPlayedGames,
  stopCollecting,
} from "./collecting";
import { cards, nameOfSet, removeSet, type SetCard, SHIPPED } from "./sets";
import { words } from "./words";

function Collecting({ id, card }: { id: string; card: SetCard }): JSX.Element {
  const isRunning = collecting.value === id;
  return (
    <div class="exercise-search row">
      <label class="grow small">
        {words().searched(card.done, card.total, card.count)}
        <progress value={card.done} max={card.total} />
      </label>
      <Button
        icon={isRunning ? "stop" : "play"}
        onClick={() => (isRunning ? void stopCollecting() : resumeCollecting(id))}
      >
        {isRunning ? reviewWords().stop : words().resume}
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
          <span>{words().set}</span>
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
            label={reviewWords().forget(card.name)}
            onClick={() => void remove()}
          />
        )}
      </div>
      {card && card.done < card.total && <Collecting id={id} card={card} />}
      {card && <FaultList {...card.faults} />}
      {card && card.repeats > 0 && <p class="small muted">{words().repeats(card.repeats)}</p>}
      <div class="exercise-ways row">
        <FileButton picksMany onPick={(files) => void openFiles(files, true)}>
          {words().openFile}
        </FileButton>
        <FileButton picksMany onPick={(files) => void openFiles(files, false)}>
          {words().findInFile}
        </FileButton>
        {games.entries().length > 0 && (
          <Button icon="search" onClick={() => void searchPlayedGames()}>
            {words().findInPlayed}
          </Button>
        )}
      </div>
      <EncodingChoice />
      {isOpening.value && <p role="status">{words().reading}</p>}
    </section>
  );
}
