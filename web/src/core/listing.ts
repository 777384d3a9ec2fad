// The games of a PDN text, read a few at a time so that the page never freezes.
import type { GameResult, Tag } from "../../../build/wasm/interface";
import { core } from "./rules";
import { refusal, type Result } from "./wasm";

export interface ListedGame {
  /** From 1. */
  readonly number: number;
  readonly tags: readonly Tag[];
  readonly result: GameResult;
  /** As the core writes it. A game with a fault keeps the lines that it had in the text. */
  readonly pdn: string;
  readonly fault?: string;
  /** What had to be assumed to read it. */
  readonly warnings?: string | null;
}

const MILLIS_AT_A_TIME = 30;

/** Unlike a timer, a message is not slowed down in a hidden tab. */
export function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

async function list(text: string, onProgress: (count: number) => void): Promise<ListedGame[]> {
  const games: ListedGame[] = [];
  let lines: string[] | undefined;
  let breathed = performance.now();
  core.list_open(text);
  for (let found; (found = core.list_next());) {
    const number = games.length + 1;
    if (found.kind === "fault") {
      lines ??= text.split(/\r\n?|\n/);
      const own = lines.slice(found.firstLine - 1, found.lastLine).join("\n");
      games.push({ number, tags: [], result: "*", pdn: `${own.trim()}\n\n`, fault: found.fault });
    } else {
      games.push({ number, ...found });
    }
    if (performance.now() - breathed > MILLIS_AT_A_TIME) {
      onProgress(number);
      await breathe();
      breathed = performance.now();
    }
  }
  return games;
}

/** The core reads one text at a time. */
let latest: Promise<unknown> = Promise.resolve();

export function listGames(
  text: string,
  onProgress: (count: number) => void = () => undefined,
): Promise<Result<ListedGame[]>> {
  const listed = latest.then(() => list(text, onProgress));
  latest = listed.catch(() => undefined);
  return listed.then((value) => ({ ok: true, value }), refusal);
}
