// The games of one file: the one that the address names, or else their list.

import "./list.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { sidesInOrder } from "../board/customs";
import { SIDES } from "../board/placement";
import type { Side } from "../core/api";
import type { Surroundings } from "../game/GameHeading";
import {
  type Heading,
  inOrder,
  nameOf,
  occasionOf,
  Opponents,
  resultOf,
  tagOf,
  toneOf,
} from "../game/labels";
import type { Tallies } from "../game/reviewed";
import { address, amend, go, linkTo, type Parameters } from "../shell/address";
import { Button, IconButton } from "../ui/buttons";
import { useKeys } from "../ui/hooks";
import { _, ngettext, pgettext } from "../words";
import { type Showing, TallyTable } from "./TallyTable";

export interface Entry extends Heading {
  /** In its file, from 1. */
  readonly number: number;
  /** Why it cannot be read. */
  readonly fault?: string;
  /** What had to be assumed to read it. */
  readonly warnings?: string | null;
}

interface Props<E extends Entry> {
  readonly entries: readonly E[];
  /** If it is reviewed. */
  readonly talliesOf: (entry: E) => Tallies | undefined;
  /** Above the list, given the games that fit the search. */
  readonly listActions: (found: readonly E[]) => ComponentChildren;
  /** Of an entry with no fault. The side is that of the player whose games these are. */
  readonly view: (entry: E, around: Surroundings, side: Side | undefined) => JSX.Element;
}

/** People type names without their accents. */
const folded = (text: string): string =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{Mark}/gu, "")
    .replaceAll("½", "1/2")
    .replace(/[–—]/g, "-");

const wordsOf = (query: string): string[] => folded(query).split(/\s+/).filter(Boolean);

const texts = new WeakMap<Entry, string>();

function textOf(entry: Entry): string {
  let text = texts.get(entry);
  if (text === undefined) {
    const values = entry.tags.flatMap(([name, value]) =>
      /^(FEN|GameType)$/i.test(name) ? [] : value,
    );
    text = folded([...values, inOrder(entry.result, entry.firstSide)].join("\n"));
    texts.set(entry, text);
  }
  return text;
}

/** Every word of the query must be somewhere in the tags, or be "#" and the game's number. */
function matching<E extends Entry>(entries: readonly E[], query: string): E[] {
  const wanted = wordsOf(query);
  return entries.filter((entry) =>
    wanted.every((word) => word === `#${entry.number}` || textOf(entry).includes(word)),
  );
}

function Marks({ white, black }: Tallies): JSX.Element {
  const marks = Object.entries({
    "??": white.blunder + black.blunder,
    "?": white.mistake + white.missed + black.mistake + black.missed,
    "?!": white.inaccuracy + black.inaccuracy,
  }).filter(([, count]) => count > 0);
  return (
    <small
      class="error-counts bar small"
      role="img"
      aria-label={pgettext("game", "reviewed")}
      title={pgettext("game", "reviewed")}
    >
      {marks.length === 0 && "✓"}
      {marks.map(([mark, count]) => (
        <span key={mark} class={toneOf(mark)}>{`${count}\u00a0${mark}`}</span>
      ))}
    </small>
  );
}

/** Each one's reviewed games. Those with the most come first. */
function playersOf<E extends Entry>(games: readonly E[], { talliesOf }: Props<E>): Showing[][] {
  const players = new Map<string, Showing[]>();
  for (const game of games) {
    const tallies = talliesOf(game);
    if (!tallies) continue;
    for (const side of sidesInOrder(game.firstSide)) {
      const own = players.get(nameOf(game, side)) ?? [];
      own.push({ game, tally: tallies[side], side });
      players.set(nameOf(game, side), own);
    }
  }
  return [...players.values()].sort((a, b) => b.length - a.length);
}

const ROWS_AT_A_TIME = 100;

interface ListProps<E extends Entry> extends Props<E> {
  /** Those that fit the search. */
  readonly found: readonly E[];
  /** The number of the game that was on the board last. */
  readonly latest: number | undefined;
  readonly linkTo: (entry: E) => string;
}

