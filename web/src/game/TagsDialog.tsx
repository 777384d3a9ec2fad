import "./heading.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sidesInOrder } from "../board/customs";
import { attempt, type GameResult } from "../core/api";
import { Button, RemoveButton } from "../ui/buttons";
import { closeDialog, Dialog } from "../ui/Dialog";
import { Field, Problem, Select } from "../ui/fields";
import { _, pgettext } from "../words";
import type { WholeGame } from "./game";
import { type Heading, inOrder, resultOf } from "./labels";
import { headingOf, type Row, rowsOf, usualTags } from "./tags";

const RESULTS: readonly GameResult[] = ["*", "1-0", "1/2-1/2", "0-1", "0-0"];

interface Props {
  /** The result of a game that was played on this board is the referee's. */
  readonly game: Heading & Pick<WholeGame, "live">;
  readonly onSave: (heading: Heading) => void;
}

export function TagsDialog({ game, onSave }: Props): JSX.Element {
  const [rows, setRows] = useState(() => rowsOf(game));
  const [result, setResult] = useState(game.result);
  const [problem, setProblem] = useState<string | null>(null);
  const players = { white: pgettext("player", "White"), black: pgettext("player", "Black") };
  const labels = [
    ...sidesInOrder().map((side) => players[side]),
    pgettext("tag", "Event"),
    pgettext("tag", "Place"),
    pgettext("tag", "Date"),
    pgettext("tag", "Round"),
  ];

  function input(row: Row, part: "name" | "value", label?: string): JSX.Element {
    function onInput({ currentTarget }: { currentTarget: HTMLInputElement }): void {
      setRows(rows.map((each) => (each === row ? { ...row, [part]: currentTarget.value } : each)));
      setProblem(null);
    }
    return <input aria-label={label} placeholder={label} value={row[part]} onInput={onInput} />;
  }

  function submit(event: Event): void {
    event.preventDefault();
    const heading = attempt(() => headingOf(game, rows, result));
    if (heading.ok) {
      closeDialog();
      onSave(heading.value);
    } else {
      setProblem(heading.error);
    }
  }

  return (
    <Dialog title={_("Tags")}>
      <form class="stack" onSubmit={submit}>
        <div class="tags">
          {rows.slice(0, usualTags().length).map((row, index) => (
            <Field key={index} label={labels[index] ?? ""}>
              {input(row, "value")}
            </Field>
          ))}
          <Select
            label={pgettext("tag", "Result")}
            disabled={!!game.live}
            options={RESULTS.map((each) => inOrder(each)).map((each) => [
              each,
              resultOf({ tags: [], result: each }) || pgettext("result", "Not finished"),
            ])}
            value={result}
            onChange={setResult}
          />
          {rows.slice(usualTags().length).map((row, index) => (
            <div key={`other ${index}`} class="bar">
              {input(row, "name", _("The tag's name"))}
              {input(row, "value", _("Its value"))}
              <RemoveButton
                name={row.name}
                onClick={() => setRows(rows.filter((each) => each !== row))}
              />
            </div>
          ))}
        </div>
        <Problem text={problem} />
        <div class="row even">
          <Button icon="plus" onClick={() => setRows([...rows, { name: "", value: "" }])}>
            {_("Add a tag")}
          </Button>
          <button class="button primary">{pgettext("tags", "Save")}</button>
        </div>
      </form>
    </Dialog>
  );
}
