// The ways to begin a repertoire: from a position on the board, or from a PDN file.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { customs, sidesInOrder } from "../board/customs";
import { sideName, turnOf } from "../board/placement";
import { attempt, type Side } from "../core/api";
import { FaultList, NO_FAULTS, withFaults } from "../files/controls";
import { checkSize, readTexts, tryToOpen } from "../files/reading";
import { placeOfLine } from "../openings/places";
import { go } from "../shell/address";
import { tell } from "../shell/messages";
import { Button } from "../ui/buttons";
import { closeDialog, Dialog, showDialog } from "../ui/Dialog";
import { Choice, Field, Problem, Select } from "../ui/fields";
import { _ } from "../words";
import { readTrees, repertoireOf, type Trees } from "./pdn";
import { emptyRepertoire, endOf, type Line, pickAt, withLine } from "./repertoire";
import { newMovesIn } from "./repertoire";
import { moveCount, repertoires, summaryOf } from "./store";
import { sizeText } from "./wording";

function SideChoice(props: { value: Side; onChange: (side: Side) => void }): JSX.Element {
  const options = sidesInOrder().map((side) => [side, sideName(side)] as const);
  return <Choice label={_("Your side")} options={options} {...props} />;
}

function NameField(props: { value: string; onChange: (name: string) => void }): JSX.Element {
  return (
    <Field label={_("Name of the repertoire")}>
      <input
        value={props.value}
        maxLength={100}
        onInput={({ currentTarget }) => props.onChange(currentTarget.value)}
      />
    </Field>
  );
}

const usualName = (side: Side): string =>
  side === "white" ? _("My openings as White") : _("My openings as Black");

const NEW = "";

interface AddProps {
  readonly line: Line;
  /** Of the ballot that the line starts from. */
  readonly code?: string;
  readonly isNew?: boolean;
}

export function AddDialog({ line, code, isNew }: AddProps): JSX.Element {
  const [side, setSide] = useState(turnOf(endOf(line)));
  const [isFromHere, setFromHere] = useState(false);
  const [typed, setTyped] = useState<string | null>(null);
  const [chosen, setChosen] = useState<string | null>(null);
  const others = isNew ? [] : repertoires.list().filter(({ summary }) => summary.side === side);
  const id =
    chosen === NEW ? NEW : ((others.find((each) => each.id === chosen) ?? others[0])?.id ?? NEW);

  async function add(): Promise<void> {
    const added = isFromHere ? { start: endOf(line), moves: [] } : line;
    const before = (id !== NEW && (await repertoires.load(id))) || null;
    const repertoire = before ?? emptyRepertoire(side);
    // Moves that are chosen already stay, until the player replaces them on the board.
    const replaces = newMovesIn(repertoire, added).some(([fen]) => pickAt(repertoire, fen));
    const after = withLine(
      repertoire,
      replaces ? { ...added, moves: [] } : added,
      isFromHere ? "" : code,
    );
    if (before) repertoires.put(id, after);
    const name = typed?.trim() || usualName(side);
    closeDialog();
    go("explorer", { ...placeOfLine(added), id: before ? id : repertoires.add(after, { name }) });
  }

  return (
    <Dialog title={isNew ? _("New repertoire") : _("Add to a repertoire")}>
      <SideChoice value={side} onChange={setSide} />
      {others.length > 0 && (
        <Select
          label={_("Repertoire")}
          options={[
            ...others.map(({ id, name }) => [id, name] as const),
            [NEW, _("New repertoire")],
          ]}
          value={id}
          onChange={setChosen}
        />
      )}
      {id === NEW && <NameField value={typed ?? usualName(side)} onChange={setTyped} />}
      {line.moves.length > 0 && (
        <Choice
          label={_("It begins at")}
          options={[
            [false, _("the first move")],
            [true, _("this position")],
          ]}
          value={isFromHere}
          onChange={setFromHere}
        />
      )}
      <Button isPrimary onClick={add}>
        {_("Choose my moves")}
      </Button>
    </Dialog>
  );
}

function ImportDialog({ file, trees }: { file: string; trees: Trees }): JSX.Element {
  const [side, setSide] = useState(trees.side ?? customs.firstSide);
  const [name, setName] = useState(file.replace(/\.(pdn|txt)$/i, ""));
  const read = useMemo(() => attempt(() => repertoireOf(trees, side)), [side]);
  const summary = read.ok ? summaryOf(read.value) : null;
  const hasMoves = read.ok && !!summary && moveCount(summary) > 0;
  function add(): void {
    if (!read.ok) return;
    closeDialog();
    go("openings", { id: repertoires.add(read.value, { name: name.trim() || usualName(side) }) });
  }
  return (
    <Dialog title={_("A repertoire from PDN")}>
      <SideChoice value={side} onChange={setSide} />
      <NameField value={name} onChange={setName} />
      <p class="small muted">
        {_("In each position, the first move that is not marked as bad becomes yours.")}
      </p>
      {hasMoves && <p role="status">{sizeText(summary)}</p>}
      <Problem
        text={!read.ok ? read.error : hasMoves ? null : _("The file has no move for this side.")}
      />
      <FaultList {...withFaults(NO_FAULTS, trees.faults)} />
      <Button isPrimary onClick={hasMoves && add}>
        {_("Make the repertoire")}
      </Button>
    </Dialog>
  );
}

const MOST_MEGABYTES = 20;

export async function importRepertoire(files: readonly File[]): Promise<void> {
  const name = files[0]?.name ?? "";
  await tryToOpen(name, async () => {
    checkSize(files, MOST_MEGABYTES);
    const { texts, remark } = await readTexts(files);
    showDialog(<ImportDialog file={name} trees={await readTrees(texts.join("\n\n"))} />);
    if (remark) tell(remark);
  });
}
