// One instance of the C core, and how it is called. web/core/page.h is the other side.

import CRC32 from "crc-32";
import { gunzipSync, unzlibSync } from "fflate";
import { type Calls, type Imports, type Pointer, Refusal } from "./api";
import type { Pausing } from "./pausing";

export type Argument = Parameters<Calls[keyof Calls]>[number];
export type Exported = (...numbers: number[]) => number | undefined;

/** The files inside the page, by name: each is gzipped, and in base64. */
type PackedAssets = (name: string) => string;

/** A record of kept analysis. Undefined if it will be at hand after the next pause. */
export type KeptLine = (key: string) => string | null | undefined;

/** What only a worker gives. */
export interface Host {
  readonly pausing: Pausing;
  onEvent(name: string, value: unknown): void;
  openTable(name: string): number;
  readTable(file: number, offset: number, size: number): Uint8Array | null;
}

type Exports = Record<keyof Calls, Exported> & {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  _initialize: () => void;
  malloc: (size: number) => Pointer;
  free: (pointer: number) => void;
  json_chars: (json: number) => Pointer;
};

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

function unpack(packed: string): Uint8Array<ArrayBuffer> {
  const chars = atob(packed);
  const bytes = new Uint8Array(chars.length);
  for (let i = 0; i < chars.length; i++) bytes[i] = chars.charCodeAt(i);
  return gunzipSync(bytes);
}

/** Kept between calls: a new buffer for each block of a table costs more than inflating it. */
let inflated = new Uint8Array();

/** The size of the result, or -1 if it is not in zlib's format or does not fit. */
function inflate(packed: Uint8Array, room: Uint8Array): number {
  if (inflated.length <= room.length) inflated = new Uint8Array(room.length + 1);
  try {
    const bytes = unzlibSync(packed, { out: inflated });
    room.set(bytes);
    return bytes.length;
  } catch {
    return -1;
  }
}

function allocated<T extends number>(pointer: T): T {
  if (pointer === 0) throw new RangeError("There is not enough memory");
  return pointer;
}

export class Core {
  private exports!: Exports;
  private emptyStack: unknown;
  private readonly unpacked = new Map<string, { pointer: Pointer; size: number }>();
  private readonly lent: Pointer[] = [];

  private constructor(
    private readonly assets: PackedAssets,
    private readonly language: () => string,
    private readonly keptLine: KeptLine,
    private readonly host?: Host,
  ) {}

  static async load(
    assets: PackedAssets,
    language: () => string,
    keptLine: KeptLine = () => null,
    host?: Host,
  ): Promise<Core> {
    const core = new Core(assets, language, keptLine, host);
    const code = unpack(assets(host?.pausing.build ?? "core"));
    const imports = core.imports();
    const paused = host && { page_wants_stop: host.pausing.wantsStop };
    const { instance } = await WebAssembly.instantiate(code, { env: { ...imports, ...paused } });
    core.exports = instance.exports as Exports;
    core.exports._initialize();
    core.emptyStack = core.exports.__stack_pointer.value;
    return core;
  }

  /** Each answers at once, or throws a Refusal. */
  calls(): Calls {
    const names = Object.keys(this.exports) as (keyof Calls)[];
    const calls = names.map((name) => [name, (...values: Argument[]) => this.call(name, values)]);
    return Object.fromEntries(calls) as Calls;
  }

  private call(name: keyof Calls, values: readonly Argument[]): unknown {
    try {
      return this.take(this.exports[name](...this.begin(values)));
    } finally {
      this.end();
    }
  }

  /** The same in a worker, where a call may pause. */
  async callWithPauses(name: keyof Calls, values: readonly Argument[]): Promise<unknown> {
    const { exports, host } = this;
    try {
      return this.take(await host?.pausing.call(exports, exports[name], this.begin(values)));
    } finally {
      this.end();
    }
  }

  private begin(values: readonly Argument[]): number[] {
    this.exports.begin_call(this.pass(this.language()));
    return values.map((value) => this.pass(value));
  }

  private end(): void {
    this.exports.__stack_pointer.value = this.emptyStack; // a refusal has left it where it was
    this.lent.splice(0).forEach((pointer) => this.exports.free(pointer));
  }

  /** As web/core/page.h has them. WebAssembly passes a struct by its address. */
  private pass(value: Argument): number {
    if (typeof value === "string") return this.lend(encoder.encode(value.replaceAll("\0", " ")));
    if (typeof value !== "object") return Number(value);
    if ("start" in value) {
      return this.lend(Uint32Array.of(this.pass(value.start), this.pass(value.moves)));
    }
    const items = ArrayBuffer.isView(value) ? value : Uint32Array.from(value, (s) => this.pass(s));
    return this.lend(Uint32Array.of(this.lend(items), items.length));
  }

  /** Reads and frees a reply or an event. */
  private take(json: number | undefined): unknown {
    if (json === undefined) return undefined;
    const text = this.string(this.exports.json_chars(allocated(json)));
    this.exports.free(json);
    return JSON.parse(text);
  }

  private lend(view: ArrayBufferView): Pointer {
    const pointer = this.copyIn(view);
    this.lent.push(pointer);
    return pointer;
  }

  /** With a NUL after it. */
  private copyIn({ buffer, byteOffset, byteLength }: ArrayBufferView): Pointer {
    const pointer = allocated(this.exports.malloc(byteLength + 1));
    const copy = this.bytes(pointer);
    copy.set(new Uint8Array(buffer, byteOffset, byteLength));
    copy[byteLength] = 0;
    return pointer;
  }

  // A view lasts only until the memory grows.
  private bytes(pointer: Pointer, size?: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, pointer, size);
  }

  private string(pointer: Pointer): string {
    return decoder.decode(this.bytes(pointer, this.bytes(pointer).indexOf(0)));
  }

  /** Into the core's memory, once. */
  unpack(name: string): { pointer: Pointer; size: number } {
    let asset = this.unpacked.get(name);
    if (asset === undefined) {
      const bytes = unpack(this.assets(name));
      asset = { pointer: this.copyIn(bytes), size: bytes.length };
      this.unpacked.set(name, asset);
    }
    return asset;
  }

  private imports(): Imports {
    const { host } = this;
    return {
      page_millis: () => performance.now(),
      page_send: (event, json) => host?.onEvent(this.string(event), this.take(json)),
      page_refuse: (message) => {
        throw new Refusal(this.string(message));
      },
      page_wants_stop: () => false,
      page_asset: (name, sizeOut) => {
        const { pointer, size } = this.unpack(this.string(name));
        new DataView(this.exports.memory.buffer).setUint32(sizeOut, size, true);
        return pointer;
      },
      page_open_table: (name) => host?.openTable(this.string(name)) ?? -1,
      page_read_table: (file, offset, to, size) => {
        const bytes = host?.readTable(file, offset, size);
        if (bytes?.length !== size) return false;
        this.bytes(to).set(bytes);
        return true;
      },
      page_kept_line: (key, to, room) => {
        const line = this.keptLine(this.string(key));
        if (line === undefined) return -1;
        const { written } = encoder.encodeInto(line ?? "", this.bytes(to, room - 1));
        this.bytes(to)[written] = 0;
        return written;
      },
      page_crc32: (soFar, from, size) => CRC32.buf(this.bytes(from, size), soFar),
      page_inflate: (from, size, to, room) => inflate(this.bytes(from, size), this.bytes(to, room)),
    };
  }
}
