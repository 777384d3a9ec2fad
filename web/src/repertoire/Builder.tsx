// Choosing a repertoire's moves in the explorer, and what it does not yet cover.

import "./repertoire.css";
import type { JSX, TargetedMouseEvent } from "preact";
import { useMemo, useState } from "preact/hooks";
import { ensureRated } from "../analyse/ratings";
import { turnOf } from "../board/placement";
import type { Fen, Move, TreeView } from "../core/api";
import { lineText } from "../openings/places";
import { go } from "../shell/address";
import { tell } from "../shell/messages";
import { preference } from "../storage/storage";
import { Button, Progress } from "../ui/buttons";
import { bound, Field, Select } from "../ui/fields";
import { useJob } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { _, ngettext, pgettext } from "../words";
import { type Coverage, coverageOf, forecastOver, type Gap } from "./coverage";
import { endOf, forcedAt, keyOf, type Line, longer, movesAt, newMovesIn } from "./repertoire";
import { pickAt, questionsOf, type Repertoire, withLine, withPicks } from "./repertoire";
import { valueAt, withEntries } from "./stamped";
import { edit, repertoires } from "./store";

const RARITIES = [5, 10, 20, 50];
const rarest = preference<number>("repertoire-rarest", 10, RARITIES);

export interface Building {
  readonly id: string;
  readonly repertoire: Repertoire;
  /** Up to the position on the board. */
  readonly line: Line;
  /** Of the ballot that the line starts from. */
  readonly code: string | undefined;
  readonly show: (line: Line) => void;
  /** Null while it is worked out. */
  readonly coverage: Coverage | null;
}

export function useCoverage(
  repertoire: Repertoire | null,
  start: Fen,
  played: (fen: Fen) => TreeView | null,
): Coverage | null {
  const forecast = useMemo(() => forecastOver(played), [played]);
  const inputs = [repertoire?.picks, repertoire?.stops, start, rarest.value, forecast];
  const edition = useMemo(() => ({}), inputs);
  const [found, setFound] = useState<{ edition: object; coverage: Coverage } | null>(null);
  async function survey(signal: AbortSignal): Promise<void> {
    const coverage =
      repertoire && (await coverageOf(repertoire, start, rarest.value, forecast(signal)));
    if (coverage && !signal.aborted) setFound({ edition, coverage });
  }
  useJob(survey, [edition]);
  return found?.edition === edition ? found.coverage : null;
}

/** Puts these moves back, as "Undo" does. */
function offerBack(id: string, before: Repertoire, fens: readonly Fen[], text: () => string): void {
  const picks = fens.map((fen) => [fen, valueAt(before.picks, fen)] as const);
  tell(text, { label: _("Undo"), run: () => edit(id, (now) => withPicks(now, picks)) });
}

/** All of the player's moves in the line become the repertoire's. */
function choose({ id, repertoire, code, show }: Building, line: Line): void {
  const fens = newMovesIn(repertoire, line).map(([fen]) => fen);
  const replaced = fens.flatMap((fen) => pickAt(repertoire, fen)?.text ?? []).join(", ");
  edit(id, (old) => withLine(old, line, code));
  show(line);
  if (replaced) offerBack(id, repertoire, fens, () => _("{name} is removed.", { name: replaced }));
}

function drop({ id, repertoire }: Building, fen: Fen, { text }: Move): void {
  edit(id, (old) => withPicks(old, [[fen, null]]));
  offerBack(id, repertoire, [fen], () => _("{name} is removed.", { name: text }));
}

/** For a row of the explorer: the player's choice, or whether a reply has its answer. */
export function MoveMark({
  building,
  move,
}: {
  building: Building;
  move: Move;
}): JSX.Element | null {
  const { repertoire, line, coverage } = building;
  const fen = endOf(line);
  if (turnOf(fen) === repertoire.side) {
    const isChosen = pickAt(repertoire, fen)?.text === move.text;
    function toggle(event: TargetedMouseEvent<HTMLElement>): void {
      event.stopPropagation();
      // This button goes with the move, and a keyboard would lose its place.
      if (!isChosen && event.detail === 0)
        event.currentTarget.closest("tbody")?.querySelector("button")?.focus();
      if (isChosen) drop(building, fen, move);
      else choose(building, longer(line, move));
    }
    const label = _("Choose {move}", { move: move.text });
    return forcedAt(fen) ? null : (
      <button
        class="pick"
        aria-pressed={isChosen}
        aria-label={label}
        title={label}
        onClick={toggle}
      >
        <Icon name={isChosen ? "check" : "plus"} />
      </button>
    );
  }
  const passes = (gap: Gap): boolean => gap.moves.some((each) => each.fen === move.fen);
  const hasGap = coverage?.gaps.some(passes);
  const label = hasGap ? _("not covered") : _("covered");
  return hasGap || questionsOf(repertoire, move.fen).length > 0 ? (
    <span class={hasGap ? "warn" : "good"} role="img" aria-label={label} title={label}>
      <Icon name={hasGap ? "flag" : "check"} />
    </span>
  ) : null;
}

function Note({ id, repertoire, fen, move }: Building & { fen: Fen; move: Move }): JSX.Element {
  const key = keyOf(fen, move);
  const write = (text: string): void =>
    edit(id, (old) => ({ ...old, notes: withEntries(old.notes, [[key, text || null]]) }));
  return (
    <Field label={_("Why {move}? The drill will remind you.", { move: move.text })}>
      <input
        value={valueAt(repertoire.notes, key) ?? ""}
        onInput={({ currentTarget }) => write(currentTarget.value)}
      />
    </Field>
  );
}

