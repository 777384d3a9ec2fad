import "./list.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Review } from "../core/api";
import { address, amend } from "../shell/address";
import { Button } from "../ui/Button";
import { _, ngettext, pgettext } from "../words/gettext";
import { nameOf, occasionOf, resultOf } from "./labels";
import { talliesOfPlayers } from "./tally";
import { TallyTable } from "./TallyTable";
import { type Entry, type Heading, isError } from "./types";

const ROWS_AT_A_TIME = 100;

interface Props<E extends Entry> {
  /** Those that fit the search. */
  readonly entries: readonly E[];
  readonly total: number;
  /** The game that was on the board last. */
  readonly latest: E | undefined;
  readonly reviewOf: (entry: E) => Review | undefined;
  readonly linkTo: (entry: E) => string;
  readonly children: ComponentChildren;
}

export function Opponents({ game }: { game: Heading }): JSX.Element {
  return (
    <>
      <bdi>{nameOf(game, "white")}</bdi> – <bdi>{nameOf(game, "black")}</bdi>
    </>
  );
}

function Marks({ review }: { review: Review }): JSX.Element {
  const marks = review.flatMap(({ judgement }) => (isError(judgement) ? judgement : []));
  return (
    <small
      class="error-counts"
      role="img"
      aria-label={pgettext("game", "reviewed")}
      title={pgettext("game", "reviewed")}
    >
      {marks.length === 0 && "✓"}
      {["??", "?", "?!"].map((mark) => {
        const alike = marks.filter((judgement) => judgement.mark === mark);
        return alike[0] && <span class={alike[0].kind}>{`${alike.length}\u00a0${mark}`}</span>;
      })}
    </small>
  );
}

/** The games of a file, with a search, and what each player did in those that are reviewed. */
export function GameList<E extends Entry>(props: Props<E>): JSX.Element {
  const { entries, total, latest, reviewOf, linkTo, children } = props;
  const [shown, setShown] = useState(ROWS_AT_A_TIME + (latest ? entries.indexOf(latest) : 0));
  const latestRow = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => latestRow.current?.focus(), []);
  const players = talliesOfPlayers(
    entries.flatMap((entry) => {
      const review = reviewOf(entry);
      return review ? [[entry, review] as const] : [];
    }),
  );

  function row(entry: E): JSX.Element {
    const review = reviewOf(entry);
    return entry.fault ? (
      <div>
        <span class="muted">{entry.number}</span>
        <b>{_("This game cannot be read")}</b>
        <small class="problem">{entry.fault}</small>
      </div>
    ) : (
      <a href={linkTo(entry)} ref={entry === latest ? latestRow : null}>
        <span class="muted">{entry.number}</span>
        <b>
          <Opponents game={entry} />
        </b>
        <b class="result">{resultOf(entry)}</b>
        <small class="muted">{occasionOf(entry)}</small>
        {review && <Marks review={review} />}
      </a>
    );
  }

  return (
    <div class="sheet stack">
      {children}
      <div class="row">
        <input
          class="grow"
          type="search"
          aria-label={_("Search the games")}
          placeholder={_("Player, event, year, result…")}
          value={address.value.parameters.q ?? ""}
          onInput={(event) => amend({ q: event.currentTarget.value })}
        />
        <span class="muted" role="status">
          {entries.length < total
            ? ngettext("{count} of {n} game", "{count} of {n} games", total, {
                count: entries.length,
              })
            : ngettext("{n} game", "{n} games", total)}
        </span>
      </div>
      <ol class="games card" aria-label={_("Games")}>
        {entries.slice(0, shown).map((entry) => (
          <li key={entry.number}>{row(entry)}</li>
        ))}
      </ol>
      {Math.max(entries.length, players.length) > shown && (
        <Button onClick={() => setShown(shown + ROWS_AT_A_TIME)}>{_("Show more")}</Button>
      )}
      {players.length > 0 && <h2>{_("Players")}</h2>}
      <div class="players">
        {players.slice(0, shown).map((player) => (
          <div key={player.name} class="card padded">
            <TallyTable tallies={[player]} showsResults />
          </div>
        ))}
      </div>
    </div>
  );
}
