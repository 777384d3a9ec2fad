import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { listGames, rules } from "../core/api";
import { openText } from "../review/files";
import { parseShared } from "../share/position";
import { go } from "../shell/address";
import { complain, tell } from "../shell/messages";
import { SavedList } from "../storage/SavedList";
import { moveText } from "../tree/label";
import { lineEnd, nodesAlong } from "../tree/tree";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { NotationField, Problem } from "../ui/Fields";
import { _, ngettext } from "../words/gettext";
import { analyses, openInAnalysis, type Analysis } from "./analyses";

/** One game with long notes is a tenth of this. Files of games are for the review. */
const MAX_CHARACTERS = 200_000;

function describe({ root, tags }: Analysis): { title: string; detail: string; fen: string } {
  const line = nodesAlong(root, lineEnd(root, []));
  const players = tags.filter(([name]) => name === "White" || name === "Black");
  return {
    title: players.map(([, name]) => name).join(" – ") || root.comment || _("Analysis"),
    detail: line.slice(1, 9).map(moveText).join(" "),
    fen: (line.at(-1) ?? root).fen,
  };
}

/** It stays when the dialog closes, until it has been opened. */
const pasted = signal("");

/** Returns why it cannot. */
async function open(text: string): Promise<string | null> {
  if (text.length > MAX_CHARACTERS)
    return _("This is over {limit} characters. Open files of games in Review.", {
      limit: MAX_CHARACTERS,
    });
  const position = parseShared(text);
  if (position.ok) {
    go("analyse", { fen: position.value.fen });
    if (position.value.warnings) complain(position.value.warnings);
    return null;
  }
  if (/^\s*([WB]\s*:|\S*#\/)/i.test(text)) return position.error;
  const listed = await listGames(text);
  if (!listed.ok) return listed.error;
  const games = listed.value;
  if (games.length > 1 && games.some(({ fault }) => !fault)) {
    await openText(text);
    tell(
      ngettext(
        "The text holds {n} games, so it is opened in Review.",
        "The text holds {n} games, so it is opened in Review.",
        games.length,
      ),
    );
    return null;
  }
  const game = rules.readPdn(text);
  if (!game.ok) return game.error;
  openInAnalysis(game.value);
  if (games[0]?.warnings) complain(games[0].warnings);
  return null;
}

export function OpenDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const text = pasted.value;
  const [problem, setProblem] = useState<string | null>(null);
  async function submit(): Promise<void> {
    const refusal = await open(text);
    setProblem(refusal);
    if (refusal) return;
    pasted.value = "";
    onClose();
  }
  return (
    <Dialog title={_("Open")} onClose={onClose}>
      <NotationField
        label={_("A FEN, a link, or games as PDN")}
        autofocus
        value={text}
        onInput={(typed) => (pasted.value = typed)}
      />
      <Problem text={problem} />
      <Button look="primary" disabled={!text.trim()} onClick={() => void submit()}>
        {_("Open")}
      </Button>
      <h3>{_("My analyses")}</h3>
      <SavedList shelf={analyses} screen="analyse" describe={describe} onOpen={onClose} />
    </Dialog>
  );
}
