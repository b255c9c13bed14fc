import type { Chunks } from "../source.js";
import type { Sliceable } from "./limits.js";

/** Reading past this much costs less than opening another stream. */
const LONGEST_SKIP = 2 ** 22;

/** Ranges of a file, from one stream for as long as they come in order. A browser takes milliseconds to open one. */
export class Cursor {
  #chunks: Chunks | undefined;
  /** What the stream has given from `#at` on. */
  #rest: Uint8Array = new Uint8Array();
  #at = Infinity;
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(private readonly source: Sliceable) {}

  /** Shorter than asked, if the file ends first. */
  bytes(start: number, end: number): Promise<Uint8Array<ArrayBuffer>> {
    const turn = this.#lastTurn.then(() => this.#read(start, Math.min(end, this.source.size)));
    this.#lastTurn = turn.catch(() => undefined);
    return turn;
  }

  async close(): Promise<void> {
    await this.#lastTurn;
    await this.#chunks?.return(undefined);
  }

  async #read(start: number, end: number): Promise<Uint8Array<ArrayBuffer>> {
    if (start < this.#at || start > this.#at + LONGEST_SKIP) {
      await this.#chunks?.return(undefined);
      this.#chunks = this.source.range(start, this.source.size);
      [this.#at, this.#rest] = [start, new Uint8Array()];
    }
    const bytes = new Uint8Array(Math.max(0, end - start));
    while (this.#at < end) {
      if (this.#rest.length === 0) {
        const step = await this.#chunks?.next();
        if (!step || step.done) return bytes.slice(0, Math.max(0, this.#at - start));
        this.#rest = step.value;
      }
      const piece = this.#rest.subarray(0, end - this.#at);
      bytes.set(piece.subarray(Math.max(0, start - this.#at)), Math.max(0, this.#at - start));
      this.#rest = this.#rest.subarray(piece.length);
      this.#at += piece.length;
    }
    return bytes;
  }
}