/** What there is to do in the position on the board. */
function Task(building: Building): JSX.Element {
  const { id, repertoire, line, coverage, show } = building;
  const fen = endOf(line);
  const added = newMovesIn(repertoire, line).map(([, { text }]) => text);
  const isOpen = coverage?.gaps.some((gap) => endOf(gap) === fen);
  const next = coverage?.gaps.find((gap) => endOf(gap) !== fen);
  const isOwn = turnOf(fen) === repertoire.side;
  const pick = isOwn && (pickAt(repertoire, fen) ?? forcedAt(fen));
  const isStop = valueAt(repertoire.stops, fen);
  const setStop = (stop: true | null): void =>
    edit(id, (old) => ({ ...old, stops: withEntries(old.stops, [[fen, stop]]) }));
  const words = (): string => {
    if (added.length > 0) return _("This line is not in your repertoire.");
    if (movesAt(fen).length === 0) return _("The game is over.");
    if (!isOwn && coverage?.gaps.length === 0) return _("Every reply that matters has its answer.");
    if (!isOwn) return _("A flag marks each reply that still needs your answer.");
    if (pick) return _("You play {move} here.", { move: pick.text });
    return isStop ? _("You have left this position out.") : _("Choose your move here.");
  };
  return (
    <>
      <p role="status">{words()}</p>
      <div class="row">
        {added.length > 0 && (
          <Button isPrimary icon="check" onClick={() => choose(building, line)}>
            {_("Choose {move}", { move: added.join(", ") })}
          </Button>
        )}
        <Button
          icon="flag"
          isPrimary={!!next && !isOpen && added.length === 0}
          onClick={next && (() => show(next))}
        >
          {_("Next gap")}
        </Button>
        {isOwn && !pick && (isOpen || isStop) && (
          <Button onClick={() => setStop(isStop ? null : true)}>
            {isStop ? _("Undo") : _("Leave it out")}
          </Button>
        )}
        {coverage?.gaps.length === 0 && coverage.covered > 0 && (
          <Button
            isPrimary={added.length === 0}
            icon="target"
            onClick={() => go("drill", { id, fen: line.start })}
          >
            {pgettext("repertoire", "Drill")}
          </Button>
        )}
      </div>
    </>
  );
}

function coverageText({ covered, gaps }: Coverage): string {
  return _("Positions covered: {covered} of {all}", { covered, all: covered + gaps.length });
}

export function BuilderCard(building: Building): JSX.Element {
  const { coverage } = building;
  const all = coverage ? coverage.covered + coverage.gaps.length : 0;
  return (
    <section class="builder card padded">
      <label class="small muted">
        {coverage ? coverageText(coverage) : _("Weighing the replies…")}
        {coverage ? <progress value={all ? coverage.covered / all : 1} /> : <progress value={0} />}
      </label>
      <Task {...building} />
    </section>
  );
}

const GAPS_LISTED = 8;

/** The gaps, the engine's help with them, and the note on the player's last move. */
export function BuilderDetails(building: Building): JSX.Element {
  const { id, repertoire, line, code, coverage, show } = building;
  const [filled, setFilled] = useState<number | null>(null);
  const gap = coverage?.gaps[0];

  // Each move changes the coverage, which brings the next gap.
  async function fill(signal: AbortSignal): Promise<void> {
    if (filled === null || !coverage) return;
    const rating = gap && (await ensureRated(endOf(gap), signal, "thorough"));
    const best = rating?.moves[0]?.move;
    if (signal.aborted) return;
    setFilled(gap && best && repertoires.has(id) ? filled + 1 : null);
    if (gap && best) edit(id, (old) => withLine(old, longer(gap, best), code));
  }
  useJob(fill, [filled === null, coverage]);

  const ply = line.moves.length - (turnOf(endOf(line)) === repertoire.side ? 0 : 1);
  const fen = line.moves[ply - 1]?.fen ?? line.start;
  const pick = ply >= 0 && pickAt(repertoire, fen);
  const isOnBoard = pick && (line.moves[ply] ?? pick).text === pick.text;
  return (
    <section class="builder card padded">
      {isOnBoard && <Note {...building} fen={fen} move={pick} />}
      {filled !== null ? (
        <Progress
          share={filled / (filled + (coverage?.gaps.length ?? 1) + 1)}
          onSwitch={() => setFilled(null)}
        >
          {ngettext("{n} move chosen", "{n} moves chosen", filled)}
        </Progress>
      ) : (
        gap && (
          <Button icon="hint" onClick={() => setFilled(0)}>
            {_("Let the engine fill the gaps")}
          </Button>
        )
      )}
      {gap && (
        <ul class="gaps" aria-label={_("Not covered yet")}>
          {coverage.gaps.slice(0, GAPS_LISTED).map((each) => (
            <li key={endOf(each)}>
              <button class="pressable bar" onClick={() => show(each)}>
                <span class="grow">{lineText(each) || _("Your first move")}</span>
                <span class="muted">{Math.max(1, Math.round(each.reach * 100))}%</span>
              </button>
            </li>
          ))}
        </ul>
      )}
      <Select
        label={_("Cover what you will meet in")}
        options={RARITIES.map((n) => [n, ngettext("one game of {n}", "one game of {n}", n)])}
        {...bound(rarest)}
      />
    </section>
  );
}
