// When to ask a move again, by Leitner's boxes: a right answer moves it to a box with a longer
// wait, and a wrong one back to the first.

import { type Day, daysAfter } from "../class/days";

/** In days, by the box. */
const WAITS = [0, 1, 3, 7, 14, 30, 60, 120];

/** A move that has never been asked has none. */
export interface Card {
  readonly box: number;
  readonly due: Day;
}

export const isDue = (card: Card | null, day: Day): boolean => !card || card.due <= day;

/** Knowing a move before it is due says little, so that leaves it where it is. */
export function afterAnswer(card: Card | null, isRight: boolean, day: Day): Card {
  if (isRight && card && !isDue(card, day)) return card;
  const box = isRight ? Math.min((card?.box ?? 0) + 1, WAITS.length - 1) : 0;
  return { box, due: daysAfter(day, WAITS[box] ?? 0) };
}
