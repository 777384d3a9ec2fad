// The opening tree of some files.
import { attempt, breathe, newCore } from "../core/api";
import type { Calls, Fen, GameRecord, Result, Side, Stretch, TreeView, Visit } from "../core/api";
import { type Encoding, hasLostBytes } from "../text/encoding";
import { type Faults, NO_FAULTS, withFaults } from "../ui/Faults";
import { _ } from "../words/gettext";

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

const BYTES_AT_A_TIME = 2 ** 20;
const MILLIS_AT_A_TIME = 30;
/** A file that begins with so many bad games is not PDN. */
const HOPELESS_FAULTS = 1000;

/** It has a core of its own, since only the end of an instance gives its memory back. */
export class Explorer {
  private constructor(private readonly core: Calls) {}

  static async create(): Promise<Explorer> {
    return new Explorer(await newCore());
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
    let wantsPart = true;
    let handed = 0;
    while (!signal.aborted && (tally.games > 0 || tally.faults.count < HOPELESS_FAULTS)) {
      const part = wantsPart ? file.slice(handed, handed + BYTES_AT_A_TIME) : null;
      handed += part?.size ?? 0;
      const isLast = handed === file.size;
      const bytes = await part?.arrayBuffer().catch(() => null);
      const text = bytes && decoder.decode(bytes, { stream: !isLast });
      const read = await this.readOn(text, isLast);
      if (!read.ok) {
        tally = { ...tally, faults: withFaults(tally.faults, [read.error]) };
        break;
      }
      const { games, faults, unread, isAtEnd, isWhole } = read.value;
      wantsPart = read.value.wantsPart;
      tally = {
        encoding,
        hasLost: tally.hasLost || hasLostBytes(text ?? ""),
        games: tally.games + games,
        faults: withFaults(tally.faults, faults),
        share: isWhole ? 1 : Math.max(0, handed - unread) / (file.size + 1),
      };
      if (isAtEnd) break;
      onProgress(tally);
    }
    this.core.tree_close_file();
    return tally;
  }

  look({ fen, player, side }: Query, firstListed = 0): TreeView {
    return this.core.tree_look(fen, player, side === "black", side === "white", firstListed);
  }

  recordOf({ game }: Visit): Result<GameRecord> {
    return attempt(() => this.core.tree_game(game));
  }

  /** The text is undefined if the core needs none yet, and null if it could not be read. */
  private async readOn(text: string | null | undefined, isLast: boolean): Promise<Result<Stretch>> {
    if (text === null) {
      return { ok: false, error: _("it is a folder, or the browser may not read it") };
    }
    await breathe();
    return attempt(() => {
      if (text !== undefined) this.core.tree_take_part(new TextEncoder().encode(text), isLast);
      return this.core.tree_read_games(MILLIS_AT_A_TIME);
    });
  }
}
