// A Parquet table, in one file or in parts, as the rows that the core reads.
import type { DecodedArray } from "hyparquet";
import type { Member } from "../members.js";
import { type Chunks, type OnRead, refusal, unheard } from "../source.js";
import { headingLine, NOT_A_CELL } from "./cells.js";
import { LIMITS, type Sliceable } from "./limits.js";
import { bytesOf, EMPTY_CELL, MOST_NUMBER_COLUMNS, npyHeader, structuredType } from "./npy.js";
import { decompressors, type Group, ParquetFile } from "./parquet-file.js";
import { RecordTable } from "./records.js";
import { Fields, type Value } from "./value.js";

const CHUNK_CELLS = 65_536;
/** Longer binary values are pictures or sound. */
const LONGEST_NAME = 512;

function valueOf(decoded: unknown): Value {
  if (typeof decoded === "number" || typeof decoded === "string" || typeof decoded === "boolean")
    return decoded;
  if (typeof decoded === "bigint") return String(decoded);
  if (typeof decoded !== "object" || decoded === null) return null;
  if (decoded instanceof Date) return decoded.toJSON();
  if (decoded instanceof Uint8Array)
    return decoded.length > LONGEST_NAME ? NOT_A_CELL : new TextDecoder().decode(decoded);
  if (Array.isArray(decoded) || ArrayBuffer.isView(decoded))
    return Array.from(decoded as ArrayLike<unknown>, valueOf);
  return new Fields(Object.keys(decoded), Object.values(decoded).map(valueOf));
}

/** Puts a page's numbers in every `stride`th place. There is a loop for each kind of array, so that each stays fast. */
function spread(page: DecodedArray, numbers: Float64Array, start: number, stride: number): void {
  const { length } = page;
  if (page instanceof Float64Array) {
    for (let row = 0; row < length; row++) numbers[start + row * stride] = page[row] ?? NaN;
  } else if (page instanceof BigInt64Array) {
    const halves = new Int32Array(page.buffer, page.byteOffset, 2 * length);
    for (let row = 0; row < length; row++)
      numbers[start + row * stride] = ((halves[2 * row] ?? 0) >>> 0) + (halves[2 * row + 1] ?? 0) * 2 ** 32;
  } else {
    const bits = new BigUint64Array(numbers.buffer);
    for (let row = 0; row < length; row++) {
      const value: unknown = page[row];
      if (value === null || value === undefined) bits[start + row * stride] = EMPTY_CELL;
      else numbers[start + row * stride] = Number(value);
    }
  }
}

const headingOf = (name: string) => (name === "__index_level_0__" ? "" : name);

class ParquetTable {
  readonly #names: string[];
  readonly #places: Map<string, number>;
  readonly #rows: number;

  constructor(
    private readonly name: string,
    private readonly files: ParquetFile[],
  ) {
    this.#names = files[0]?.names ?? [];
    this.#places = new Map(this.#names.map((column, place) => [column, place]));
    for (const { name: part, names } of files) {
      const own = new Set(names);
      const odd = [...names, ...this.#names].find((column) => own.has(column) !== this.#places.has(column));
      if (odd !== undefined) throw refusal(part, "partsDiffer", files[0]?.name ?? "", odd);
    }
    this.#rows = files.reduce((sum, { rows }) => sum + rows, 0);
    if (this.#rows === 0 || this.#names.length === 0) throw refusal(name, "noRows");
    if (this.#rows > LIMITS.rows) throw refusal(name, "tooManyScores", LIMITS.rows);
  }

  async *#groups(names: string[], onRead: OnRead): AsyncGenerator<Group> {
    for (const file of this.files) yield* file.groups(names, onRead);
  }

  async *#asNumbers(onRead: OnRead): Chunks {
    const width = this.#names.length;
    for (const file of this.files) file.readIntegersAsDoubles();
    yield npyHeader(structuredType(this.#names.map(headingOf)), [this.#rows]);
    let numbers = new Float64Array();
    for await (const { rows, pages } of this.#groups(this.#names, onRead)) {
      if (numbers.length !== rows * width) numbers = new Float64Array(rows * width);
      for (const { column, firstRow, values } of pages)
        spread(values, numbers, firstRow * width + (this.#places.get(column) ?? 0), width);
      yield bytesOf(numbers);
    }
  }

  /** Some at a time. Columns that are not named stay empty. */
  async *#records(names: string[], onRead: OnRead): AsyncGenerator<Fields[]> {
    const keys = this.#names.map(headingOf);
    const step = Math.ceil(CHUNK_CELLS / keys.length);
    for await (const { rows, pages } of this.#groups(names, onRead)) {
      for (let from = 0; from < rows; from += step) {
        const to = Math.min(rows, from + step);
        const records = Array.from({ length: to - from }, () => new Array<Value>(keys.length).fill(null));
        for (const { column, firstRow, values } of pages) {
          const place = this.#places.get(column) ?? 0;
          for (let row = Math.max(from, firstRow); row < Math.min(to, firstRow + values.length); row++)
            (records[row - from] ?? [])[place] = valueOf(values[row - firstRow]);
        }
        yield records.map((values) => new Fields(keys, values));
      }
    }
  }

  async content(): Promise<Pick<Member, "form" | "read">> {
    if (this.#names.length <= MOST_NUMBER_COLUMNS && this.files.every((file) => file.isAllNumbers()))
      return { form: "stored", read: (onRead) => this.#asNumbers(onRead) };

    const table = new RecordTable(this.name);
    table.note(new Fields(this.#names.map(headingOf), []));
    // The schema does not say how long a list is.
    const nested = [...new Set(this.files.flatMap((file) => file.nestedNames()))];
    if (nested.length > 0) {
      for await (const records of this.#records(nested, unheard))
        for (const record of records) table.note(record);
    }
    const headings = table.headings();
    const batches = (onRead: OnRead) => this.#records(this.#names, onRead);
    return {
      form: "table",
      async *read(onRead) {
        const encoder = new TextEncoder();
        yield encoder.encode(headingLine(headings));
        for await (const records of batches(onRead))
          yield encoder.encode(records.map((record) => table.lineOf(record)).join(""));
      },
    };
  }
}

/** It has the name of its first part, by which options know it. */
export async function parquetMember(name: string, parts: Sliceable[]): Promise<Member> {
  const compressors = await decompressors();
  const files: ParquetFile[] = [];
  for (const part of parts) files.push(await ParquetFile.open(part, compressors));
  const size = parts.reduce((sum, part) => sum + part.size, 0);
  const remarks = {
    ...(parts.length > 1 && { parts: parts.length }),
    ...(files.some((file) => file.hasFloat32()) && { hasFloat32: true }),
  };
  return { name, size, isOptional: false, remarks, ...(await new ParquetTable(name, files).content()) };
}
