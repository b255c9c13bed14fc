// The arrays of `numpy.savez`. Vectors of equal length are zipped into one structured array as they stream.
import { bytesAsText } from "../../base/byte-text.js";
import type { Member } from "../members.js";
import { type Chunks, collected, joined, type OnRead, refusal, unheard } from "../source.js";
import { npyHeader, structuredType } from "./npy.js";
import { type Content, membersFrom, type Part, type Vector, vectorParts } from "./parts.js";
import { Unread } from "./value.js";
import { type Block, vectorSetsAmong } from "./vector-sets.js";
import type { Entry } from "./zip.js";

const HEAD_BYTES = 4096;
const CHUNK_BYTES = 256 * 1024;

interface Column extends Vector {
  entry: Entry;
  type: string;
  itemBytes: number;
  headerBytes: number;
}

/** Hands out a stream's bytes in exact amounts. */
class Portions {
  #rest: Uint8Array = new Uint8Array();

  constructor(readonly chunks: Chunks) {}

  /** Fewer only at the end. */
  async take(length: number): Promise<Uint8Array> {
    const pieces = [this.#rest];
    for (let have = this.#rest.length; have < length;) {
      const next = await this.chunks.next();
      if (next.done) break;
      pieces.push(next.value);
      have += next.value.length;
    }
    const all = pieces.length > 1 ? joined(pieces) : this.#rest;
    this.#rest = all.subarray(length);
    return all.subarray(0, length);
  }
}

function spread(
  items: Uint8Array,
  itemBytes: number,
  rows: Uint8Array,
  offset: number,
  rowBytes: number,
): void {
  for (let from = 0, to = offset; from < items.length; to += rowBytes - itemBytes)
    for (const end = from + itemBytes; from < end;) rows[to++] = items[from++] ?? 0;
}

async function* zipped(headings: string[], columns: Column[], onRead: OnRead): Chunks {
  const length = columns[0]?.length ?? 0;
  const rowBytes = columns.reduce((sum, { itemBytes }) => sum + itemBytes, 0);
  const step = Math.ceil(CHUNK_BYTES / rowBytes);
  const streams = columns.map((column) => ({ ...column, bytes: new Portions(column.entry.read(onRead)) }));
  try {
    yield npyHeader(
      structuredType(
        headings,
        columns.map(({ type }) => type),
      ),
      [length],
    );
    for (const { bytes, headerBytes } of streams) await bytes.take(headerBytes);
    for (let done = 0; done < length; done += step) {
      const count = Math.min(step, length - done);
      const rows = new Uint8Array(count * rowBytes);
      let offset = 0;
      for (const { bytes, itemBytes } of streams) {
        spread(await bytes.take(count * itemBytes), itemBytes, rows, offset, rowBytes);
        offset += itemBytes;
      }
      yield rows;
    }
    // A checksum is checked at the end of its entry.
    for (const { bytes } of streams) await bytes.take(1);
  } finally {
    for (const { bytes } of streams) await bytes.chunks.return(undefined);
  }
}

const asStored = (entry: Entry): Content => ({
  form: "stored",
  size: entry.size,
  read: (onRead) => entry.read(onRead),
});

function contentOf(headings: string[] | undefined, columns: Column[]): Content {
  if (!headings && columns[0]) return asStored(columns[0].entry);
  const size = columns.reduce((sum, { entry }) => sum + entry.size, 0);
  return { form: "stored", size, read: (onRead) => zipped(headings ?? [], columns, onRead) };
}

/** What the header of an array says. A structured array has no one `type`. */
async function arrayIn(entry: Entry) {
  const head = bytesAsText(await collected(entry.read(unheard), HEAD_BYTES));
  if (!head.startsWith("\x93NUMPY")) throw refusal(entry.name, "npyDamaged");
  const shape = /'shape': *\(([\d, L]*)\)/u.exec(head)?.[1]?.match(/\d+/gu)?.map(Number) ?? [];
  const [, type = "", kind, digits] = /'descr': *'([<>|=](\w)(\d*)[^']*)'/u.exec(head) ?? [];
  return {
    entry,
    key: entry.path.slice(0, -".npy".length),
    shape,
    sides: shape.filter((side) => side !== 1),
    type,
    itemBytes: Number(digits) * (kind === "U" ? 4 : 1),
    headerBytes: head.indexOf("\n", head.indexOf("'shape'")) + 1,
    byColumn: /'fortran_order': *True/u.test(head),
    isPickled: head.includes("'|O'"),
  };
}

type StoredArray = Awaited<ReturnType<typeof arrayIn>>;

function blockOf({ shape, sides, type }: StoredArray): Block | undefined {
  const [width, rows = 1] = sides.toReversed();
  const isBlock =
    width && rows && sides.length <= 2 && shape.at(-1) === width && /^.[fiu][1248]$/u.test(type);
  return isBlock ? { rows, width, type: type.charAt(1) } : undefined;
}

function asVectorSet({ entry, sides, type, headerBytes, byColumn }: StoredArray): Content {
  return {
    form: "stored",
    size: entry.size,
    async *read(onRead) {
      yield npyHeader(`'${type}'`, [1, ...sides].slice(-2), { byColumn, keepsRows: true });
      let skip = headerBytes;
      for await (const chunk of entry.read(onRead)) {
        yield chunk.subarray(skip);
        skip = Math.max(0, skip - chunk.length);
      }
    },
  };
}

export async function npzMembers(file: string, entries: Entry[]): Promise<Member[]> {
  const arrays: StoredArray[] = [];
  for (const entry of entries) arrays.push(await arrayIn(entry));
  const vectorSets = vectorSetsAmong(arrays.map((array) => [array.key, blockOf(array)]));
  const columns: Column[] = [];
  const others: Part[] = [];
  for (const array of arrays) {
    const { entry, key, shape, sides, type, itemBytes, headerBytes } = array;
    if (type && (shape.length === 0 || sides.includes(0))) continue;

    const unread = (why: Error) => others.push({ path: [key], content: new Unread(why) });
    if (array.isPickled) unread(refusal(`${file}/${key}`, "notScores", "pickledEntry"));
    else if (sides.length > 2) unread(refusal(`${file}/${key}`, "npyUnsupported", shape.join(" × ")));
    else if (type && !/^.([fiu][1248]|b1|[US][1-9]\d*)$/u.test(type))
      unread(refusal(`${file}/${key}`, "npyUnsupported", type));
    else if (vectorSets.has(key)) others.push({ path: [key], content: asVectorSet(array) });
    else if (!type || sides.length === 2) others.push({ path: [key], content: asStored(entry) });
    else {
      const [length = 1] = sides;
      if (headerBytes + length * itemBytes !== entry.size) throw refusal(entry.name, "npyDamaged");
      columns.push({ key, length, entry, type, itemBytes, headerBytes });
    }
  }
  const parts = [...vectorParts([], columns, contentOf), ...others];
  // `savez(file, {…})` pickles the whole dictionary, as one scalar.
  if (parts.length === 0 && entries.length === 1) throw refusal(file, "notScores", "pickledEntry");
  return membersFrom(file, parts);
}
