// Bytes that can be read again and again: a file, or something packed inside one.
import { EerlabError, type ProblemCode } from "../base/problem.js";
import type { Input } from "./input.js";

export type OnRead = (bytes: number) => void;
export type Chunks = AsyncGenerator<Uint8Array>;

export interface Source {
  name: string;
  /** As stored. `onRead` hears how much of it each step took. */
  size: number;
  read(onRead: OnRead): Chunks;
  /** Only where a part can be reached without reading up to it. */
  range?: Range;
}

export type Range = (start: number, end: number) => Chunks;

export const unheard: OnRead = () => undefined;

export function refusal(file: string, code: ProblemCode, ...args: (string | number)[]): EerlabError {
  return new EerlabError({ code, file, args: args.map(String) });
}

/** Safari cannot iterate a stream. */
async function* chunksOf(name: string, stream: ReadableStream<Uint8Array>): Chunks {
  const reader = stream.getReader();
  const next = () =>
    reader.read().catch((error: unknown) => {
      throw error instanceof EerlabError ? error : refusal(name, "unreadable");
    });
  try {
    for (let step = await next(); !step.done; step = await next()) yield step.value;
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

export async function* counted(chunks: Chunks, onRead: OnRead): Chunks {
  for await (const chunk of chunks) {
    onRead(chunk.length);
    yield chunk;
  }
}

export function sourceOf(input: Input): Source {
  const { name, size } = input;
  const slice = input.slice?.bind(input);
  return {
    name,
    size,
    read: (onRead) => counted(chunksOf(name, input.stream()), onRead),
    range: slice && ((start, end) => chunksOf(name, slice(start, end).stream())),
  };
}

export function joined(pieces: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const all = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    all.set(piece, at);
    at += piece.length;
  }
  return all;
}

/** The first `most` bytes, or all that there are. */
export async function collected(chunks: Chunks, most = Infinity): Promise<Uint8Array<ArrayBuffer>> {
  const pieces: Uint8Array[] = [];
  let wanted = most;
  for await (const chunk of chunks) {
    pieces.push(chunk.subarray(0, wanted));
    wanted -= chunk.length;
    if (wanted <= 0) break;
  }
  return joined(pieces);
}

/** The first `most` bytes. A stream of the whole file would read megabytes ahead. */
export function headOf(source: Source, most: number): Promise<Uint8Array<ArrayBuffer>> {
  return collected(source.range?.(0, Math.min(most, source.size)) ?? source.read(unheard), most);
}
