import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { Readable } from "node:stream";
import { blob } from "node:stream/consumers";
import type { Input } from "../engine/input/input.js";
import { EerlabError } from "../engine/problem.js";

type Bytes = ReturnType<Input["stream"]>;

/** A file may be read more than once and a pipe cannot be, so a pipe is held in memory. */
async function held(name: string, source: Readable): Promise<Input> {
  const bytes = await blob(source);
  return { name, size: bytes.size, stream: () => bytes.stream() as Bytes };
}

export async function inputAt(path: string): Promise<Input> {
  if (path === "-") return held("stdin", process.stdin);
  const info = await stat(path).catch(() => undefined);
  if (!info || info.isDirectory())
    throw new EerlabError({ code: info ? "unreadable" : "notFound", file: path });
  if (!info.isFile()) return held(path, createReadStream(path));
  const strategy = { highWaterMark: 2 };
  return {
    name: path,
    size: info.size,
    stream: () => Readable.toWeb(createReadStream(path, { highWaterMark: 2 ** 20 }), { strategy }) as Bytes,
  };
}
