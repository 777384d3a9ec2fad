// Which names in the tags of games mean which pupil. Only a whole name counts by itself.

import type { Pupil } from "./pupils";

/** Case, accents, punctuation and the order of the words make no difference, but V. A. is not A. V. */
function wordsOf(name: string): string[] {
  const plain = name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const words: string[] = plain.match(/[\p{L}\p{N}]+/gu) ?? [];
  return [...words.filter((word) => word[1]).sort(), ...words.filter((word) => !word[1])];
}

export const isName = (text: string): boolean => wordsOf(text).length > 0;

export const nameKey = (name: string): string => wordsOf(name).join(" ");

export const isSameName = (one: string, other: string): boolean => nameKey(one) === nameKey(other);

/** As "Ivanov" and "Ivanov P." are for "Petr Ivanov", but "Ivanova" and "P." are not. */
function isShortFor(short: string, full: string): boolean {
  const left = wordsOf(full);
  const words = wordsOf(short).sort((a, b) => b.length - a.length);
  const take = (word: string): boolean => {
    const index = left.findIndex((each) => each === word || each[0] === word);
    return index >= 0 && left.splice(index, 1).length > 0;
  };
  return words.some((word) => word.length > 1) && words.every(take);
}

const coachSays = ({ spellings }: Pupil, name: string): boolean | undefined =>
  Object.entries(spellings).find(([spelling]) => isSameName(spelling, name))?.[1];

/** Without the coach's word, it must be the pupil's whole name, and fit no classmate. */
export function isOwnName(name: string, pupil: Pupil, all: readonly Pupil[]): boolean {
  const fitsClassmate = (other: Pupil): boolean =>
    other.id !== pupil.id && (coachSays(other, name) ?? isShortFor(name, other.name));
  return coachSays(pupil, name) ?? (isSameName(name, pupil.name) && !all.some(fitsClassmate));
}

/** Those that spell one of these pupils. It is quick, however many there are of both. */
export function knownNames(names: Iterable<string>, some: readonly Pupil[]): string[] {
  const known = new Set(
    some.flatMap(({ name, spellings }) => [name, ...Object.keys(spellings)]).map(nameKey),
  );
  return [...names].filter((name) => known.has(nameKey(name)));
}

/** Of these names, the pupil's. */
export function ownNames(names: Iterable<string>, pupil: Pupil, all: readonly Pupil[]): string[] {
  return knownNames(names, [pupil]).filter((name) => isOwnName(name, pupil, all));
}

/** Those that the coach has to decide on: shorter or longer, or else in the other alphabet. */
export function doubtfulNames(
  names: Iterable<string>,
  pupil: Pupil,
  all: readonly Pupil[],
  inLatin: (name: string) => string,
): string[] {
  const isLike = (one: string, other: string): boolean =>
    isShortFor(one, other) || isShortFor(other, one);
  const latin = inLatin(pupil.name);
  return [...names].filter(
    (name) =>
      (isLike(name, pupil.name) || isLike(inLatin(name), latin)) &&
      coachSays(pupil, name) === undefined &&
      !all.some((each) => isOwnName(name, each, all)),
  );
}

/** The pupil with the coach's word on a name, in place of any earlier one. */
export function withSpelling(pupil: Pupil, name: string, isOwn: boolean): Pupil {
  const others = Object.entries(pupil.spellings).filter(([each]) => !isSameName(each, name));
  return { ...pupil, spellings: Object.fromEntries([...others, [name, isOwn]]) };
}
