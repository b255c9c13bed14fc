// A Parquet file is one table, read a row group at a time.
import {
  type AsyncBuffer,
  type Compressors,
  type DecodedArray,
  type FileMetaData,
  parquetMetadataAsync,
  parquetRead,
  parquetSchema,
  type RowGroup,
  type SchemaTree,
} from "hyparquet";
import { snappyUncompressor } from "hysnappy";
import { ungzip } from "pako";
import { ZSTDDecoder } from "zstddec";
import { EerlabError } from "../../base/problem.js";
import type { Member } from "../members.js";
import { type Chunks, type OnRead, refusal, unheard } from "../source.js";
import { headingLine, NOT_A_CELL } from "./cells.js";
import { Cursor } from "./cursor.js";
import { LIMITS, type Sliceable } from "./limits.js";
import { bytesOf, MOST_NUMBER_COLUMNS, npyHeader, structuredType } from "./npy.js";
import { RecordTable } from "./records.js";
import { Fields, type Value } from "./value.js";

const CHUNK_CELLS = 65_536;
/** Longer binary values are pictures or sound. */
const LONGEST_NAME = 512;

const zstd = new ZSTDDecoder();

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
    for (let row = 0; row < length; row++) numbers[start + row * stride] = Number(page[row] ?? NaN);
  }
}

