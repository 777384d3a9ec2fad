// Start positions that are drawn by lot: our own, or those of the user's file.
import { attempt, core, type NamedPosition } from "../core/api";
import { shelf } from "../storage/shelf";
import { readTexts } from "../text/encoding";
import { noteDeletion } from "../ui/undo";
import { _ } from "../words/gettext";

const MAX_BYTES = 500_000;
const ID = "user";

const lists = shelf<readonly NamedPosition[], readonly NamedPosition[]>("ballots", {
  version: 1,
  pack: (ballots) => ballots,
  unpack: (ballots) => ballots.map(({ name, fen }) => ({ name, fen })),
});

let ours: readonly NamedPosition[] | undefined;

/** A game may have none of its own. */
export function ballots(): readonly NamedPosition[] {
  return lists.get(ID) ?? (ours ??= core.rules_own_ballots());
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
  const list = attempt(() => core.rules_read_ballots(file.name, read.texts.join("")));
  if (!list.ok) return list.error;
  if (list.value.length === 0)
    return _("{file}: there are no positions in it", { file: file.name });
  lists.put(ID, list.value);
  return read.remark || null;
}
