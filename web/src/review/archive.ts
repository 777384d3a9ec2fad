// The files that were opened, and their reviews. They are too large for the page's other storage.
// Each review has a key of its own, so tabs that work on one file never overwrite each other.
import { createStore, delMany, setMany, type UseStore, promisifyRequest } from "idb-keyval";
import { core, type Outlook, type ReviewedGame } from "../core/api";
import { ownName } from "../storage/own-name";

const VERSION = 1;

export interface FileCard {
  readonly id: string;
  readonly name: string;
  readonly count: number;
  /** Milliseconds since 1970. */
  readonly opened: number;
}

export interface Reviewed extends ReviewedGame {
  /** The game's, in its file. */
  readonly number: number;
}

export interface ArchivedFile {
  readonly card: FileCard;
  readonly text: string;
  readonly reviews: readonly Reviewed[];
}

let database: UseStore | undefined;
const store = (): UseStore => (database ??= createStore(ownName("ganymede"), "review"));

const startingWith = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** What a later version has stored is left as it is. */
async function valuesUnder<T>(prefix: string): Promise<T[]> {
  const found = await store()("readonly", (table) =>
    promisifyRequest(
      table.getAll(startingWith(prefix)) as IDBRequest<{ version: number; value: T }[]>,
    ),
  );
  return found.filter(({ version }) => version === VERSION).map(({ value }) => value);
}

async function put(values: readonly (readonly [key: string, value: unknown])[]): Promise<void> {
  await setMany(
    values.map(([key, value]) => [key, { version: VERSION, value }]),
    store(),
  );
}

const reviewEntry = (id: string, reviewed: Reviewed): [string, Reviewed] => [
  `review/${id}/${reviewed.number}`,
  reviewed,
];

export const keepReview = (id: string, reviewed: Reviewed): Promise<void> =>
  put([reviewEntry(id, reviewed)]);

export const keepFile = ({ card, text, reviews }: ArchivedFile): Promise<void> =>
  put([
    [`card/${card.id}/`, card],
    [`text/${card.id}/`, text],
    ...reviews.map((reviewed) => reviewEntry(card.id, reviewed)),
  ]);

/** A review that was stored up to 1.8 lacks them. */
function withPercents(reviewed: Reviewed): Reviewed {
  if (reviewed.review.every((step) => "percent" in step)) return reviewed;
  const whole = ({ expected, isProven }: Outlook): Outlook =>
    core.review_outlook(expected, isProven);
  const review = reviewed.review.map(({ side, judgement, ...outlook }) => ({
    ...whole(outlook),
    side,
    judgement: judgement && {
      ...judgement,
      played: whole(judgement.played),
      alternative: whole(judgement.alternative),
    },
  }));
  return { ...reviewed, review };
}

export async function keptFile(id: string): Promise<ArchivedFile | null> {
  const [card] = await valuesUnder<FileCard>(`card/${id}/`);
  const [text] = await valuesUnder<string>(`text/${id}/`);
  const reviews = await valuesUnder<Reviewed>(`review/${id}/`);
  return card && text ? { card, text, reviews: reviews.map(withPercents) } : null;
}

/** The latest first. */
export async function keptCards(): Promise<FileCard[]> {
  return (await valuesUnder<FileCard>("card/")).sort((a, b) => b.opened - a.opened);
}

export async function dropFile({ card, reviews }: ArchivedFile): Promise<void> {
  const keys = reviews.map((reviewed) => reviewEntry(card.id, reviewed)[0]);
  await delMany([`card/${card.id}/`, `text/${card.id}/`, ...keys], store());
}

/** The same text has the same id, so a file that is opened again has its reviews. */
export function idOf(text: string): string {
  let hash = 0x811c9dc5; // FNV-1a
  for (let i = 0; i < text.length; i++) {
    hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  }
  return `${(hash >>> 0).toString(36)}-${text.length.toString(36)}`;
}
