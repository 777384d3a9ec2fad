// Start positions that are drawn by lot: our own, or those of the user's file.
import { rules } from "../core";
import type { Fen } from "../core/types";
import { VARIANT } from "../core/variant";
import { shelf } from "../storage/shelf";
import { readTexts } from "../text/encoding";
import { noteDeletion } from "../ui/undo";
import { _ } from "../words/gettext";
import { said } from "../words/language";
import OUR_BALLOTS from "./ballots.json";

export interface Ballot {
  readonly name: string;
  readonly fen: Fen;
}

const MAX_BYTES = 500_000;
const ID = "user";

const lists = shelf<readonly Ballot[], readonly Ballot[]>("ballots", {
  version: 1,
  pack: (ballots) => ballots,
  unpack: (ballots) => ballots.map(({ name, fen }) => ({ name, fen })),
});

export function ballots(): readonly Ballot[] {
  return (
    lists.get(ID) ?? OUR_BALLOTS[VARIANT].map((fen, index) => ({ name: String(index + 1), fen }))
  );
}

export function hasUserBallots(): boolean {
  return lists.get(ID) !== null;
}

export const DROPPED_BALLOTS = "ballots";

export function dropUserBallots(): void {
  const dropped = lists.get(ID);
  if (!dropped) return;
  lists.remove(ID);
  noteDeletion(DROPPED_BALLOTS, {
    text: () => _("Your own list is removed."),
    undo() {
      dropUserBallots(); // one that was loaded since
      lists.put(ID, dropped);
    },
  });
}

/** Reads the arena's files of openings. Returns any remark, or a fault, which changes nothing. */
export async function loadBallots(file: File): Promise<string | null> {
  if (file.size > MAX_BYTES)
    return _("A list of ballots may be up to {kilobytes} KB.", { kilobytes: MAX_BYTES / 1000 });
  const read = await readTexts([file]);
  if (typeof read === "string") return `${file.name}: ${read}`;
  const rows = read.texts
    .join("")
    .split(/\r\n?|\n/)
    .map((line, index) => ({ line: index + 1, cells: line.replace(/#.*/, "").split("\t") }))
    .filter(({ cells }) => cells.join("").trim() !== "");
  const column = rows[0]?.cells.findIndex((cell) => /^\s*(fen|position)\s*$/i.test(cell)) ?? -1;
  const list: Ballot[] = [];
  for (const { line, cells } of column < 0 ? rows : rows.slice(1)) {
    const position = rules.parsePosition(column < 0 ? cells.join(" ") : (cells[column] ?? ""));
    if (!position.ok)
      return _("{file}, line {line}: {cause}", {
        file: file.name,
        line,
        cause: said(position.error),
      });
    const name = (column > 0 && cells[0]?.trim()) || String(list.length + 1);
    list.push({ name, fen: position.value.fen });
  }
  if (list.length === 0) return _("{file}: there are no positions in it", { file: file.name });
  lists.put(ID, list);
  return read.remark || null;
}
