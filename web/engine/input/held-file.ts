import type { Input } from "./input.js";
import { collected, sourceOf, unheard } from "./source.js";

const MOST_HELD_BYTES = 32 * 2 ** 20;
const READ_AT_ONCE = 16;

/** A file whose bytes are at hand. Each stream of a `File` costs a browser milliseconds, however short it is. */
export class HeldFile implements Input {
  readonly size: number;

  constructor(
    readonly name: string,
    readonly bytes: Uint8Array<ArrayBuffer>,
  ) {
    this.size = bytes.length;
  }

  stream(): ReadableStream<Uint8Array<ArrayBuffer>> {
    return new ReadableStream({
      start: (controller) => {
        // A reader may hand its chunk to another thread.
        if (this.size > 0) controller.enqueue(this.bytes.slice());
        controller.close();
      },
    });
  }

  slice(start: number, end: number): HeldFile {
    return new HeldFile(this.name, this.bytes.subarray(start, end));
  }
}

/** The same files, with the small ones read ahead. One that cannot be read is left for its reading to report. */
export async function withSmallOnesHeld(files: Input[]): Promise<Input[]> {
  const held = async (file: Input) => {
    if (file.size * files.length > MOST_HELD_BYTES) return file;
    return collected(sourceOf(file).read(unheard)).then(
      (bytes) => new HeldFile(file.name, bytes),
      () => file,
    );
  };
  const all: Input[] = [];
  while (all.length < files.length)
    all.push(...(await Promise.all(files.slice(all.length, all.length + READ_AT_ONCE).map(held))));
  return all;
}
