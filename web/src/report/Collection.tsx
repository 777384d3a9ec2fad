import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { GameRecord, Review } from "../core/api";
import { address, go, linkTo, type Parameters } from "../shell/address";
import type { Cursor } from "../tree/tree";
import { IconButton } from "../ui/Button";
import { useKeys } from "../ui/keys";
import { _ } from "../words/gettext";
import { GameList, Opponents } from "./GameList";
import { GameView } from "./GameView";
import { occasionOf, resultOf } from "./labels";
import { matching } from "./search";
import type { Entry } from "./types";

interface Props<E extends Entry> {
  readonly entries: readonly E[];
  /** Of an entry with no fault. It may change when the entry gets its review. */
  readonly recordOf: (entry: E) => GameRecord;
  readonly reviewOf: (entry: E) => Review | undefined;
  /** Above the list, given the games that fit the search. */
  readonly listActions?: (found: readonly E[]) => ComponentChildren;
  /** Above a game's moves. */
  readonly gameActions?: (entry: E) => ComponentChildren;
  /** Under them. */
  readonly gameTools?: (entry: E, cursor: Cursor) => ComponentChildren;
}

/** The games of one file: the one that the address names, or else their list. */
export function Collection<E extends Entry>(props: Props<E>): JSX.Element {
  const { entries, recordOf, reviewOf, listActions, gameActions, gameTools } = props;
  const { screen, parameters } = address.value;
  const found = useMemo(() => matching(entries, parameters.q ?? ""), [entries, parameters.q]);
  const readable = found.filter((entry) => !entry.fault);
  const open = entries.find(
    ({ number, fault }) => !fault && (entries.length === 1 || `${number}` === parameters.game),
  );
  const record = useMemo(() => open && recordOf(open), [open, open && reviewOf(open)]);
  useLayoutEffect(() => {
    if (open) scrollTo(0, 0);
  }, [open === undefined]);

  // Each game opens where it was left, and the rest of the view stays as it is.
  const visits = useRef({ latest: open, places: new Map<Entry, string | undefined>() }).current;
  if (open) {
    visits.latest = open;
    visits.places.set(open, parameters.at);
  }
  const placeOf = (entry?: Entry): Parameters => ({
    ...parameters,
    game: entry && `${entry.number}`,
    at: entry && visits.places.get(entry),
  });

  const previous = open && readable.findLast(({ number }) => number < open.number);
  const next = open && readable.find(({ number }) => number > open.number);
  const toPrevious = (): void => previous && go(screen, placeOf(previous));
  const toNext = (): void => next && go(screen, placeOf(next));
  useKeys({ BracketLeft: toPrevious, BracketRight: toNext });

  if (!open || !record) {
    return (
      <GameList
        entries={found}
        total={entries.length}
        latest={visits.latest}
        reviewOf={reviewOf}
        linkTo={(entry) => linkTo(screen, placeOf(entry))}
      >
        {listActions?.(found)}
      </GameList>
    );
  }

  const heading = (
    <div class="game-heading">
      {entries.length > 1 && (
        <IconButton icon="list" label={_("All games")} onClick={() => go(screen, placeOf())} />
      )}
      <div>
        <h2>
          <Opponents game={open} /> <span class="result">{resultOf(open)}</span>
        </h2>
        <p class="muted">{occasionOf(open)}</p>
        {open.warnings && <p class="warning">{open.warnings}</p>}
      </div>
      {entries.length > 1 && (
        <>
          <IconButton
            icon="previous"
            label={_("Previous game")}
            disabled={!previous}
            onClick={toPrevious}
          />
          <IconButton icon="next" label={_("Next game")} disabled={!next} onClick={toNext} />
        </>
      )}
    </div>
  );
  return (
    <GameView
      record={record}
      review={reviewOf(open)}
      heading={heading}
      actions={gameActions?.(open)}
      tools={(cursor) => gameTools?.(open, cursor)}
    />
  );
}
