// The review under way. It goes on whichever screen is open, and keeps each game as it ends.
import { type ReadonlySignal, signal } from "@preact/signals";
import { core, engine, type GameRecord, type ListedGame } from "../core/api";
import { announce } from "../shell/messages";
import { _ } from "../words/gettext";
import { keepReview } from "./archive";
import type { OpenFile } from "./files";
import { complainNotKept } from "./picked";

interface Job {
  readonly file: OpenFile;
  readonly game: ListedGame;
}

export interface Progress {
  /** Games. */
  readonly done: number;
  readonly total: number;
  /** Of the game in hand, from 0 to 1. */
  readonly share: number;
}

/** The share of the whole that each round of searches usually takes. Any later ones are brief. */
const ROUNDS = [0.15, 0.15, 0.2, 0.2, 0.15, 0.08, 0.04];

const current = signal<Progress | null>(null);
export const progress: ReadonlySignal<Progress | null> = current;

const waiting = signal<readonly Job[]>([]);
let stopper = new AbortController();

export const recordOf = (game: ListedGame): GameRecord => core.read_first_game(game.pdn);

/** Without the notes of any earlier review, to be shown with a new one. */
export const playersRecordOf = (game: ListedGame): GameRecord =>
  core.review_without_notes(game.pdn);

/** Those that can be read, and have no review yet. */
export const unreviewed = (file: OpenFile, games: readonly ListedGame[]): ListedGame[] =>
  games.filter((game) => !game.fault && !file.reviews.value.has(game.number));

/** Whether no game comes before it. */
export const isInHand = (game: ListedGame): boolean => waiting.value[0]?.game === game;

async function run({ file, game }: Job, onShare: (share: number) => void): Promise<void> {
  const found = await engine.run("review_game", [game.pdn], {
    inBackground: true,
    signal: stopper.signal,
    on: {
      round({ round, done, total }) {
        const before = ROUNDS.slice(0, round).reduce((sum, share) => sum + share, 0);
        onShare(before + ((ROUNDS[round] ?? 0) * done) / total);
      },
    },
  });
  if (found) {
    const reviewed = { ...found, number: game.number };
    await keepReview(file.card.id, reviewed).catch(complainNotKept);
    file.reviews.value = new Map(file.reviews.value).set(game.number, reviewed);
  }
}

async function runAll(): Promise<void> {
  stopper = new AbortController();
  for (let done = 0, job; !stopper.signal.aborted && (job = waiting.value[0]); done++) {
    const show = (share: number): void => {
      current.value = { done, total: done + waiting.value.length, share };
    };
    show(0);
    await run(job, show);
    waiting.value = waiting.value.slice(1);
  }
  if (!stopper.signal.aborted) announce(_("The review is finished."));
  waiting.value = [];
  current.value = null;
}

/** They come next after the game in hand. */
export async function reviewGames(file: OpenFile, games: readonly ListedGame[]): Promise<void> {
  const [inHand, ...rest] = waiting.value;
  const asked = new Set(unreviewed(file, games).filter((game) => game !== inHand?.game));
  const jobs = [...asked].map((game) => ({ file, game }));
  const others = rest.filter(({ game }) => !asked.has(game));
  waiting.value = [...(inHand ? [inHand] : []), ...jobs, ...others];
  if (!inHand && jobs.length > 0) await runAll();
}

export function stopReview(): void {
  stopper.abort();
}
