// The kinds of marked moves, and a game's row in a list.
import type { GameResult, Judgement, Tag } from "../core/api";

const ERRORS = ["blunder", "missed", "mistake", "inaccuracy"] as const;
export const KINDS = [...ERRORS, "only"] as const;
export type Kind = (typeof KINDS)[number];

export interface Heading {
  readonly tags: readonly Tag[];
  readonly result: GameResult;
}

export interface Entry extends Heading {
  /** In its file, from 1. */
  readonly number: number;
  /** Why it cannot be read. */
  readonly fault?: string;
  /** What had to be assumed to read it. */
  readonly warnings?: string | null;
}

export const isError = (judgement: Judgement | undefined): judgement is Judgement =>
  ERRORS.some((kind) => kind === judgement?.kind);
