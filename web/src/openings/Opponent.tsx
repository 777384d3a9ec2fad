// One player's weak spots: where they went wrong, and where they would have to find only moves.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { sidesInOrder } from "../board/customs";
import { Diagram } from "../board/Diagram";
import { opponentOf, turnOf } from "../board/placement";
import type { Side, Spot, Weakness } from "../core/api";
import { backgroundEngine } from "../core/engine";
import { occasionOf, Opponents, resultOf } from "../game/labels";
import { flipParameter } from "../game/walk";
import type { Indexes } from "../library/indexes";
import { address, go, linkTo, type Parameters } from "../shell/address";
import { Button, Progress } from "../ui/buttons";
import { useDrop, useJob } from "../ui/hooks";
import { _, ngettext, said } from "../words";
import { addFiles, GameChoice } from "./GameChoice";
import { type OpeningGames, useOpeningGames } from "./games";
import { lineText, placeOfLine } from "./places";

/** For as long as the page is open, so that a look at one line does not start it all again. */
const judged = new Map<string, Weakness>();
const keyOf = ({ fen, move, games }: Spot): string => `${fen} ${move} ${games}`;

function playerInAddress(): Parameters {
  const { player, names, colour } = address.value.parameters;
  return { player, names, colour };
}

interface Found {
  readonly spot: Spot;
  readonly weakness: Weakness & { kind: "error" | "only_moves" };
}

function Finding({ spot, weakness, indexes }: Found & { indexes: Indexes }): JSX.Element {
  const { core, showing } = indexes;
  const way = useMemo(
    () => core.opponent_way(showing(false), spot.source, spot.game, spot.plies),
    [spot],
  );
  const line = { start: way.start, moves: [...way.moves, weakness.move] };
  const isError = weakness.kind === "error";
  const isFlipped = (isError ? opponentOf(turnOf(spot.fen)) : turnOf(spot.fen)) === "black";
  const place = { ...placeOfLine(line), ...playerInAddress(), flip: flipParameter(isFlipped) };
  return (
    <li>
      <a class="pressable bar" href={linkTo("explorer", place)}>
        <Diagram fen={weakness.move.fen} isFlipped={isFlipped} />
        <span class="small">
          <b>{lineText(line) + (isError ? "?" : "!")}</b>
          <span>{said(weakness.words)}</span>
          <span class="muted">
            <Opponents game={way} /> {resultOf(way)} {occasionOf(way)}
            {spot.games > 1 && ` · ${ngettext("{n} game", "{n} games", spot.games)}`}
          </span>
        </span>
      </a>
    </li>
  );
}

const AT_A_TIME = 5;

function Findings(props: {
  title: string;
  found: readonly Found[];
  indexes: Indexes;
  isDone: boolean;
}): JSX.Element | null {
  const { title, found, indexes, isDone } = props;
  const [most, setMost] = useState(AT_A_TIME);
  if (found.length === 0 && !isDone) return null;
  return (
    <section class="stack">
      <h2>{title}</h2>
      {found.length === 0 && <p class="muted">{_("The engine found no such line.")}</p>}
      <ul class="opening-rows items card">
        {found.slice(0, most).map((each) => (
          <Finding key={keyOf(each.spot)} {...each} indexes={indexes} />
        ))}
      </ul>
      {found.length > most && (
        <Button onClick={() => setMost(most + 4 * AT_A_TIME)}>
          {ngettext("More ({n})", "More ({n})", found.length - most)}
        </Button>
      )}
    </section>
  );
}

function Dossier({ games, indexes }: { games: OpeningGames; indexes: Indexes }): JSX.Element {
  const spots = useMemo(
    () => indexes.core.opponent_spots(indexes.showing(false), games.names, ...games.skips),
    [games.look],
  );
  const [isPaused, setPaused] = useState(false);
  const [, setCount] = useState(0);
  async function judge(signal: AbortSignal): Promise<void> {
    for (const spot of isPaused ? [] : spots.filter((each) => !judged.has(keyOf(each)))) {
      const { fen, move, games } = spot;
      const weakness = await backgroundEngine.run("opponent_judge", [fen, move ?? "", games], {
        signal,
      });
      if (signal.aborted) return;
      if (!weakness) {
        setPaused(true);
        return;
      }
      setCount(judged.set(keyOf(spot), weakness).size);
    }
  }
  useJob(judge, [spots, isPaused]);

  const weaknesses = spots.map((spot) => judged.get(keyOf(spot)));
  const done = weaknesses.filter(Boolean).length;
  const isDone = done === spots.length;
  const ofKind = (kind: Found["weakness"]["kind"]): Found[] =>
    spots
      .flatMap((spot, index) => {
        const weakness = weaknesses[index];
        return weakness?.kind === kind ? { spot, weakness } : [];
      })
      .sort((one, other) => other.weakness.weight - one.weakness.weight);
  const { colour } = address.value.parameters;
  const explore = (side: Side): void =>
    go("explorer", { ...playerInAddress(), colour: side, flip: flipParameter(side === "white") });
  return (
    <>
      <div class="row">
        {sidesInOrder()
          .filter((side) => colour !== opponentOf(side))
          .map((side) => (
            <Button key={side} icon="list" onClick={() => explore(side)}>
              {side === "white" ? _("Their openings as White") : _("Their openings as Black")}
            </Button>
          ))}
      </div>
      {!isDone && (
        <Progress
          share={done / spots.length}
          isPaused={isPaused}
          onSwitch={() => setPaused(!isPaused)}
        >
          {_("Positions checked: {done} of {all}", { done, all: spots.length })}
        </Progress>
      )}
      <Findings
        title={_("Where they went wrong")}
        found={ofKind("error")}
        {...{ indexes, isDone }}
      />
      <Findings
        title={_("Where they would have to find only moves")}
        found={ofKind("only_moves")}
        {...{ indexes, isDone }}
      />
    </>
  );
}

export function Opponent(): JSX.Element {
  const games = useOpeningGames();
  const { indexes, names, hasPlayer } = games;
  useDrop(addFiles);
  return (
    <>
      <section class="stack card padded">
        {!hasPlayer && (
          <p>{_("Name a player of your files to see their openings, and where they are weak.")}</p>
        )}
        <GameChoice {...games} />
      </section>
      {indexes?.ok && names.length > 0 && <Dossier games={games} indexes={indexes.value} />}
    </>
  );
}
