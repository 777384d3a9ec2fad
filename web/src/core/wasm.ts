// One instance of the C core, and how it is called. web/core/page.h is the other side.
import CRC32 from "crc-32";
import { gunzipSync, unzlibSync } from "fflate";
import type { Exported, Pausing } from "./pausing";
import type { Result, Words } from "./types";

/** The files inside the page, by name: each is gzipped, and in base64. */
export type PackedAssets = (name: string) => string;

/** A string arrives as a pointer to UTF-8, and bytes as a pointer and a size. */
export type Argument = string | number | boolean | Uint8Array;
export type Call = readonly [name: string, ...Argument[]];

/** What only a worker gives. */
export interface Host {
  readonly pausing: Pausing;
  wantsStop(): Promise<boolean>;
  onReport(report: unknown): void;
  onNotice(notice: Words): void;
  openTable(name: string): number;
  readTable(file: number, offset: number, size: number): Uint8Array | null;
}

interface Exports extends WebAssembly.Exports {
  memory: WebAssembly.Memory;
  _initialize: () => void;
  malloc: (size: number) => number;
  free: (pointer: number) => void;
  begin_call: () => void;
  end_call: () => void;
}

const MESSAGE_REPORT = 0;
const WASI_NOT_SUPPORTED = 58;
const encoder = new TextEncoder();

function unpack(packed: string): Uint8Array<ArrayBuffer> {
  const chars = atob(packed);
  const bytes = new Uint8Array(chars.length);
  for (let i = 0; i < chars.length; i++) {
    bytes[i] = chars.charCodeAt(i);
  }
  return gunzipSync(bytes);
}

/** Kept between calls: a new buffer for each block of a table costs more than inflating it. */
let inflated = new Uint8Array();

/** The size of the result, or -1 if it is not in zlib's format or does not fit. */
function inflate(packed: Uint8Array, room: Uint8Array): number {
  if (inflated.length <= room.length) {
    inflated = new Uint8Array(room.length + 1);
  }
  try {
    const bytes = unzlibSync(packed, { out: inflated });
    room.set(bytes);
    return bytes.length;
  } catch {
    return -1;
  }
}

export class Core {
  private exports!: Exports;
  private readonly decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  private readonly unpacked = new Map<string, { pointer: number; size: number }>();
  private readonly lent: number[] = [];
  private written = "";
  private isRefused = false;

  private constructor(
    private readonly assets: PackedAssets,
    private readonly host?: Host,
  ) {}

  static async load(assets: PackedAssets, host?: Host): Promise<Core> {
    const core = new Core(assets, host);
    const code = unpack(assets(host?.pausing.build ?? "core"));
    const { instance } = await WebAssembly.instantiate(code, core.imports());
    core.exports = instance.exports as Exports;
    core.exports._initialize();
    return core;
  }

  /** Makes the calls in order, until one is refused, and gives what the last one wrote. */
  runForText(calls: readonly Call[]): Result<string> {
    let result: Result<string> = { ok: true, value: "" };
    for (const call of calls) {
      if (result.ok) {
        const [exported, numbers] = this.begin(call);
        exported(...numbers);
        result = this.end();
      }
    }
    return result;
  }

  /** The same in a worker, for calls that may pause. */
  async runWithPauses(pausing: Pausing, calls: readonly Call[]): Promise<Result<string>> {
    let result: Result<string> = { ok: true, value: "" };
    for (const call of calls) {
      if (result.ok) {
        await pausing.call(this.exports, ...this.begin(call));
        result = this.end();
      }
    }
    return result;
  }

  /** As `runForText`, read as JSON. To write nothing is to write null. */
  run<T>(calls: readonly Call[]): Result<T> {
    const result = this.runForText(calls);
    return result.ok ? { ok: true, value: JSON.parse(result.value || "null") as T } : result;
  }

  private begin([name, ...values]: Call): [Exported, number[]] {
    const exported = this.exports[name];
    if (typeof exported !== "function") {
      throw new Error(`The core has no function ${name}`);
    }
    const numbers = values.flatMap((value) =>
      typeof value === "string"
        ? this.lend(encoder.encode(`${value.replaceAll("\0", " ")}\0`))
        : typeof value === "object"
          ? [this.lend(value), value.length]
          : Number(value),
    );
    this.isRefused = false;
    this.exports.begin_call();
    return [exported as Exported, numbers];
  }

