// Ballots: start positions that are drawn by lot, from our own list or from the user's.

import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { attempt, core, type NamedPosition, refusal } from "../core/api";
import { EncodingChoice, FileButton } from "../files/controls";
import { readTexts } from "../files/reading";
import { Kind } from "../storage/kind";
import { Button } from "../ui/buttons";
import { Problem, Select } from "../ui/fields";
import { noteDeletion, UndoBar } from "../ui/undo";
import { _, pgettext } from "../words";

const MOST_BALLOT_BYTES = 500_000;
const USERS = "user";
const DROPPED_BALLOTS = "ballots";

export const ballotLists = new Kind<readonly NamedPosition[]>("ballots", {
  version: 1,
  unpack: (list) => list.map(({ name, fen }) => ({ name, fen })),
  merge(later, earlier) {
    const known = new Set(later.map(({ fen }) => fen));
    return [...later, ...earlier.filter(({ fen }) => !known.has(fen))];
  },
});

export function useBallots(): readonly NamedPosition[] {
  const ours = useMemo(() => core.rules_own_ballots(), []);
  return ballotLists.get(USERS) ?? ours;
}

function dropUserBallots(): void {
  const dropped = ballotLists.get(USERS);
  if (!dropped) return;
  ballotLists.erase(USERS);
  noteDeletion(DROPPED_BALLOTS, {
    text: () => _("Your own list is removed."),
    undo() {
      dropUserBallots(); // one that was loaded since
      ballotLists.put(USERS, dropped);
    },
  });
}

/** Reads the arena's files of openings. Returns any remark, or a fault, which changes nothing. */
export async function loadBallots(file: File): Promise<string> {
  const kilobytes = MOST_BALLOT_BYTES / 1000;
  if (file.size > MOST_BALLOT_BYTES)
    return _("A list of ballots may be up to {kilobytes} KB.", { kilobytes });
  const read = await readTexts([file]).catch(refusal);
  if ("error" in read) return `${file.name}: ${read.error}`;
  const list = attempt(() => core.rules_read_ballots(file.name, read.texts.join("")));
  if (!list.ok) return list.error;
  if (list.value.length === 0)
    return _("{file}: there are no positions in it", { file: file.name });
  ballotLists.put(USERS, list.value);
  return read.remark;
}

/** Ours or the user's. */
export function BallotSource(): JSX.Element {
  const [problem, setProblem] = useState<string | null>(null);
  return (
    <>
      {ballotLists.get(USERS) ? (
        <Button onClick={dropUserBallots}>{_("Use the built-in list")}</Button>
      ) : (
        <>
          <FileButton onPick={([file]) => loadBallots(file).then(setProblem)}>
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

/** Such as "9-13 22-18 6-9". */
export const isOfMoves = (code: string): boolean => /^\d+-\d+ /.test(code);

/** The lot, from 0 to 1, says which is drawn, from whichever list. A game may have an empty one. */
export function BallotFields(props: {
  list: readonly NamedPosition[];
  lot: Signal<number>;
}): JSX.Element {
  const { list, lot } = props;
  return (
    <>
      {list.length > 0 && (
        <div class="row">
          <Select
            class={list.some(({ name }) => isOfMoves(name)) ? "grow of-moves" : "grow"}
            label={_("Ballot")}
            hidesLabel
            options={list.map(({ name }, index) => [index, isOfMoves(name) ? name : `№ ${name}`])}
            value={Math.floor(lot.value * list.length)}
            onChange={(index) => (lot.value = (index + 0.5) / list.length)}
          />
          <Button onClick={() => (lot.value = Math.random())}>
            {pgettext("ballot", "Another")}
          </Button>
        </div>
      )}
      <BallotSource />
    </>
  );
}
