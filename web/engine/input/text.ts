// From text as it is stored to the UTF-8 that the core reads.
import { choose, EerlabError } from "../base/problem.js";
import { type Chunks, type OnRead, type Source, unheard } from "./source.js";

export function decoderFor(encoding = "utf-8", fatal = true): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal });
  } catch {
    throw new EerlabError({ code: "badOption", args: ["encoding", encoding] });
  }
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

async function lineOfFirstBadByte(source: Source, encoding: string): Promise<number> {
  const lenient = decoderFor(encoding, false);
  let line = 1;
  for await (const chunk of source.read(unheard)) {
    const [before = "", after] = lenient.decode(chunk, { stream: true }).split("\ufffd", 2);
    line += before.split("\n").length - 1;
    if (after !== undefined) break;
  }
  return line;
}

/** With no chunk, checks that the text did not end inside a character. */
async function decoded(source: Source, decoder: TextDecoder, chunk?: Uint8Array): Promise<string> {
  try {
    return decoder.decode(chunk, { stream: chunk !== undefined });
  } catch {
    const others = ["utf-8", "gbk", "utf-16le", "windows-1252"].filter((name) => name !== decoder.encoding);
    throw new EerlabError({
      code: "wrongEncoding",
      file: source.name,
      line: await lineOfFirstBadByte(source, decoder.encoding),
      args: [decoder.encoding.toUpperCase()],
      choices: others.map((name) => choose("encoding", name)),
    });
  }
}

export async function* textOf(
  source: Source,
  encoding: string | undefined,
  onRead: OnRead,
): AsyncGenerator<string> {
  const decoder = decoderFor(encoding);
  for await (const chunk of source.read(onRead)) yield await decoded(source, decoder, chunk);
  await decoded(source, decoder);
}

export async function* utf8Of(source: Source, encoding: string | undefined, onRead: OnRead): Chunks {
  const decoder = decoderFor(encoding);
  if (decoder.encoding !== "utf-8") {
    const encoder = new TextEncoder();
    for await (const text of textOf(source, encoding, onRead)) yield encoder.encode(text);
    return;
  }
  for await (const chunk of source.read(onRead)) {
    // UTF-8 is only checked. Of plain ASCII, one byte is enough to end any character left open.
    await decoded(source, decoder, isAscii(chunk) ? chunk.subarray(0, 1) : chunk);
    yield chunk;
  }
  await decoded(source, decoder);
}
