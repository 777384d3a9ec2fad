// What a player did, over one game or many.
import type { Review, Side } from "../core/api";
import { nameOf } from "./labels";
import type { Heading, Kind } from "./types";

export interface Tally {
  readonly name: string;
  games: number;
  wins: number;
  draws: number;
  losses: number;
  choices: number;
  /** In thousandths of a result, over all the choices. */
  cost: number;
  readonly counts: Partial<Record<Kind, number>>;
}

const SIDES = ["white", "black"] as const;

function emptyTally(name: string): Tally {
  return { name, games: 0, wins: 0, draws: 0, losses: 0, choices: 0, cost: 0, counts: {} };
}

function add(tally: Tally, { result }: Heading, review: Review, side: Side): Tally {
  tally.games++;
  if (result === "1/2-1/2") tally.draws++;
  else if (result === (side === "white" ? "1-0" : "0-1")) tally.wins++;
  else if (result !== "*") tally.losses++;
  for (const { judgement } of review.filter((step) => step.side === side)) {
    if (judgement) {
      tally.choices++;
      tally.cost += Math.max(judgement.alternative.expected - judgement.played.expected, 0);
      if (judgement.kind) tally.counts[judgement.kind] = (tally.counts[judgement.kind] ?? 0) + 1;
    }
  }
  return tally;
}

export const talliesOfGame = (game: Heading, review: Review): Tally[] =>
  SIDES.map((side) => add(emptyTally(nameOf(game, side)), game, review, side));

/** Those with the most games first. */
export function talliesOfPlayers(games: readonly (readonly [Heading, Review])[]): Tally[] {
  const players = new Map<string, Tally>();
  for (const [game, review] of games) {
    for (const side of SIDES) {
      const name = nameOf(game, side);
      players.set(name, add(players.get(name) ?? emptyTally(name), game, review, side));
    }
  }
  return [...players.values()].sort((a, b) => b.games - a.games);
}
