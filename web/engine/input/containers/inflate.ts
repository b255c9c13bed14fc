// Browsers' own `DecompressionStream` refuses gzip members joined end to end, which bgzip and `cat` write.
import {
  Z_BUF_ERROR,
  Z_NO_FLUSH,
  Z_OK,
  Z_STREAM_END,
  zlibInflate,
  zlibInflateInit2,
  zlibInflateReset,
  ZStream,
} from "pako";
import { type Chunks, type OnRead, refusal, type Source, unheard } from "../source.js";
import { LIMITS } from "./limits.js";

const GZIP_OR_ZLIB = 32 + 15;
const FIRST_CHUNK_BYTES = 16 * 1024;
const CHUNK_BYTES = 512 * 1024;

/** Unpacks gzip or zlib streams, one after another, and checks each one's checksum. */
export async function* inflated(
  packed: Chunks | Uint8Array[],
  damaged: () => Error,
  onRead: OnRead = unheard,
): Chunks {
  const stream = new ZStream();
  zlibInflateInit2(stream, GZIP_OR_ZLIB);
  stream.output = new Uint8Array(FIRST_CHUNK_BYTES);
  stream.avail_out = stream.output.length;
  let isBetweenStreams = false;
  for await (const input of packed) {
    Object.assign(stream, { input, next_in: 0, avail_in: input.length });
    while (stream.avail_in > 0) {
      const before = stream.avail_in;
      if (isBetweenStreams && input[stream.next_in] === 0) {
        // Padding, as from a tape archive.
        stream.next_in++;
        stream.avail_in--;
        continue;
      }
      const status = zlibInflate(stream, Z_NO_FLUSH);
      if (status !== Z_OK && status !== Z_BUF_ERROR && status !== Z_STREAM_END) throw damaged();
      isBetweenStreams = status === Z_STREAM_END;
      if (isBetweenStreams) zlibInflateReset(stream);
      onRead(before - stream.avail_in);
      if (stream.avail_out > 0) continue;
      yield stream.output;
      const size = Math.min(4 * stream.output.length, CHUNK_BYTES);
      Object.assign(stream, { output: new Uint8Array(size), next_out: 0, avail_out: size });
    }
  }
  if (!isBetweenStreams) throw damaged();
  if (stream.next_out > 0) yield stream.output.subarray(0, stream.next_out);
}

/** Any bytes as a Deflate stream that packs nothing. */
export async function* asDeflate(chunks: Chunks | Uint8Array[]): Chunks {
  const blockHeader = (isLast: number, length: number) =>
    Uint8Array.of(isLast, length, length >> 8, ~length, ~length >> 8);
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += 0xffff) {
      const block = chunk.subarray(at, at + 0xffff);
      yield* [blockHeader(0, block.length), block];
    }
  }
  yield blockHeader(1, 0);
}

/** A Deflate stream that is wrapped as gzip has its CRC-32 checked when it is unpacked. */
export async function* asGzip(deflated: Chunks, crc: number, size: number): Chunks {
  yield Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0);
  yield* deflated;
  yield new Uint8Array(Uint32Array.of(crc, size).buffer);
}

export async function checkCrc(bytes: Uint8Array, crc: number, damaged: () => Error): Promise<void> {
  const chunks = inflated(asGzip(asDeflate([bytes]), crc, bytes.length), damaged);
  while (!(await chunks.next()).done);
}

/** A gzip file does not state its size, so that is judged from how far this much of it has expanded. */
const SAMPLE_BYTES = 32 * 2 ** 20;

export function gunzipped(source: Source): Source {
  const { name, size } = source;
  return {
    name,
    size,
    async *read(onRead) {
      let packed = 0;
      let unpacked = 0;
      const count = (bytes: number) => {
        packed += bytes;
      };
      for await (const chunk of inflated(source.read(onRead), () => refusal(name, "badGzip"), count)) {
        unpacked += chunk.length;
        if (unpacked > SAMPLE_BYTES && unpacked * Math.max(1, size / packed) > LIMITS.unpackedBytes)
          throw refusal(name, "gzipTooLarge", LIMITS.unpackedBytes);
        yield chunk;
      }
    },
  };
}
