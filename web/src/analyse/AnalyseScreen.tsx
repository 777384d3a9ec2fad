import "./analyse.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Arrow } from "../board/Arrows";
import { BoardLayout } from "../board/BoardLayout";
import { Gauge } from "../board/Gauge";
import { rules } from "../core/api";
import { MoveInput } from "../moves/MoveInput";
import { outcomeOf } from "../moves/outcome";
import { PlayableBoard } from "../moves/PlayableBoard";
import { startPractice } from "../play/games";
import { NewGameDialog } from "../play/NewGameDialog";
import { ShareDialog } from "../share/ShareDialog";
import { address, amend, go } from "../shell/address";
import type { Screen } from "../shell/Shell";
import { MoveList } from "../tree/MoveList";
import { Steps } from "../tree/Steps";
import { gameAt } from "../tree/tree";
import { Tool } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { useKeys } from "../ui/keys";
import { _, pgettext } from "../words/gettext";
import { language } from "../words/language";
import { EngineCard } from "./EngineCard";
import { isEngineOn, useLiveAnalysis, type Live } from "./live";
import { OpenDialog } from "./OpenDialog";
import { PANELS } from "./panels";
import { useStudy, type Study } from "./study";

/** In thousandths of a game: a move that gives up more than this gets no arrow. */
const ARROW_MARGIN = 100;

function arrowsOf({ report }: Live): Arrow[] {
  const lines = report?.lines ?? [];
  return lines
    .filter((line) => Math.abs(line.expected - (lines[0]?.expected ?? 0)) <= ARROW_MARGIN)
    .map((line, rank) => ({ path: line.moves[0]?.path ?? [], colour: "blue", isFaint: rank > 0 }));
}

function expectedOf({ ending, report }: Live): number | null {
  if (ending) return { white: 1000, draw: 500, black: 0 }[outcomeOf(ending.result)];
  return report?.lines[0]?.expected ?? null;
}

function Panels({ study }: { study: Study }): JSX.Element {
  const open = PANELS.find(({ name }) => name === address.value.parameters.panel) ?? PANELS[0];
  return (
    <section class="panels card">
      <Choice
        label={_("Tools")}
        hidesLabel
        options={PANELS.map((panel) => [panel, panel.title()])}
        value={open}
        onChange={({ name }) => amend({ panel: name })}
      />
      <div class="stack padded">
        <open.View study={study} />
      </div>
    </section>
  );
}

function AnalyseView(): JSX.Element {
  const study = useStudy();
  const { root, path, node } = study;
  const live = useLiveAnalysis(gameAt(root, path));
  const [dialog, setDialog] = useState<"open" | "play" | "share" | null>(null);
  const close = (): void => setDialog(null);
  const { flip } = address.value.parameters;
  const isFlipped = !!flip;

  useKeys({
    KeyL: () => (isEngineOn.value = !isEngineOn.value),
    KeyB: () => study.play(live.report?.lines[0]?.moves.slice(0, 1) ?? []),
    Delete: study.prune,
    KeyU: study.undo,
  });

  // The engine reports many times a second, and a large tree is slow to lay out.
  const moveList = useMemo(
    () => (
      <MoveList root={root} path={path} onSelect={study.select}>
        {root.children.length === 0 && (
          <p class="list-note">
            {_("Play moves for both sides. Go back and play another to add a variation.")}
          </p>
        )}
      </MoveList>
    ),
    [root, node, language.value],
  );

  return (
    <BoardLayout
      board={
        <PlayableBoard
          fen={node.fen}
          lastMove={node.move}
          isFlipped={isFlipped}
          arrows={arrowsOf(live)}
          onMove={(move) => study.play([move])}
        />
      }
      gauge={<Gauge expected={expectedOf(live)} isFlipped={isFlipped} />}
      controls={
        <div class="card">
          <Steps root={root} path={path} onSelect={study.select} />
          <div class="toolbar analyse-tools">
            <Tool
              icon="plus"
              label={pgettext("analysis", "New")}
              onClick={() => go("analyse", { fen: rules.start })}
            />
            <Tool icon="folder" label={_("Open")} onClick={() => setDialog("open")} />
            <Tool
              icon="edit"
              label={_("Editor")}
              onClick={() => go("editor", { fen: node.fen, flip })}
            />
            <Tool icon="play" label={_("Play on")} onClick={() => setDialog("play")} />
            <Tool icon="target" label={_("Practise")} onClick={() => startPractice(node.fen)} />
            <Tool icon="share" label={_("Share")} onClick={() => setDialog("share")} />
          </div>
        </div>
      }
    >
      <EngineCard live={live} study={study} />
      {moveList}
      <MoveInput fen={node.fen} onMove={(move) => study.play([move])} />
      <Panels study={study} />
      {dialog === "open" && <OpenDialog onClose={close} />}
      {dialog === "play" && <NewGameDialog fen={node.fen} onClose={close} />}
      {dialog === "share" && (
        <ShareDialog fen={node.fen} isFlipped={isFlipped} record={study.record()} onClose={close} />
      )}
    </BoardLayout>
  );
}

export const analyseScreen: Screen = {
  name: "analyse",
  title: () => _("Analyse"),
  View: AnalyseView,
};
