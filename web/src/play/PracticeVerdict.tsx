import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { engine, type Evaluation, type Side } from "../core/api";
import { ruleText } from "../moves/outcome";
import { useJob } from "../ui/job";
import { _, ngettext } from "../words/gettext";
import { coreGame, type PlayedGame } from "./game";

type Standing = "win" | "draw" | "loss";
const WORST_FIRST: readonly Standing[] = ["loss", "draw", "win"];

function standingOf(evaluation: Evaluation | null, side: Side): Standing | null {
  const proven = evaluation?.proven;
  return !proven ? null : proven === "draw" ? "draw" : proven === side ? "win" : "loss";
}

/** What the tables say of the ending, and whether the person has let its value slip. */
export function PracticeVerdict({ game }: { game: PlayedGame }): JSX.Element | null {
  const [probes, setProbes] = useState<(Evaluation | null)[] | null>(null);
  const played = coreGame(game);
  useJob(
    async (signal) => {
      const games = [{ start: game.start, moves: [] }, played];
      const answers = await Promise.all(
        games.map(({ start, moves }) => engine.run("search_probe", [start, moves], { signal })),
      );
      if (!signal.aborted) setProbes(answers);
    },
    [JSON.stringify(played)],
  );
  if (!probes) return null;

  const [goal, now] = probes.map((probe) => standingOf(probe, game.side));
  const { plies, winsInTheory, drawRule } = probes[1] ?? {};
  const hasSlipped = goal && now && WORST_FIRST.indexOf(now) < WORST_FIRST.indexOf(goal);
  return (
    <p class={hasSlipped ? "problem" : "muted"}>
      {!now
        ? _("Beyond the tables: Ganymede plays at full strength, but may not be perfect.")
        : hasSlipped
          ? {
              draw: _("The win is gone: it is now a draw. Take back and try again."),
              loss: _("It is now lost. Take back and try again."),
            }[now === "draw" ? "draw" : "loss"]
          : {
              win: _("You have a win."),
              draw: _("It is a draw with best play: hold it."),
              loss: _("It is lost against best play: resist."),
            }[now]}
      {winsInTheory &&
        ` ${now === "draw" && drawRule ? _("The win would come too late: {rule}.", { rule: ruleText(drawRule) }) : _("That is in theory: a draw rule may come first.")}`}
      {now === "win" &&
        !!plies &&
        ` ${ngettext("It takes {n} move.", "It takes {n} moves.", Math.ceil(plies / 2))}`}
    </p>
  );
}
