import type { JSX } from "preact";
import type { Path } from "../tree/tree";
import { Button } from "../ui/Button";
import { _ } from "../words/gettext";
import { said } from "../words/language";
import { type Annotated, lineLabel, pathInto, type Place, stepInto } from "./annotated";
import { changeOf, kindName, moveName } from "./labels";

interface Props {
  readonly game: Annotated;
  readonly place: Place;
  readonly onSelect: (path: Path) => void;
}

/** What the review says of the move on show, and the ways into its lines. */
export function Verdict({ game, place, onSelect }: Props): JSX.Element {
  const step = stepInto(game, place.ply);
  const node = game.mainLine[place.ply];
  const judgement = step?.judgement;
  return (
    <div class="judgement" aria-live="polite">
      {judgement?.kind && step && node ? (
        <>
          <div class="row">
            <b class={`grow ${judgement.kind}`}>
              {moveName(node)} {kindName(judgement.kind)}
            </b>
            <span class="lines">
              {(["better", "refutation"] as const).map((name) => {
                const path = pathInto(game, place.ply, name);
                return (
                  path && (
                    <Button
                      look={place.line === name ? "primary" : "plain"}
                      onClick={() => onSelect(path)}
                    >
                      {lineLabel(name)}
                    </Button>
                  )
                );
              })}
            </span>
          </div>
          <p>
            {step.side === "white" ? _("White's expected result") : _("Black's expected result")}:{" "}
            {changeOf(judgement)}. {judgement.explanation && said(judgement.explanation)}
          </p>
        </>
      ) : (
        <p class="muted">
          {_("An expected result counts a win as 100% and a draw as 50%.")}{" "}
          <span class="shortcuts">
            {_(
              "Keys: ← → a move, N and P a mistake, Esc back to the game, [ and ] a game, F flips.",
            )}
          </span>
        </p>
      )}
    </div>
  );
}
