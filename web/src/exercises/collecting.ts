// From a user's PDN to a set: exercises are checked, and games are searched for some.
// A search goes on whichever screen is open, and keeps what it finds after each game.
import { type ReadonlySignal, signal } from "@preact/signals";
import { breathe, core, engine, listGames, rules } from "../core/api";
import { games } from "../play/games";
import { recordOfGame } from "../play/record";
import { idOf } from "../review/archive";
import { cannotOpen, complainMissing, readPicked } from "../review/picked";
import { go } from "../shell/address";
import { announce, complain, dismiss, tell } from "../shell/messages";
import { NO_FAULTS, withFaults } from "../ui/Faults";
import { _, ngettext } from "../words/gettext";
import { checkExercise, type Exercise, readExercise } from "./exercise";
import { cards, keepExercises, type SetCard, type Source, sources, storedExercises } from "./sets";

const MOST_MEGABYTES = 10;
const MOST_EXERCISES = 5000;
const RECORDS_AT_A_TIME = 100;

const running = signal<string | null>(null);
/** The id of the set that is being collected. */
export const collecting: ReadonlySignal<string | null> = running;

const opening = signal(false);
export const isOpening: ReadonlySignal<boolean> = opening;

let stopper = new AbortController();
let latest: Promise<void> = Promise.resolve();

/** Resolves when all that was found is kept. */
export function stopCollecting(): Promise<void> {
  stopper.abort();
  return latest;
}

const inGame = ({ file, number }: Source, cause: string): string =>
  `${file}: ${_("game {number}: {cause}", { number: String(number), cause })}`;

const byDifficulty = (a: Exercise, b: Exercise): number => a.difficulty - b.difficulty;

async function collect(id: string, start: SetCard, signal: AbortSignal): Promise<void> {
  const [records, before] = await Promise.all([sources.get(id), storedExercises(id)]);
  let card = start;
  let exercises = before ?? [];
  const isNew = ({ pdn }: Exercise, game: number): boolean => core.exercise_is_new(pdn, game);
  core.exercises_forget_seen();
  exercises.forEach((exercise, index) => isNew(exercise, -1 - index));

  async function keep(): Promise<void> {
    if (exercises.length !== card.count) await keepExercises(id, exercises);
    card = { ...card, count: exercises.length };
    if (cards.get(id)) cards.put(id, card);
    else stopper.abort(); // another tab has removed it
  }

  for (const source of records?.slice(card.done) ?? []) {
    const { pdn } = source;
    const given = readExercise(pdn, card.isBook);
    const unchecked = given.ok && given.value?.task === "unchecked" ? given.value : null;
    const read = unchecked ? await checkExercise(unchecked, signal) : given;
    if (!read) break;
    const needsSearch = unchecked !== null || (read.ok && !read.value);
    if (!read.ok) {
      card = { ...card, faults: withFaults(card.faults, [inGame(source, read.error)]) };
    } else if (!read.value) {
      const found = await engine.run("exercises_find", [pdn], { inBackground: true, signal });
      if (!found) break;
      const added = found.filter((exercise) => isNew(exercise, card.done));
      exercises = [...exercises, ...added].sort(byDifficulty);
    } else if (isNew(read.value, card.done)) {
      exercises = [...exercises, read.value];
    } else {
      card = { ...card, repeats: card.repeats + 1 };
    }
    card = { ...card, done: card.done + 1 };
    if (exercises.length >= MOST_EXERCISES && card.done < card.total) {
      complain(
        _("A set holds {most} exercises. The rest of the file is left out.", {
          most: MOST_EXERCISES,
        }),
      );
      card = { ...card, total: card.done };
    }
    if (needsSearch || card.done % RECORDS_AT_A_TIME === 0) await keep().then(breathe);
    if (signal.aborted || card.done === card.total) break;
  }
  await keep();
  if (!records) complainMissing();
  if (card.done === card.total) await sources.remove(id);
  announce(`${card.name}: ${ngettext("{n} exercise", "{n} exercises", card.count)}`);
}

/** The core collects one set at a time, so this stops any other, which can go on later. */
export function resumeCollecting(id: string): void {
  const stopped = stopCollecting();
  const { signal } = (stopper = new AbortController());
  latest = stopped.finally(async () => {
    const card = cards.get(id);
    if (!card || card.done === card.total) return;
    running.value = id;
    await collect(id, card, signal).finally(() => (running.value = null));
  });
}

type NamedText = readonly [file: string, text: string];

async function listAll(texts: readonly NamedText[]): Promise<{ good: Source[]; causes: string[] }> {
  const good: Source[] = [];
  const causes: string[] = [];
  for (const [file, text] of texts) {
    const listed = await listGames(text);
    if (!listed.ok) causes.push(listed.error);
    for (const { number, pdn, fault } of listed.ok ? listed.value : []) {
      if (fault) causes.push(texts.length > 1 ? `${file}: ${fault}` : fault);
      else good.push({ file, number, pdn });
    }
  }
  return { good, causes };
}

/** What was opened before leads to the set that it gave then. False if there is no game. */
async function openTexts(
  name: string,
  texts: readonly NamedText[],
  isBook: boolean,
): Promise<boolean> {
  const id = idOf(texts.map(([, text]) => text).join("")) + (isBook ? "" : "-games");
  if (!cards.get(id)) {
    opening.value = true;
    const { good, causes } = await listAll(texts).finally(() => (opening.value = false));
    if (good.length === 0) {
      cannotOpen(name, causes[0]);
      return false;
    }
    await Promise.all([sources.put(id, good), keepExercises(id, [])]);
    const faults = withFaults(NO_FAULTS, causes);
    cards.put(id, { name, count: 0, done: 0, total: good.length, isBook, faults, repeats: 0 });
  }
  go("exercises", { set: id, view: "list" });
  resumeCollecting(id);
  return true;
}

/** Several files make one set. In a book, a set-up position with moves is an exercise. */
export async function openFiles(files: readonly File[], isBook: boolean): Promise<void> {
  dismiss();
  const name = (files[0]?.name ?? "") + (files.length > 1 ? ` +${files.length - 1}` : "");
  const read = await readPicked(MOST_MEGABYTES, name, files);
  if (!read) return;
  const texts = files.map((file, index): NamedText => [file.name, read.texts[index] ?? ""]);
  if ((await openTexts(name, texts, isBook)) && read.remark) tell(read.remark);
}

export const searchText = (name: string, text: string): Promise<boolean> =>
  openTexts(name, [[name, text]], false);

export async function searchPlayedGames(): Promise<void> {
  const texts = games.entries().flatMap(({ id }) => {
    const game = games.get(id);
    const pdn = game && rules.writePdn(recordOfGame(game));
    return pdn?.ok ? pdn.value : [];
  });
  await searchText(
    ngettext("{n} game played here", "{n} games played here", texts.length),
    texts.join(""),
  );
}
