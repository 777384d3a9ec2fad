// The calls of web/core/openings.c.
import { rules } from "../core";
import { breathe } from "../core/listing";
import { packedAsset } from "../core/packed";
import type { Fen, GameRecord, Move, Result, Side, Words } from "../core/types";
import { type Call, Core, valueOf } from "../core/wasm";
import type { Heading } from "../report/types";
import { type Encoding, hasLostBytes } from "../text/encoding";
import { type Faults, NO_FAULTS, withFaults } from "../ui/Faults";

export interface Counts {
  readonly games: number;
  /** Those that have a result. */
  readonly finished: number;
  readonly white: number;
  readonly draws: number;
  readonly black: number;
  /** Two for a win and one for a draw, if a player was named. */
  readonly playerPoints: number;
}

export interface Branch extends Counts {
  readonly move: Move;
  readonly opening: Words | null;
}

/** A game that reached the position. */
export interface Visit extends Heading {
  readonly game: number;
  readonly plies: number;
  readonly opening: Words | null;
  readonly next?: Move;
}

export interface TreeView extends Counts {
  /** The most played first. */
  readonly branches: readonly Branch[];
  /** Some of them, from the one asked for. */
  readonly visits: readonly Visit[];
}

export interface Query {
  readonly fen: Fen;
  /** A part of a name, or nothing. */
  readonly player: string;
  readonly side: Side | null;
}

export interface Tally {
  readonly games: number;
  readonly faults: Faults;
  /** Of the file, from 0 to 1. */
  readonly share: number;
  readonly encoding: Encoding;
  readonly hasLost: boolean;
}

interface Stretch {
  readonly games: number;
  readonly faults: readonly Words[];
  /** Of the bytes handed over. */
  readonly unread: number;
  readonly next: "part" | "end" | "overlong" | null;
}

const BYTES_AT_A_TIME = 2 ** 20;
const MILLIS_AT_A_TIME = 30;
/** A file that begins with so many bad games is not PDN. */
const HOPELESS_FAULTS = 1000;

const OVERLONG: Words = {
  en: "a game runs on for more than 2 MB, so the file is read no further",
  ru: "одна из партий занимает больше 2 МБ, поэтому дальше файл не читается",
};

const UNREADABLE: Words = {
  en: "it is a folder, or the browser may not read it",
  ru: "это папка, или браузеру не разрешено чтение",
};

export function openingAt(fen: Fen): Words | null {
  return valueOf(rules.core.run([["opening_name", fen]]));
}

/** It has a core of its own, since only the end of an instance gives its memory back. */
export class Explorer {
  private constructor(private readonly core: Core) {}

  static async create(): Promise<Explorer> {
    return new Explorer(await Core.load(packedAsset));
  }

  /** One file at a time. After a stop or a failure, the games read so far stay. */
  async add(
    file: Blob,
    encoding: Encoding,
    onProgress: (tally: Tally) => void,
    signal: AbortSignal,
  ): Promise<Tally> {
    let tally: Tally = { games: 0, faults: NO_FAULTS, share: 0, encoding, hasLost: false };
    const decoder = new TextDecoder(encoding.name);
    let next: Stretch["next"] = "part";
    let handed = 0;
    while (!signal.aborted && (tally.games > 0 || tally.faults.count < HOPELESS_FAULTS)) {
      const part = next === "part" ? file.slice(handed, handed + BYTES_AT_A_TIME) : null;
      handed += part?.size ?? 0;
      const isLast = handed === file.size;
      const bytes = await part?.arrayBuffer().catch(() => null);
      const text = bytes && decoder.decode(bytes, { stream: !isLast });
      const read = await this.readOn(text, isLast);
      if (!read.ok) {
        tally = { ...tally, faults: withFaults(tally.faults, [read.error]) };
        break;
      }
      const { games, faults, unread } = read.value;
      next = read.value.next;
      tally = {
        encoding,
        hasLost: tally.hasLost || hasLostBytes(text ?? ""),
        games: tally.games + games,
        faults: withFaults(tally.faults, next === "overlong" ? [...faults, OVERLONG] : faults),
        share: next === "end" ? 1 : Math.max(0, handed - unread) / (file.size + 1),
      };
      if (next === "end" || next === "overlong") break;
      onProgress(tally);
    }
    this.core.run([["tree_close_file"]]);
    return tally;
  }

  look({ fen, player, side }: Query, firstListed = 0): TreeView {
    return valueOf(
      this.core.run([["tree_look", fen, player, side === "black", side === "white", firstListed]]),
    );
  }

  recordOf({ game }: Visit): Result<GameRecord> {
    return rules.readPdn(valueOf(this.core.runForText([["tree_game", game]])));
  }

  /** The text is undefined if the core needs none yet, and null if it could not be read. */
  private async readOn(text: string | null | undefined, isLast: boolean): Promise<Result<Stretch>> {
    if (text === null) return { ok: false, error: UNREADABLE };
    const calls: Call[] = [["tree_read_games", MILLIS_AT_A_TIME]];
    if (text !== undefined) {
      calls.unshift(["tree_take_part", new TextEncoder().encode(text), isLast]);
    }
    await breathe();
    return this.core.run(calls);
  }
}
