// The repertoires with what is due in each, and the page of one.

import "./repertoire.css";
import type { JSX } from "preact";
import { Diagram, PieceIcon } from "../board/Diagram";
import { type Fen, variant } from "../core/api";
import { EncodingChoice, FileButton } from "../files/controls";
import { bin, savePdn } from "../library/actions";
import { CodeSearch, ON_A_PAGE, pageOf, Pages } from "../openings/paging";
import { go, linkTo } from "../shell/address";
import { Button, IconButton, RemoveButton } from "../ui/buttons";
import { showDialog } from "../ui/Dialog";
import { useDrop } from "../ui/hooks";
import { noteRemoval, UndoBar } from "../ui/undo";
import { _, ngettext, pgettext } from "../words";
import { AddDialog, importRepertoire } from "./dialogs";
import { pdnOfRepertoire } from "./pdn";
import { questionsOf, type Repertoire } from "./repertoire";
import { entriesOf, withEntries } from "./stamped";
import { dueCount, edit, moveCount, repertoires, type Summary, summaryOf } from "./store";
import { dueText, movesText, sizeText, startName } from "./wording";

function Due({ summary }: { summary: Summary }): JSX.Element {
  return (
    <span class={`small ${dueCount(summary) > 0 ? "warn" : "muted"}`}>{dueText(summary)}</span>
  );
}

function DrillButton(props: { id: string; summary: Summary; fen?: Fen }): JSX.Element {
  const { id, summary, fen } = props;
  const drill = (): void => go("drill", { id, fen });
  return (
    <Button
      icon="target"
      isPrimary={dueCount(summary) > 0}
      onClick={moveCount(summary) > 0 && drill}
    >
      {pgettext("repertoire", "Drill")}
    </Button>
  );
}

export function RepertoireList(): JSX.Element {
  const all = [...repertoires.list()].sort((one, other) => one.created - other.created);
  const begin = (): void =>
    showDialog(<AddDialog isNew line={{ start: variant().start, moves: [] }} />);
  useDrop(importRepertoire);
  return (
    <>
      {all.length === 0 ? (
        <p class="card padded">
          {_(
            "A repertoire holds your move in each position that you expect to meet. Begin one from the usual start or from a ballot, choose your moves, and the board will drill them with you.",
          )}
        </p>
      ) : (
        <ul class="opening-rows items card">
          {all.map(({ id, name, summary }) => (
            <li key={id}>
              <a class="pressable bar" href={linkTo("openings", { id })}>
                <PieceIcon piece={summary.side === "white" ? "w" : "b"} />
                <span>
                  <b>{name}</b>
                  <span class="small muted">{sizeText(summary)}</span>
                  <Due summary={summary} />
                </span>
              </a>
              <DrillButton {...{ id, summary }} />
            </li>
          ))}
        </ul>
      )}
      <div class="row">
        <Button icon="plus" isPrimary={all.length === 0} onClick={begin}>
          {_("New repertoire")}
        </Button>
        <FileButton picksMany onPick={importRepertoire}>
          {_("From PDN")}
        </FileButton>
        <EncodingChoice />
      </div>
    </>
  );
}

interface StartProps {
  readonly id: string;
  readonly repertoire: Repertoire;
  readonly fen: Fen;
  readonly code: string;
}

function Start({ id, repertoire, fen, code }: StartProps): JSX.Element {
  const summary = summaryOf(repertoire, questionsOf(repertoire, fen));
  const name = startName(fen, code);
  const set = (value: string | null): void =>
    edit(id, (old) => ({ ...old, starts: withEntries(old.starts, [[fen, value]]) }));
  function remove(): void {
    set(null);
    noteRemoval(id, name, () => set(code));
  }
  return (
    <li>
      <a class="pressable bar" href={linkTo("explorer", { id, fen })}>
        <Diagram fen={fen} isFlipped={repertoire.side === "black"} />
        <span>
          <b>{name}</b>
          <span class="small muted">{movesText(summary)}</span>
          <Due summary={summary} />
        </span>
      </a>
      <IconButton
        icon="target"
        label={_("Drill {name}", { name })}
        onClick={moveCount(summary) > 0 && (() => go("drill", { id, fen }))}
      />
      <RemoveButton name={name} onClick={remove} />
    </li>
  );
}

function Starts({ id, repertoire }: Pick<StartProps, "id" | "repertoire">): JSX.Element {
  const starts = entriesOf(repertoire.starts).map(([fen, name]) => ({ fen, name }));
  const paging = starts.length > ON_A_PAGE ? pageOf(starts) : null;
  return (
    <>
      {paging && (
        <>
          <div class="row">
            <CodeSearch />
          </div>
          <Pages {...paging} status={ngettext("{n} start", "{n} starts", paging.found)} />
        </>
      )}
      <ul class="opening-rows items card">
        {(paging?.shown ?? starts).map(({ fen, name }) => (
          <Start key={fen} {...{ id, repertoire, fen }} code={name} />
        ))}
      </ul>
    </>
  );
}

export function MissingRepertoire(): JSX.Element {
  return (
    <p class="padded">
      {_("This browser does not have that repertoire.")}{" "}
      <a href={linkTo("openings")}>{_("Repertoires")}</a>
    </p>
  );
}

export function RepertoirePage({ id }: { id: string }): JSX.Element | null {
  const item = repertoires.has(id) ? repertoires.item(id) : null;
  const repertoire = item && repertoires.get(id);
  if (repertoire === undefined) return null;
  if (!item || !repertoire) return <MissingRepertoire />;
  const { name, summary } = item;
  const save = (): unknown =>
    savePdn(
      name,
      Promise.resolve().then(() => pdnOfRepertoire(repertoire, name)),
    );
  function remove(): Promise<void> {
    go("openings");
    return bin([{ kind: repertoires.kind, id, title: name }]);
  }
  return (
    <>
      <section class="repertoire-heading card padded row">
        <div class="grow">
          <h2>{name}</h2>
          <p class="small muted">{sizeText(summary)}</p>
          <Due summary={summary} />
        </div>
        <div class="bar">
          <DrillButton {...{ id, summary }} />
          <IconButton icon="download" label={_("Save as PDN")} onClick={save} />
          <RemoveButton name={name} onClick={remove} />
        </div>
      </section>
      <Starts {...{ id, repertoire }} />
      <div class="row">
        <Button icon="plus" onClick={() => go("openings", { view: "ballots", id })}>
          {_("Add a ballot")}
        </Button>
      </div>
      <UndoBar place={id} />
    </>
  );
}