/** The games of a file, with a search, and what each player did in those that are reviewed. */
function GameList<E extends Entry>(props: ListProps<E>): JSX.Element {
  const { found, latest, talliesOf, linkTo } = props;
  const total = props.entries.length;
  const count = found.length;
  const [shown, setShown] = useState(
    ROWS_AT_A_TIME + found.findIndex(({ number }) => number === latest) + 1,
  );
  const latestRow = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => latestRow.current?.focus(), []);
  const players = playersOf(found, props);

  function row(entry: E): JSX.Element {
    const tallies = talliesOf(entry);
    return entry.fault ? (
      <div>
        <span class="muted">{entry.number}</span>
        <b>{_("This game cannot be read")}</b>
        <small class="problem small">{entry.fault}</small>
      </div>
    ) : (
      <a href={linkTo(entry)} ref={entry.number === latest ? latestRow : null}>
        <span class="muted">{entry.number}</span>
        <b>
          <Opponents game={entry} />
        </b>
        <b class="result">{resultOf(entry)}</b>
        <small class="muted small">{occasionOf(entry)}</small>
        {tallies && <Marks {...tallies} />}
      </a>
    );
  }

  return (
    <div class="sheet stack">
      {props.listActions(found)}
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
          {count < total
            ? ngettext("{count} of {n} game", "{count} of {n} games", total, { count })
            : ngettext("{n} game", "{n} games", total)}
        </span>
      </div>
      <ol class="games card" aria-label={_("Games")}>
        {found.slice(0, shown).map((entry) => (
          <li key={entry.number}>{row(entry)}</li>
        ))}
      </ol>
      {Math.max(count, players.length) > shown && (
        <Button onClick={() => setShown(shown + ROWS_AT_A_TIME)}>{_("Show more")}</Button>
      )}
      {players.length > 0 && <h2>{_("Players")}</h2>}
      <div class="players">
        {players.slice(0, shown).map((player) => (
          <div class="card padded">
            <TallyTable players={[player]} />
          </div>
        ))}
      </div>
    </div>
  );
}

/** The name that is in more of the games than any other, if that is most of them. */
function mainPlayerOf(entries: readonly Entry[]): string | undefined {
  const counts = new Map<string, number>();
  for (const name of entries.flatMap((entry) => SIDES.map((side) => tagOf(entry, side)))) {
    if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const [first, second] = [...counts].sort((one, other) => other[1] - one[1]);
  const isMain = first && first[1] > Math.max(second?.[1] ?? 0, entries.length / 2, 1);
  return isMain ? first[0] : undefined;
}

/** Of the player who was searched for, or else whose games these are. */
function sideIn(entry: Entry, query: string, mainPlayer: string | undefined): Side | undefined {
  const named = SIDES.filter((side) =>
    wordsOf(query).some((word) => /\p{L}/u.test(word) && folded(tagOf(entry, side)).includes(word)),
  );
  return named.length === 1 ? named[0] : SIDES.find((side) => tagOf(entry, side) === mainPlayer);
}

export function Collection<E extends Entry>(props: Props<E>): JSX.Element {
  const { entries, view } = props;
  const { screen, parameters } = address.value;
  const { q: query = "", at, fen } = parameters;
  const found = useMemo(() => matching(entries, query), [entries, query]);
  const mainPlayer = useMemo(() => mainPlayerOf(found), [found]);
  const readable = found.filter((entry) => !entry.fault);
  const open = entries.find(
    ({ number, fault }) => !fault && (entries.length === 1 || `${number}` === parameters.game),
  );
  useLayoutEffect(() => {
    if (open) scrollTo(0, 0);
  }, [open === undefined]);

  // Each game opens where it was left, and the rest of the view stays as it is.
  const visits = useRef({ latest: open?.number, places: new Map<number, Parameters>() }).current;
  if (open) {
    visits.latest = open.number;
    visits.places.set(open.number, { at, fen });
  }
  const placeOf = (entry?: Entry): Parameters => ({
    ...parameters,
    game: entry && `${entry.number}`,
    at: undefined,
    fen: undefined,
    ...(entry && visits.places.get(entry.number)),
  });

  const previous = open && readable.findLast(({ number }) => number < open.number);
  const next = open && readable.find(({ number }) => number > open.number);
  const toPrevious = previous && (() => go(screen, placeOf(previous)));
  const toNext = next && (() => go(screen, placeOf(next)));
  useKeys({ BracketLeft: toPrevious, BracketRight: toNext });

  if (!open) {
    const link = (entry: E): string => linkTo(screen, placeOf(entry));
    return <GameList {...props} found={found} latest={visits.latest} linkTo={link} />;
  }

  const around: Surroundings = {
    warnings: open.warnings,
    before: entries.length > 1 && (
      <IconButton icon="list" label={_("All games")} onClick={() => go(screen, placeOf())} />
    ),
    children: entries.length > 1 && (
      <>
        <IconButton icon="previous" label={_("Previous game")} onClick={toPrevious} />
        <IconButton icon="next" label={_("Next game")} onClick={toNext} />
      </>
    ),
  };
  return view(open, around, sideIn(open, query, mainPlayer));
}
