// The script of `ganymede annotate --html`, which writes the games into the page after it.

import "../ui/ui.css";
import { type JSX, render } from "preact";
import { useMemo } from "preact/hooks";
import { followCustoms } from "../board/customs";
import type { ReportedGame, Side } from "../core/api";
import { GameHeading, type Surroundings } from "../game/GameHeading";
import { treeOf } from "../game/record";
import { talliesOf, withReview } from "../game/reviewed";
import { facing, walkOf } from "../game/walk";
import { Shell } from "../shell/Shell";
import { _ } from "../words";
import { Collection } from "./Collection";
import { GameView } from "./GameView";

// The last game may be cut short, if the disk filled up.
const games = [...document.querySelectorAll("script.game")].flatMap((block) => {
  try {
    const game = JSON.parse(block.textContent) as ReportedGame;
    return { ...game.record, ...game };
  } catch {
    return [];
  }
});

const engineName = document.querySelector<HTMLMetaElement>("meta[name=generator]")?.content;

interface Props {
  readonly game: ReportedGame;
  readonly around: Surroundings;
  readonly side: Side | undefined;
}

function Reported({ game, around, side }: Props): JSX.Element {
  const { record, review, numbersSquares } = game;
  followCustoms({ firstSide: record.firstSide, numbersSquares });
  const root = useMemo(() => withReview(treeOf(record), review), [record]);
  return (
    <GameView
      game={record}
      walk={{ ...walkOf(root), ...facing(side) }}
      heading={<GameHeading game={record} {...around} />}
    />
  );
}

function View(): JSX.Element {
  return (
    <Collection
      entries={games}
      talliesOf={(game) => talliesOf(game.review)}
      view={(game, around, side) => <Reported {...{ game, around, side }} />}
      listActions={() => (
        <h2>
          {_("Game review")} <small class="muted">{engineName}</small>
        </h2>
      )}
    />
  );
}

render(
  <Shell screens={[{ name: "report", title: () => _("Game review"), View }]} />,
  document.body.appendChild(document.createElement("div")),
);
