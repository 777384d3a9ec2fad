// A set as diagrams, from which to solve, print or save.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Diagram } from "../board/Diagram";
import { turnText } from "../board/names";
import { turnOf } from "../board/placement";
import { address, amend, go } from "../shell/address";
import { Button, IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { UndoBar } from "../ui/UndoBar";
import { _, ngettext, pgettext } from "../words/gettext";
import type { Exercise } from "./exercise";
import { Filters, Score, Stars } from "./Filters";
import { progressOf } from "./progress";
import { linkWith, nextExercise, type OpenSet, placeWith, selected } from "./selection";
import { cards, REMOVED_SETS } from "./sets";
import { SetChoice } from "./SetChoice";
import { printSheet, savePdn, saveSheet } from "./sheet";
import { clearedTicksOf, clearTicks, switchTick, ticksIn } from "./ticks";

/** Two printed pages. */
const PER_PAGE = 24;

interface TileProps {
  readonly exercise: Exercise;
  readonly number: number;
  readonly isTicked: boolean;
  readonly onTick: () => void;
}

function Tile({ exercise, number, isTicked, onTick }: TileProps): JSX.Element {
  const { fen } = exercise;
  const { mark } = progressOf(fen);
  const side = turnOf(fen);
  const diagram = useMemo(() => <Diagram fen={fen} isFlipped={side === "black"} />, [fen]);
  return (
    <li class={`card ${mark}`}>
      <a href={linkWith({ fen })}>
        <span class="caption">
          <span class="unseen">{_("Exercise")} </span>
          <b>{number}</b> <Stars {...exercise} />
        </span>
        <span aria-hidden="true">{diagram}</span>
        <span class="caption mark small">
          {(mark === "solved" || mark === "helped") && <Icon name="check" />}
          {mark === "new"
            ? turnText(side)
            : { tried: _("Not solved yet"), helped: _("Solved with help"), solved: _("Solved") }[
                mark
              ]}
        </span>
      </a>
      <input
        type="checkbox"
        aria-label={_("Choose exercise {number} to print or save", { number })}
        title={_("Choose exercise {number} to print or save", { number })}
        checked={isTicked}
        onChange={onTick}
      />
    </li>
  );
}

function Pages({ page, count }: { page: number; count: number }): JSX.Element {
  function turnTo(other: number): void {
    amend({ page: String(other) });
    scrollTo(0, 0);
  }
  return (
    <div class="exercise-pages row">
      <IconButton
        icon="previous"
        label={_("Previous page")}
        disabled={page === 1}
        onClick={() => turnTo(page - 1)}
      />
      <span role="status">{_("Page {page} of {count}", { page, count })}</span>
      <IconButton
        icon="next"
        label={_("Next page")}
        disabled={page === count}
        onClick={() => turnTo(page + 1)}
      />
    </div>
  );
}

function Contents({ set }: { set: OpenSet }): JSX.Element {
  const ticks = ticksIn(set.id);
  const shown = selected(set.exercises);
  const chosen = ticks.length > 0 ? set.exercises.filter(({ fen }) => ticks.includes(fen)) : shown;
  const pages = Math.ceil(shown.length / PER_PAGE);
  const page = Math.max(1, Math.min(Math.floor(Number(address.value.parameters.page)) || 1, pages));
  const solve = (): void => go("exercises", placeWith({ fen: nextExercise(set)?.fen }));
  const disabled = chosen.length === 0;

  return (
    <>
      <section class="card padded stack">
        <Filters exercises={set.exercises} onChange={(filter) => amend({ ...filter, page: "" })} />
        <Score exercises={shown} />
        <div class="exercise-ways row">
          <Button look="primary" icon="play" disabled={shown.length === 0} onClick={solve}>
            {pgettext("a set of exercises", "Solve")}
          </Button>
          <Button icon="print" disabled={disabled} onClick={() => printSheet(chosen)}>
            {_("Print {count}", { count: chosen.length })}
          </Button>
          <Button icon="download" disabled={disabled} onClick={() => saveSheet(chosen)}>
            {_("Save the sheet")}
          </Button>
          <Button icon="download" disabled={disabled} onClick={() => savePdn(chosen)}>
            {_("Save as PDN")}
          </Button>
        </div>
        {ticks.length > 0 ? (
          <p class="small">
            {ngettext("{n} exercise ticked.", "{n} exercises ticked.", ticks.length)}{" "}
            <button class="link" onClick={() => clearTicks(set.id)}>
              {pgettext("the ticks", "Clear")}
            </button>
          </p>
        ) : (
          <p class="small muted">{_("Tick diagrams to print or save only those.")}</p>
        )}
      </section>
      <UndoBar place={clearedTicksOf(set.id)} />
      {shown.length === 0 && (
        <p class="list-note">{_("No exercise of this set is of that kind.")}</p>
      )}
      <ul class="exercise-tiles">
        {shown.slice((page - 1) * PER_PAGE, page * PER_PAGE).map((exercise) => (
          <Tile
            key={exercise.fen}
            exercise={exercise}
            number={set.exercises.indexOf(exercise) + 1}
            isTicked={ticks.includes(exercise.fen)}
            onTick={() => switchTick(set.id, exercise.fen)}
          />
        ))}
      </ul>
      {pages > 1 && <Pages page={page} count={pages} />}
    </>
  );
}

export function List({ set }: { set: OpenSet }): JSX.Element {
  const card = cards.get(set.id);
  return (
    <div class="exercise-list stack">
      <SetChoice id={set.id} />
      {set.exercises.length > 0 ? (
        <Contents key={set.id} set={set} />
      ) : (
        card?.done === card?.total && (
          <p class="list-note">
            {card
              ? _("These games have no position with just one clear win.")
              : _("Ganymede has no exercises of its own for this game.")}
          </p>
        )
      )}
      <UndoBar place={REMOVED_SETS} />
    </div>
  );
}
