// From a file as it is stored to the bytes that the core reads: UTF-8 text, or a .npy array.
import type { Choices } from "./members.js";
import type { Input } from "./input.js";
import { choose, EerlabError } from "../problem.js";

/** One sheet of a workbook as text. The host supplies it, so that its code loads only when needed. */
export type ReadSheet = (input: Input, wanted: string[]) => Promise<string>;

const MOST_UNPACKED_BYTES = 16 * 2 ** 30;

const SIGNATURE_BYTES = 12;
const SIGNATURES = {
  gzip: /^\u001f\u008b/u, // eslint-disable-line no-control-regex
  zip: /^PK\u0003\u0004/u, // eslint-disable-line no-control-regex
  npy: /^\u0093NUMPY/u,
  picture: /^(\u0089PNG|\u00ff\u00d8\u00ff|GIF8[79]a|RIFF....WEBP)/su,
  pdf: /^%PDF-/u,
  xls: /^\u00d0\u00cf\u0011\u00e0/u, // eslint-disable-line no-control-regex
};

function kindOf(start: Uint8Array): string | undefined {
  const text = String.fromCharCode(...start.subarray(0, SIGNATURE_BYTES));
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(text))?.[0];
}

/** Several times faster than decoding, which would take a sixth of the time on a large file. */
function isAscii(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let bits = 0;
  let at = 0;
  for (; at + 16 <= bytes.length; at += 16) {
    bits |=
      view.getInt32(at, true) |
      view.getInt32(at + 4, true) |
      view.getInt32(at + 8, true) |
      view.getInt32(at + 12, true);
  }
  for (; at < bytes.length; at++) bits |= view.getUint8(at);
  return (bits & 0x80808080) === 0;
}

function joined(first: Uint8Array, second: Uint8Array): Uint8Array {
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

/** The first chunk is long enough to show the file's kind. (Safari cannot iterate a stream.) */
async function* chunksOf(
  stream: ReadableStream<Uint8Array>,
  failure: (error: unknown) => Error,
): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  try {
    let start: Uint8Array | undefined = new Uint8Array();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      const chunk: Uint8Array = start?.length ? joined(start, next.value) : next.value;
      start = start && chunk.length < SIGNATURE_BYTES ? chunk : undefined;
      if (!start) yield chunk;
    }
    if (start?.length) yield start;
  } catch (error) {
    throw failure(error);
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

/** The bytes of a file, out of gzip or a workbook. `onRead` hears how many stored bytes each step took. */
export class FileBytes {
  readonly #input: Input;
  readonly #options: Choices;
  #unpack: Promise<(onRead: (bytes: number) => void) => AsyncGenerator<Uint8Array>> | undefined;
  #encoding: string;

  constructor(
    input: Input,
    options: Choices,
    private readonly readSheet: ReadSheet,
  ) {
    this.#input = input;
    this.#options = options;
    this.#encoding = options.encodingOf(input.name) ?? "utf-8";
  }

  get size(): number {
    return this.#input.size;
  }

  async *read(onRead: (bytes: number) => void): AsyncGenerator<Uint8Array> {
    const unpacked = await (this.#unpack ??= this.#chooseUnpacking());
    const decoder = this.#decoder();
    const encoder = new TextEncoder();
    let size = 0;
    let isArray = false;
    for await (const chunk of unpacked(onRead)) {
      if (size === 0) isArray = this.#checkKind(kindOf(chunk));
      size += chunk.length;
      if (size > MOST_UNPACKED_BYTES) throw this.#error("tooLarge", String(MOST_UNPACKED_BYTES));
      const isUtf8 = decoder.encoding === "utf-8";
      // UTF-8 is only checked. Of plain ASCII, one byte is enough to end any character left open.
      const text = isArray
        ? ""
        : await this.#decode(decoder, isUtf8 && isAscii(chunk) ? chunk.subarray(0, 1) : chunk);
      yield isArray || isUtf8 ? chunk : encoder.encode(text);
    }
    await this.#decode(decoder);
  }

  #error(code: EerlabError["problem"]["code"], ...args: string[]): EerlabError {
    return new EerlabError({ code, file: this.#input.name, args });
  }

  #checkKind(kind: string | undefined): boolean {
    if (kind && kind !== "npy") throw this.#error("notScores", kind);
    return kind === "npy";
  }

  #decoder(): TextDecoder {
    try {
      return new TextDecoder(this.#encoding, { fatal: true });
    } catch {
      throw new EerlabError({ code: "badOption", args: ["encoding", this.#encoding] });
    }
  }

  async #decode(decoder: TextDecoder, chunk?: Uint8Array): Promise<string> {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      const others = ["utf-8", "gbk", "utf-16le"].filter((name) => name !== decoder.encoding);
      throw new EerlabError({
        code: "wrongEncoding",
        file: this.#input.name,
        line: await this.#lineOfFirstBadByte(),
        args: [decoder.encoding.toUpperCase()],
        choices: others.map((name) => choose("encoding", name)),
      });
    }
  }

  async #lineOfFirstBadByte(): Promise<number> {
    const lenient = new TextDecoder(this.#encoding);
    let line = 1;
    for await (const chunk of (await this.#unpack)?.(() => undefined) ?? []) {
      const [before = "", after] = lenient.decode(chunk, { stream: true }).split("\ufffd", 2);
      line += before.split("\n").length - 1;
      if (after !== undefined) break;
    }
    return line;
  }

  async *#stored(onRead: (bytes: number) => void): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunksOf(this.#input.stream(), () => this.#error("unreadable"))) {
      onRead(chunk.length);
      yield chunk;
    }
  }

  #gunzipped(onRead: (bytes: number) => void): AsyncGenerator<Uint8Array> {
    const counter = new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
      transform(chunk, output) {
        onRead(chunk.length);
        output.enqueue(chunk);
      },
    });
    return chunksOf(
      this.#input.stream().pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")),
      () => this.#error("badGzip"),
    );
  }

  async #chooseUnpacking() {
    let kind: string | undefined;
    for await (const chunk of this.#stored(() => undefined)) {
      kind = kindOf(chunk);
      break;
    }
    if (kind === "gzip") return this.#gunzipped.bind(this);
    if (kind !== "zip") return this.#stored.bind(this);

    const text = new Blob([await this.readSheet(this.#input, this.#options.sheets)]);
    this.#encoding = "utf-8";
    return () => chunksOf(text.stream(), () => this.#error("unreadable"));
  }
}
