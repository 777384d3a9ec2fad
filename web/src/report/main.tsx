// The script of `ganymede annotate --html`, which writes the games into the page after it.
import { type JSX, render } from "preact";
import type { GameRecord, Review } from "../core/api";
import { Shell } from "../shell/Shell";
import { _ } from "../words/gettext";
import { Collection } from "./Collection";
import type { Entry } from "./types";

interface ReportedGame extends Entry, GameRecord {
  readonly review: Review;
}

// The last game may be cut short, if the disk filled up.
const games = [...document.querySelectorAll("script.game")].flatMap((block): ReportedGame[] => {
  try {
    const { record, ...rest } = JSON.parse(block.textContent) as {
      number: number;
      record: GameRecord;
      review: Review;
    };
    return [{ ...record, ...rest }];
  } catch {
    return [];
  }
});

const engineName = document.querySelector<HTMLMetaElement>("meta[name=generator]")?.content;

function View(): JSX.Element {
  return (
    <Collection
      entries={games}
      recordOf={(game) => game}
      reviewOf={(game) => game.review}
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