  private end(): Result<string> {
    this.exports.end_call();
    this.lent.splice(0).forEach((pointer) => this.exports.free(pointer));
    const value = this.takeWritten();
    return this.isRefused ? { ok: false, error: JSON.parse(value) as Words } : { ok: true, value };
  }

  private lend(bytes: Uint8Array): number {
    const pointer = this.copyIn(bytes);
    this.lent.push(pointer);
    return pointer;
  }

  private takeWritten(): string {
    const text = this.written + this.decoder.decode();
    this.written = "";
    return text;
  }

  // A view lasts only until the memory grows.
  private bytes(pointer: number, size?: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, pointer, size);
  }

  private words(pointer: number, count: number): Uint32Array {
    return new Uint32Array(this.exports.memory.buffer, pointer, count);
  }

  private string(pointer: number): string {
    return new TextDecoder().decode(this.bytes(pointer, this.bytes(pointer).indexOf(0)));
  }

  private copyIn(bytes: Uint8Array): number {
    const pointer = this.exports.malloc(bytes.length + 1);
    if (pointer === 0) {
      throw new RangeError("There is not enough memory");
    }
    this.bytes(pointer).set(bytes);
    return pointer;
  }

  /** Into the core's memory, once. */
  unpack(name: string): { pointer: number; size: number } {
    let asset = this.unpacked.get(name);
    if (asset === undefined) {
      const bytes = unpack(this.assets(name));
      asset = { pointer: this.copyIn(bytes), size: bytes.length };
      this.unpacked.set(name, asset);
    }
    return asset;
  }

  private asset(name: string, sizePointer: number): number {
    const { pointer, size } = this.unpack(name);
    this.words(sizePointer, 1)[0] = size;
    return pointer;
  }

  private write(pieces: number, count: number, sizePointer: number): number {
    let total = 0;
    for (let i = 0; i < count; i++) {
      const [pointer = 0, size = 0] = this.words(pieces + 8 * i, 2);
      this.written += this.decoder.decode(this.bytes(pointer, size), { stream: true });
      total += size;
    }
    this.words(sizePointer, 1)[0] = total;
    return 0;
  }

  private imports(): WebAssembly.Imports {
    const { host } = this;
    return {
      page: {
        millis: () => performance.now(),
        asset: (name: number, size: number) => this.asset(this.string(name), size),
        crc32: (soFar: number, from: number, size: number) =>
          CRC32.buf(this.bytes(from, size), soFar),
        inflate: (from: number, size: number, to: number, room: number) =>
          inflate(this.bytes(from, size), this.bytes(to, room)),
        refuse: () => {
          this.takeWritten();
          this.isRefused = true;
        },
        send: (kind: number) => {
          const message: unknown = JSON.parse(this.takeWritten());
          if (kind === MESSAGE_REPORT) {
            host?.onReport(message);
          } else {
            host?.onNotice(message as Words);
          }
        },
        wants_stop: host?.pausing.importOf(() => host.wantsStop()) ?? (() => false),
        open_table: (name: number) => host?.openTable(this.string(name)) ?? -1,
        read_table: (file: number, offset: number, to: number, size: number) => {
          const bytes = host?.readTable(file, offset >>> 0, size);
          if (bytes?.length !== size) {
            return false;
          }
          this.bytes(to).set(bytes);
          return true;
        },
      },
      env: { emscripten_notify_memory_growth: () => undefined },
      wasi_snapshot_preview1: {
        fd_write: (_: number, pieces: number, count: number, size: number) =>
          this.write(pieces, count, size),
        environ_sizes_get: () => WASI_NOT_SUPPORTED,
        environ_get: () => WASI_NOT_SUPPORTED,
      },
    };
  }
}

/** For a call that is refused only through a fault of ours. */
export function valueOf<T>(result: Result<T>): T {
  if (!result.ok) {
    throw new Error(result.error.en);
  }
  return result.value;
}
