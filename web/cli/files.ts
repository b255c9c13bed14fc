import { createReadStream, type Stats } from "node:fs";
import { open, stat } from "node:fs/promises";
import type { Readable } from "node:stream";
import { blob } from "node:stream/consumers";
import type { Input } from "../engine/input/input.js";
import { EerlabError } from "../engine/base/problem.js";

type Bytes = ReturnType<Input["stream"]>;

const CHUNK_BYTES = 2 ** 20;

/** A file may be read more than once and a pipe cannot be, so a pipe is held in memory. */
async function held(name: string, source: Readable): Promise<Input> {
  const bytes = await blob(source);
  return { name, size: bytes.size, stream: () => bytes.stream() as Bytes };
}

/** Each chunk is from the file as it first was, so that no two readings disagree. */
function rangeOf(path: string, first: Stats, start: number, end: number): Bytes {
  const opening = open(path);
  const close = async () => (await opening).close();
  let at = start;
  const read = async () => {
    const file = await opening;
    const chunk = new Uint8Array(Math.max(0, Math.min(CHUNK_BYTES, Math.min(end, first.size) - at)));
    const { bytesRead } = await file.read(chunk, 0, chunk.length, at);
    const { size, mtimeMs, ino } = await file.stat();
    if (size !== first.size || mtimeMs !== first.mtimeMs || ino !== first.ino)
      throw new EerlabError({ code: "fileChanged", file: path });
    at += bytesRead;
    return chunk.subarray(0, bytesRead);
  };
  return new ReadableStream(
    {
      async pull(output) {
        let isOver = true;
        try {
          const chunk = await read();
          isOver = chunk.length === 0;
          if (isOver) output.close();
          else output.enqueue(chunk);
        } finally {
          if (isOver) await close();
        }
      },
      cancel: close,
    },
    { highWaterMark: 2 },
  );
}

export async function inputAt(path: string): Promise<Input> {
  if (path === "-") return held("stdin", process.stdin);
  const info = await stat(path).catch(() => undefined);
  if (!info || info.isDirectory())
    throw new EerlabError({ code: info ? "unreadable" : "notFound", file: path });
  if (!info.isFile()) return held(path, createReadStream(path));
  return {
    name: path,
    size: info.size,
    stream: () => rangeOf(path, info, 0, info.size),
    slice: (start, end) => ({ stream: () => rangeOf(path, info, start, end) }),
  };
}
