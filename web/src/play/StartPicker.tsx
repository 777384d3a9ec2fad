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
      <div class="row" hidden={list.length === 0}>
        <select
          class="grow"
          aria-label={_("Ballot")}
          value={drawnIndex(start.lot)}
          onChange={({ currentTarget }) =>
            onChange({ ...start, lot: (currentTarget.selectedIndex + 0.5) / list.length })
          }
        >
          {list.map(({ name }, index) => (
            <option key={index} value={index}>
              № {name}
            </option>
          ))}
        </select>
        <Button onClick={() => onChange({ ...start, lot: Math.random() })}>
          {pgettext("ballot", "Another")}
        </Button>
      </div>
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
      <p class="problem small" role="alert">
        {problem}
      </p>
      <UndoBar place={DROPPED_BALLOTS} />
    </>
  );
}

function PositionFields({ start, onChange }: Props): JSX.Element {
  const position = positionOf(start);
  const remark = position.ok ? position.value.warnings : start.typed.trim() ? position.error : null;
  return (
    <>
      <textarea
        class="code"
        rows={3}
        aria-label={_("A FEN or a link")}
        placeholder={_("A FEN or a link")}
        spellcheck={false}
        value={start.typed}
        onInput={({ currentTarget }) => {
          unplayed.value = currentTarget.value;
          onChange({ ...start, typed: currentTarget.value });
        }}
      />
      <p class="problem small" role="alert">
        {remark}
      </p>
      <a href={linkTo("editor", { fen: position.ok ? position.value.fen : undefined })}>
        {_("Set it up on a board")}
      </a>
    </>
  );
}

function EndingFields({ start, onChange }: Props): JSX.Element {
  return (
    <>
      <select
        aria-label={pgettext("start", "Ending")}
        value={start.ending}
        onChange={({ currentTarget }) =>
          onChange({ ...start, ending: currentTarget.selectedIndex })
        }
      >
        {core.rules_practice_endings().map(({ name }, index) => (
          <option key={index} value={index}>
            {name}
          </option>
        ))}
      </select>
      <p class="muted small">
        {_("You play the side to move, against perfect play from the endgame tables.")}
      </p>
    </>
  );
}

export function StartPicker({ start, onChange }: Props): JSX.Element {
  const position = positionOf(start);
  const Fields = {
    usual: null,
    ballot: BallotFields,
    position: PositionFields,
    ending: EndingFields,
  }[start.kind];
  const hasEndings = core.rules_practice_endings().length > 0;
  const kinds = KINDS.filter((kind) => kind !== "ending" || hasEndings);
  return (
    <>
      <Choice
        label={pgettext("of a new game", "Start")}
        options={kinds.map((kind) => [
          kind,
          {
            usual: pgettext("start", "Usual"),
            ballot: _("Ballot"),
            position: _("Position"),
            ending: pgettext("start", "Ending"),
          }[kind],
        ])}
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