/** pandas stores its index last. It goes first, as in its CSV. */
function inPandasOrder(columns: SchemaTree[], metadata: FileMetaData): SchemaTree[] {
  const pandas = metadata.key_value_metadata?.find(({ key }) => key === "pandas")?.value ?? "";
  const index = /"index_columns": *\[("[^\]]*)\]/u.exec(pandas)?.[1] ?? "";
  const isIndex = ({ element }: SchemaTree) => Number(index.includes(JSON.stringify(element.name)));
  return columns.toSorted((a, b) => isIndex(b) - isIndex(a));
}

const headingOf = (name: string) => (name === "__index_level_0__" ? "" : name);

/** The library cannot tell a damaged file from one that it does not understand, so the message gives its words. */
async function byLibrary<Result>(file: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof EerlabError
      ? error
      : refusal(file, "badParquet", error instanceof Error ? error.message : String(error));
  }
}

const bufferOf = (size: number, ranges: Pick<Sliceable, "bytes">): AsyncBuffer => ({
  byteLength: size,
  slice: async (start, end = size) => (await ranges.bytes(start, end)).buffer,
});

interface Page {
  column: number;
  /** In its row group. */
  firstRow: number;
  values: DecodedArray;
}

class ParquetTable {
  readonly #names: string[];
  readonly #compressors: Compressors = {
    SNAPPY: snappyUncompressor(),
    GZIP: (packed) => ungzip(packed),
    ZSTD: (packed, length) => zstd.decode(packed, length),
  };

  constructor(
    private readonly name: string,
    private readonly source: Sliceable,
    private readonly metadata: FileMetaData,
    private readonly columns: SchemaTree[],
  ) {
    this.#names = columns.map(({ element }) => element.name);
    const rows = metadata.row_groups.reduce((sum, group) => sum + Number(group.num_rows), 0);
    if (rows !== Number(metadata.num_rows)) throw refusal(name, "badParquet", "row counts differ");
    if (rows === 0 || columns.length === 0) throw refusal(name, "noRows");
    if (rows > LIMITS.rows) throw refusal(name, "tooManyScores", LIMITS.rows);
    for (const group of metadata.row_groups) {
      const values = group.columns.reduce(
        (sum, { meta_data }) => sum + Number(meta_data?.num_values ?? 0),
        0,
      );
      const bytes = Math.max(
        Number(group.total_byte_size),
        8 * values,
        8 * Number(group.num_rows) * columns.length,
      );
      if (bytes > LIMITS.heldBytes) throw refusal(name, "rowGroupTooLarge", LIMITS.heldBytes);
      for (const { meta_data: { codec } = { codec: "UNCOMPRESSED" as const } } of group.columns)
        if (codec !== "UNCOMPRESSED" && !this.#compressors[codec]) throw refusal(name, "parquetCodec", codec);
    }
  }

  /** Whether a double holds every value of the column exactly. */
  #isNumbers({ element, children }: SchemaTree): boolean {
    const { type = "", logical_type, converted_type = "INT", name, repetition_type } = element;
    if (children.length > 0 || repetition_type === "REPEATED") return false;
    if ((logical_type && logical_type.type !== "INTEGER") || !/^U?INT(_|$)/u.test(converted_type))
      return false;
    if (type !== "INT64") return ["DOUBLE", "FLOAT", "INT32", "BOOLEAN"].includes(type);
    return this.metadata.row_groups.every(({ columns }) => {
      const { min_value, max_value } =
        columns.find(({ meta_data }) => meta_data?.path_in_schema[0] === name)?.meta_data?.statistics ?? {};
      return Number.isSafeInteger(Number(min_value)) && Number.isSafeInteger(Number(max_value));
    });
  }

  async #pagesOf(group: RowGroup, names: string[], file: AsyncBuffer): Promise<Page[]> {
    const places = new Map(this.#names.map((name, column) => [name, column]));
    const pages: Page[] = [];
    await byLibrary(this.name, () =>
      parquetRead({
        file,
        // Planning looks at every row group that it is shown.
        metadata: { ...this.metadata, row_groups: [group], num_rows: group.num_rows },
        columns: names,
        compressors: this.#compressors,
        utf8: false,
        onChunk: ({ columnName, columnData, rowStart: firstRow }) =>
          pages.push({ column: places.get(columnName) ?? 0, firstRow, values: columnData }),
      }),
    );
    return pages;
  }

  async *#groups(names: string[], onRead: OnRead): AsyncGenerator<{ rows: number; pages: Page[] }> {
    const { source, metadata } = this;
    const cursor = new Cursor(source);
    let rowStart = 0;
    try {
      for (const group of metadata.row_groups) {
        const rows = Number(group.num_rows);
        if (rows === 0) continue;
        const pages = await this.#pagesOf(group, names, bufferOf(source.size, cursor));
        const isWhole = pages.reduce((sum, { values }) => sum + values.length, 0) === rows * names.length;
        if (!isWhole || pages.some(({ firstRow, values }) => firstRow + values.length > rows))
          throw refusal(this.name, "badParquet", `values are missing after row ${rowStart}`);
        rowStart += rows;
        onRead((source.size * rows) / Number(metadata.num_rows));
        yield { rows, pages };
      }
    } finally {
      await cursor.close();
    }
  }

  async *#asNumbers(onRead: OnRead): Chunks {
    const width = this.columns.length;
    // As decimals with no fraction, a dictionary's integers become numbers once, and not a BigInt for each row.
    this.metadata.row_groups[0]?.columns.forEach(({ meta_data }) => {
      if (meta_data?.type !== "INT64" || !meta_data.encodings.some((name) => name.endsWith("DICTIONARY")))
        return;
      const element = this.metadata.schema.find(({ name }) => name === meta_data.path_in_schema[0]);
      if (element) Object.assign(element, { converted_type: "DECIMAL", scale: 0 });
    });
    yield npyHeader(structuredType(this.#names.map(headingOf)), [Number(this.metadata.num_rows)]);
    let numbers = new Float64Array();
    for await (const { rows, pages } of this.#groups(this.#names, onRead)) {
      if (numbers.length !== rows * width) numbers = new Float64Array(rows * width);
      for (const { column, firstRow, values } of pages)
        spread(values, numbers, firstRow * width + column, width);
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
          for (let row = Math.max(from, firstRow); row < Math.min(to, firstRow + values.length); row++)
            (records[row - from] ?? [])[column] = valueOf(values[row - firstRow]);
        }
        yield records.map((values) => new Fields(keys, values));
      }
    }
  }

  async content(): Promise<Pick<Member, "form" | "read">> {
    if (this.columns.length <= MOST_NUMBER_COLUMNS && this.columns.every((column) => this.#isNumbers(column)))
      return { form: "stored", read: (onRead) => this.#asNumbers(onRead) };

    const table = new RecordTable(this.name);
    table.note(new Fields(this.#names.map(headingOf), []));
    // The schema does not say how long a list is.
    const nested = this.columns.filter(
      ({ children, element }) =>
        children.length > 0 || element.repetition_type === "REPEATED" || element.converted_type === "JSON",
    );
    if (nested.length > 0) {
      for await (const records of this.#records(
        nested.map(({ element }) => element.name),
        unheard,
      ))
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

export async function parquetMember(source: Sliceable): Promise<Member> {
  const { name, size } = source;
  const metadata = await byLibrary(name, () => parquetMetadataAsync(bufferOf(size, source)));
  await zstd.init();
  const columns = inPandasOrder((await byLibrary(name, () => parquetSchema(metadata))).children, metadata);
  return {
    name,
    size,
    isOptional: false,
    ...(await new ParquetTable(name, source, metadata, columns).content()),
  };
}
