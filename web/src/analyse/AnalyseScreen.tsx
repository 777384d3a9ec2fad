import "./analyse.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Arrow, INKS } from "../board/Arrows";
import { Board, MoveInput } from "../board/Board";
import { BoardLayout, Gauge } from "../board/BoardLayout";
import { attempt, core, variant } from "../core/api";
import { blankGame, isUnfinished, type WholeGame } from "../game/game";
import { GameHeading } from "../game/GameHeading";
import { MoveList } from "../game/MoveList";
import { type OpenGame, useOpenGame } from "../game/open";
import { gameAt, mainLineOf } from "../game/tree";
import { flipParameter, Steps } from "../game/walk";
import { OpeningsPanel } from "../openings/OpeningsPanel";
import { NewGameDialog } from "../play/NewGameDialog";
import { startPractice } from "../play/starting";
import { ShareDialog } from "../share/ShareDialog";
import { address, amend, go } from "../shell/address";
import { complain } from "../shell/messages";
import { IconButton, Tool } from "../ui/buttons";
import { showDialog } from "../ui/Dialog";
import { Choice } from "../ui/fields";
import { useDrop, useKeys } from "../ui/hooks";
import { _, pgettext } from "../words";
import { EngineCard } from "./EngineCard";
import { isEngineOn, type Live, useLiveAnalysis } from "./live";
import { NotesPanel } from "./NotesPanel";
import { OpenDialog, openFiles } from "./OpenDialog";
import { SolverPanel, useSolverAt } from "./SolverPanel";
import { type Study, useStudy } from "./study";
import { TablesPanel } from "./TablesPanel";

/** In thousandths of a game: a move that gives up more than this gets no arrow. */
const ARROW_MARGIN = 100;

/** Of all the rated moves, more would hide the board. */
const RATED_ARROWS = 3;

function arrowsOf({ lines, rating }: Live): Arrow[] {
  const asGood = rating?.moves.filter(({ grade }) => grade === rating.moves[0]?.grade);
  return (asGood?.slice(0, RATED_ARROWS) ?? lines)
    .filter((line) => Math.abs(line.expected - (lines[0]?.expected ?? 0)) <= ARROW_MARGIN)
    .map((line, rank) => ({
      path: line.moves[0]?.path ?? [],
      colour: INKS.blue,
      isFaint: rank > 0,
    }));
}

function expectedOf({ ending, lines }: Live): number | undefined {
  if (!ending) return lines[0]?.expected;
  return ending.result === "1-0" ? 1000 : ending.result === "0-1" ? 0 : 500;
}

/** The tabs under the moves, with their names in the address. */
const PANELS = [
  { name: "notes", title: () => _("Notes"), View: NotesPanel },
  { name: "openings", title: () => _("Openings"), View: OpeningsPanel },
  { name: "solver", title: () => _("Solver"), View: SolverPanel },
  { name: "tables", title: () => _("Tables"), View: TablesPanel },
] as const;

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

function Tools({ id, game, root, node, isFlipped, record }: Study): JSX.Element {
  const { fen } = node;
  const flip = flipParameter(isFlipped);
  const restart = (): void => go("analyse", { fen: variant().start });
  const isLeftHere = isUnfinished(game) && node === mainLineOf(root).at(-1);
  const playOn = (): void =>
    isLeftHere ? go("play", { id }) : showDialog(<NewGameDialog fen={fen} />);
  const share = (): void => showDialog(<ShareDialog {...{ fen, isFlipped }} record={record()} />);
  return (
    <div class="toolbar analyse-tools">
      <Tool icon="plus" label={pgettext("analysis", "New")} onClick={restart} />
      <Tool icon="folder" label={_("Open")} onClick={() => showDialog(<OpenDialog />)} />
      <Tool icon="edit" label={_("Editor")} onClick={() => go("editor", { fen, flip })} />
      <Tool icon="play" label={_("Play on")} onClick={playOn} />
      <Tool icon="target" label={_("Practise")} onClick={() => startPractice(fen)} />
      <Tool icon="share" label={_("Share")} onClick={share} />
    </div>
  );
}

/** Of the position in the address, whose faults are told. */
function useBlankGame(): WholeGame {
  const { fen = variant().start } = address.value.parameters;
  const linked = useMemo(() => attempt(() => core.rules_parse_position(fen)), [fen]);
  useLayoutEffect(() => {
    if (!linked.ok)
      complain(_("The link's position cannot be read: {cause}", { cause: linked.error }));
    else if (linked.value.warnings) complain(linked.value.warnings);
  }, [linked]);
  return useMemo(() => blankGame(linked.ok ? linked.value.fen : undefined), [linked]);
}

function Analysis({ open }: { open: OpenGame }): JSX.Element {
  const study = useStudy(open);
  const { root, path, node, isFlipped, play } = study;
  const live = useLiveAnalysis(study);
  useSolverAt(gameAt(root, path));
  // That panel takes them for its tree.
  useDrop((files) => address.value.parameters.panel === "openings" || openFiles(files));

  useKeys({
    KeyL: () => (isEngineOn.value = !isEngineOn.value),
    KeyB: () => play(...(live.lines[0]?.moves.slice(0, 1) ?? [])),
  });

  // The engine reports many times a second, and a large tree is slow to lay out.
  const invitation = _("Play moves for both sides. Go back and play another to add a variation.");
  const moveList = useMemo(
    () => <MoveList {...study} invitation={invitation} />,
    [root, node, invitation, study.id],
  );

  return (
    <BoardLayout
      above={
        <GameHeading game={study.game} name={study.name || _("Analysis")} onEdit={study.retag}>
          <IconButton icon="undo" label={pgettext("change", "Undo")} onClick={study.undo} />
          <IconButton icon="redo" label={pgettext("change", "Redo")} onClick={study.redo} />
          <IconButton icon="download" label={_("Save as PDN")} onClick={study.download} />
          <IconButton
            icon="chart"
            label={_("Review the game")}
            onClick={root.children.length > 0 && (() => study.showIn("review"))}
          />
        </GameHeading>
      }
      board={<Board {...study} arrows={arrowsOf(live)} onMove={play} onDraw={study.draw} />}
      gauge={<Gauge expected={expectedOf(live)} isFlipped={isFlipped} />}
      controls={
        <div class="card">
          <Steps {...study} />
          <Tools {...study} />
        </div>
      }
    >
      <EngineCard live={live} study={study} />
      {moveList}
      <MoveInput fen={node.fen} onMove={play} />
      <Panels study={study} />
    </BoardLayout>
  );
}

export function AnalyseScreen(): JSX.Element | null {
  const open = useOpenGame(useBlankGame(), ({ isLive }) => !isLive);
  return open && <Analysis open={open} />;
}
