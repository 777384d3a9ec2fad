// What can be done with the games on show.
import type { JSX } from "preact";
import { openInAnalysis } from "../analyse/analyses";
import { isBoardFlipped } from "../board/flip";
import { core, type ListedGame } from "../core/api";
import { searchText } from "../exercises/collecting";
import { go } from "../shell/address";
import { pathAt, placeOf } from "../tree/place";
import { treeOf } from "../tree/record";
import type { Cursor } from "../tree/tree";
import { Button, Tool } from "../ui/Button";
import { download } from "../ui/download";
import { Progress } from "../ui/Progress";
import { _, ngettext } from "../words/gettext";
import { said } from "../words/language";
import type { OpenFile } from "./files";
import { isInHand, progress, reviewGames, stopReview, unreviewed } from "./reviewing";

/** With its review, if it has one. */
function pdnOf(file: OpenFile, game: ListedGame): string {
  return said(file.reviews.value.get(game.number)?.pdn ?? game.pdn);
}

function save(file: OpenFile, games: readonly ListedGame[]): void {
  const texts = games.map((game) => pdnOf(file, game));
  const part = games.length === 1 && file.games.length > 1 ? `-${games[0]?.number ?? ""}` : "";
  const name = `${file.card.name.replace(/\.(pdn|txt)$/i, "")}${part}.pdn`;
  download(name, new Blob(texts, { type: "application/x-pdn" }));
}

export function ProgressBar(): JSX.Element | null {
  if (!progress.value) return null;
  const { done, total, share } = progress.value;
  const label =
    total > 1
      ? _("Reviewing: game {number} of {count}", { number: done + 1, count: total })
      : _("Reviewing…");
  return (
    <div class="reviewing card padded">
      <Progress share={(done + share) / total} onSwitch={stopReview}>
        {label}
      </Progress>
    </div>
  );
}

interface ListProps {
  readonly file: OpenFile;
  readonly games: readonly ListedGame[];
}

export function ListActions({ file, games }: ListProps): JSX.Element {
  const left = unreviewed(file, games).length;
  const findExercises = (): void =>
    void searchText(file.card.name, games.map(({ pdn }) => pdn).join(""));
  return (
    <>
      <h2>
        <bdi>{file.card.name}</bdi>
      </h2>
      <div class="row">
        {left > 0 && !progress.value && (
          <Button look="primary" icon="chart" onClick={() => void reviewGames(file, games)}>
            {ngettext("Review {n} game", "Review {n} games", left)}
          </Button>
        )}
        <Button icon="download" disabled={games.length === 0} onClick={() => save(file, games)}>
          {ngettext("Save {n} game as PDN", "Save {n} games as PDN", games.length)}
        </Button>
        <Button icon="target" disabled={games.length === 0} onClick={findExercises}>
          {_("Find exercises")}
        </Button>
        <Button icon="folder" onClick={() => go("review")}>
          {_("Other games")}
        </Button>
      </div>
      <ProgressBar />
    </>
  );
}

interface GameProps {
  readonly file: OpenFile;
  readonly game: ListedGame;
}

export function ReviewControl({ file, game }: GameProps): JSX.Element {
  return (
    <>
      {!file.reviews.value.has(game.number) && !isInHand(game) && (
        <Button look="primary" icon="chart" onClick={() => void reviewGames(file, [game])}>
          {_("Review the game")}
        </Button>
      )}
      <ProgressBar />
    </>
  );
}

export function GameTools({ file, game, cursor }: GameProps & { cursor: Cursor }): JSX.Element {
  // As it is saved, so with the player's own marks, and with notes that a later review replaces.
  function analyse(): void {
    const record = core.read_first_game(pdnOf(file, game));
    openInAnalysis(record, pathAt(treeOf(record), placeOf(cursor.path)), isBoardFlipped());
  }

  return (
    <div class="toolbar card">
      <Tool icon="search" label={_("Analyse")} onClick={analyse} />
      <Tool icon="download" label={_("Save as PDN")} onClick={() => save(file, [game])} />
      <Tool icon="folder" label={_("Other games")} onClick={() => go("review")} />
    </div>
  );
}
