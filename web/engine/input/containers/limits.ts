// `docs/formats.md` states these.
import { collected, joined, type Range, refusal, type Source, unheard } from "../source.js";

const MIB = 2 ** 20;

export const LIMITS = {
  /** What streams out of a gzip or zip file. */
  unpackedBytes: 16 * 1024 * MIB,
  /** What must be in memory at once: a MAT file, a Parquet row group, a container that cannot be sliced. */
  heldBytes: 1024 * MIB,
  workbookBytes: 400 * MIB,
  mergedCells: 25_000_000,
  jsonBytes: 256 * MIB,
  jsonValues: 10_000_000,
  jsonLineBytes: 32 * MIB,
  /** Of a sheet or of records, with their gaps filled in. */
  cells: 400_000_000,
  rows: 150_000_000,
  members: 1000,
  /** Containers inside containers. */
  layers: 4,
  nesting: 64,
};

/** The memory that one file may take. Whatever is packed in it shares this, each kind by its own limit. */
export class Allowance {
  #used = 0;

  /** How much of a kind with this limit still fits. */
  left(limit: number): number {
    return Math.floor((1 - this.#used) * limit);
  }

  spend(file: string, bytes: number, limit: number): void {
    if (bytes > this.left(limit)) throw refusal(file, "tooLarge", limit);
    this.#used += bytes / limit;
  }

  async hold(source: Source, limit = LIMITS.heldBytes): Promise<Uint8Array<ArrayBuffer>> {
    if (source.size > this.left(limit)) throw refusal(source.name, "tooLarge", limit);
    const bytes = await collected(source.read(unheard), this.left(limit) + 1);
    this.spend(source.name, bytes.length, limit);
    return bytes;
  }

  async sliceable(source: Source): Promise<Sliceable> {
    const { name, size, range } = source;
    if (range) return { name, size, range, bytes: (start, end) => collected(range(start, end)) };
    const held = await this.hold(source);
    return {
      name,
      size: held.length,
      bytes: (start, end) => Promise.resolve(joined([held.subarray(start, end)])),
      // eslint-disable-next-line @typescript-eslint/require-await
      async *range(start, end) {
        for (let at = start; at < Math.min(end, held.length); at += MIB)
          yield held.subarray(at, Math.min(at + MIB, end));
      },
    };
  }
}

export interface Sliceable {
  name: string;
  size: number;
  range: Range;
  bytes(start: number, end: number): Promise<Uint8Array<ArrayBuffer>>;
}
