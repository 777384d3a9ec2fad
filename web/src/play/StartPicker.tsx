// The part of the new game's form that chooses where it starts.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Diagram } from "../board/Diagram";
import { turnText } from "../board/names";
import { turnOf } from "../board/placement";
import { core, type Fen, rules } from "../core/api";
import { parseShared } from "../share/position";
import { linkTo } from "../shell/address";
import { EncodingChoice } from "../text/EncodingChoice";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { NotationField, Problem, Select } from "../ui/Fields";
import { FileButton } from "../ui/FileButton";
import { UndoBar } from "../ui/UndoBar";
import { _, pgettext } from "../words/gettext";
import { ballots, DROPPED_BALLOTS, dropUserBallots, hasUserBallots, loadBallots } from "./ballots";

const KINDS = ["usual", "ballot", "position", "ending"] as const;

export interface Start {
  readonly kind: (typeof KINDS)[number];
  /** From 0 to 1: which ballot is drawn, from whichever list. */
  readonly lot: number;
  readonly typed: string;
  readonly ending: number;
}

/** What was typed stays when the dialog closes, until a game has started from it. */
export const unplayed = signal("");

export function startFrom(fen?: Fen): Start {
  return {
    kind: fen ? "position" : "usual",
    lot: Math.random(),
    typed: fen ?? unplayed.value,
    ending: 0,
  };
}

const drawnIndex = (lot: number): number => Math.floor(lot * ballots().length);

export function positionOf({ kind, lot, typed, ending }: Start): ReturnType<typeof parseShared> {
  const texts = {
    usual: rules.start,
    ballot: ballots()[drawnIndex(lot)]?.fen,
    position: typed,
    ending: core.rules_practice_endings()[ending]?.fen,
  };
  return parseShared(texts[kind] ?? "");
}

interface Props {
  readonly start: Start;
  readonly onChange: (start: Start) => void;
}

function BallotFields({ start, onChange }: Props): JSX.Element {
  const [problem, setProblem] = useState<string | null>(null);
  const list = ballots();
  return (
    <>
      {list.length > 0 && (
        <div class="row">
          <Select
            class="grow"
            label={_("Ballot")}
            options={list.map(({ name }, index) => [index, `№ ${name}`])}
            value={drawnIndex(start.lot)}
            onChange={(index) => onChange({ ...start, lot: (index + 0.5) / list.length })}
          />
          <Button onClick={() => onChange({ ...start, lot: Math.random() })}>
            {pgettext("ballot", "Another")}
          </Button>
        </div>
      )}
      {hasUserBallots() ? (
        <Button onClick={dropUserBallots}>{_("Use the built-in list")}</Button>
      ) : (
        <>
          <FileButton onPick={([file]) => void loadBallots(file).then(setProblem)}>
            {_("My own list…")}
          </FileButton>
          <EncodingChoice />
        </>
      )}
      <Problem text={problem} />
      <UndoBar place={DROPPED_BALLOTS} />
    </>
  );
}

function PositionFields({ start, onChange }: Props): JSX.Element {
  const position = positionOf(start);
  const remark = position.ok ? position.value.warnings : start.typed.trim() ? position.error : null;
  return (
    <>
      <NotationField
        label={_("A FEN or a link")}
        value={start.typed}
        onInput={(typed) => onChange({ ...start, typed: (unplayed.value = typed) })}
      />
      <Problem text={remark} />
      <a href={linkTo("editor", { fen: position.ok ? position.value.fen : undefined })}>
        {_("Set it up on a board")}
      </a>
    </>
  );
}

function EndingFields({ start, onChange }: Props): JSX.Element {
  return (
    <>
      <Select
        label={pgettext("start", "Ending")}
        options={core.rules_practice_endings().map(({ name }, index) => [index, name])}
        value={start.ending}
        onChange={(ending) => onChange({ ...start, ending })}
      />
      <p class="muted small">
        {_("You play the side to move, against perfect play from the endgame tables.")}
      </p>
    </>
  );
}

export function StartPicker({ start, onChange }: Props): JSX.Element {
  const position = positionOf(start);
  const kinds = {
    usual: { name: pgettext("start", "Usual"), Fields: null },
    ballot: { name: _("Ballot"), Fields: BallotFields },
    position: { name: _("Position"), Fields: PositionFields },
    ending: { name: pgettext("start", "Ending"), Fields: EndingFields },
  };
  const { Fields } = kinds[start.kind];
  const hasEndings = core.rules_practice_endings().length > 0;
  const offered = KINDS.filter((kind) => kind !== "ending" || hasEndings);
  return (
    <>
      <Choice
        label={pgettext("of a new game", "Start")}
        options={offered.map((kind) => [kind, kinds[kind].name])}
        value={start.kind}
        onChange={(kind) => onChange({ ...start, kind })}
      />
      {Fields && (
        <div class="start-details">
          <figure class="muted small">
            <Diagram fen={position.ok ? position.value.fen : ""} />
            {position.ok && turnText(turnOf(position.value.fen))}
          </figure>
          <div class="stack">
            <Fields start={start} onChange={onChange} />
          </div>
        </div>
      )}
    </>
  );
}
