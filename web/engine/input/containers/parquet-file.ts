// One Parquet file, as the values of its columns, a row group at a time.
import {
  type AsyncBuffer,
  type Compressors,
  type DecodedArray,
  type FileMetaData,
  parquetMetadataAsync,
  parquetRead,
  parquetSchema,
  type RowGroup,
  type SchemaElement,
  type SchemaTree,
} from "hyparquet";
import { snappyUncompressor } from "hysnappy";
import { ungzip } from "pako";
import { ZSTDDecoder } from "zstddec";
import { EerlabError } from "../../base/problem.js";
import { type OnRead, refusal } from "../source.js";
import { Cursor } from "./cursor.js";
import { LIMITS, type Sliceable } from "./limits.js";
import { checking } from "./parquet-checksums.js";

const zstd = new ZSTDDecoder();

export async function decompressors(): Promise<Compressors> {
  await zstd.init();
  return {
    SNAPPY: snappyUncompressor(),
    GZIP: (packed) => ungzip(packed),
    ZSTD: (packed, length) => zstd.decode(packed, length),
  };
}

export interface Page {
  column: string;
  /** In its row group. */
  firstRow: number;
  values: DecodedArray;
}

export interface Group {
  rows: number;
  pages: Page[];
}

/** pandas stores its index last. It goes first, as in its CSV. */
function inPandasOrder(columns: SchemaTree[], metadata: FileMetaData): SchemaTree[] {
  const pandas = metadata.key_value_metadata?.find(({ key }) => key === "pandas")?.value ?? "";
  const index = /"index_columns": *\[("[^\]]*)\]/u.exec(pandas)?.[1] ?? "";
  const isIndex = ({ element }: SchemaTree) => Number(index.includes(JSON.stringify(element.name)));
  return columns.toSorted((a, b) => isIndex(b) - isIndex(a));
}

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

/** As databases export their ids. The library would round them to doubles. */
const isLongWholeDecimal = ({ converted_type, scale, precision = 0 }: SchemaElement) =>
  converted_type === "DECIMAL" && !scale && precision > 15;

/** A decimal is stored as an integer, or as the bytes of one, high byte first. */
function wholeNumberIn(stored: unknown): unknown {
  if (!(stored instanceof Uint8Array)) return stored;
  return BigInt.asIntN(
    8 * stored.length,
    stored.reduce((number, byte) => (number << 8n) | BigInt(byte), 0n),
  );
}

export class ParquetFile {
  readonly name: string;
  readonly names: string[];
  readonly rows: number;
  readonly #longDecimals = new Set<string>();

  private constructor(
    private readonly source: Sliceable,
    private readonly metadata: FileMetaData,
    private readonly columns: SchemaTree[],
    private readonly compressors: Compressors,
  ) {
    this.name = source.name;
    this.names = columns.map(({ element }) => element.name);
    this.rows = metadata.row_groups.reduce((sum, group) => sum + Number(group.num_rows), 0);
    if (this.rows !== Number(metadata.num_rows)) throw refusal(this.name, "badParquet", "row counts differ");
    for (const group of metadata.row_groups) this.#checkReadable(group);
    for (const { element } of columns.filter(({ element }) => isLongWholeDecimal(element))) {
      this.#longDecimals.add(element.name);
      delete element.converted_type;
    }
  }

  static async open(source: Sliceable, compressors: Compressors): Promise<ParquetFile> {
    const { name, size } = source;
    const metadata = await byLibrary(name, () => parquetMetadataAsync(bufferOf(size, source)));
    const { children } = await byLibrary(name, () => parquetSchema(metadata));
    return new ParquetFile(source, metadata, inPandasOrder(children, metadata), compressors);
  }

  #checkReadable(group: RowGroup): void {
    const values = group.columns.reduce((sum, { meta_data }) => sum + Number(meta_data?.num_values ?? 0), 0);
    const cells = Math.max(values, Number(group.num_rows) * this.columns.length);
    if (Math.max(Number(group.total_byte_size), 8 * cells) > LIMITS.heldBytes)
      throw refusal(this.name, "rowGroupTooLarge", LIMITS.heldBytes);
    for (const { meta_data: { codec } = { codec: "UNCOMPRESSED" as const } } of group.columns)
      if (codec !== "UNCOMPRESSED" && !this.compressors[codec])
        throw refusal(this.name, "parquetCodec", codec);
  }

  /** The columns that hold lists or records. */
  nestedNames(): string[] {
    return this.columns
      .filter(
        ({ children, element }) =>
          children.length > 0 || element.repetition_type === "REPEATED" || element.converted_type === "JSON",
      )
      .map(({ element }) => element.name);
  }

  hasFloat32(): boolean {
    return this.metadata.schema.some(({ type }) => type === "FLOAT");
  }

  /** Whether a double holds every value exactly. */
  isAllNumbers(): boolean {
    return this.columns.every((column) => this.#isNumbers(column));
  }

  #isNumbers({ element, children }: SchemaTree): boolean {
    const { type = "", logical_type, converted_type = "INT", name, repetition_type } = element;
    if (children.length > 0 || repetition_type === "REPEATED" || this.#longDecimals.has(name)) return false;
    if ((logical_type && logical_type.type !== "INTEGER") || !/^U?INT(_|$)/u.test(converted_type))
      return false;
    if (type !== "INT64") return ["DOUBLE", "FLOAT", "INT32", "BOOLEAN"].includes(type);
    return this.metadata.row_groups.every(({ num_rows, columns }) => {
      const { min_value, max_value } =
        columns.find(({ meta_data }) => meta_data?.path_in_schema[0] === name)?.meta_data?.statistics ?? {};
      return !num_rows || [min_value, max_value].map(Number).every(Number.isSafeInteger);
    });
  }

  /** As decimals with no fraction, a dictionary's integers become numbers once, and not a BigInt for each row. */
  readIntegersAsDoubles(): void {
    this.metadata.row_groups[0]?.columns.forEach(({ meta_data }) => {
      if (meta_data?.type !== "INT64" || !meta_data.encodings.some((name) => name.endsWith("DICTIONARY")))
        return;
      const element = this.metadata.schema.find(({ name }) => name === meta_data.path_in_schema[0]);
      if (element) Object.assign(element, { converted_type: "DECIMAL", scale: 0 });
    });
  }

  async #pagesOf(group: RowGroup, names: string[], file: AsyncBuffer): Promise<Page[]> {
    const pages: Page[] = [];
    await byLibrary(this.name, () =>
      parquetRead({
        file: checking(file, group, () => refusal(this.name, "parquetChecksum")),
        // Planning looks at every row group that it is shown.
        metadata: { ...this.metadata, row_groups: [group], num_rows: group.num_rows },
        columns: names,
        compressors: this.compressors,
        utf8: false,
        onChunk: ({ columnName: column, columnData, rowStart: firstRow }) => {
          const isLong = this.#longDecimals.has(column);
          const values = isLong ? Array.from(columnData as ArrayLike<unknown>, wholeNumberIn) : columnData;
          pages.push({ column, firstRow, values });
        },
      }),
    );
    return pages;
  }

  async *groups(names: string[], onRead: OnRead): AsyncGenerator<Group> {
    const { source, metadata } = this;
    const cursor = new Cursor(source);
    let rowStart = 0;
    try {
      for (const group of metadata.row_groups) {
        const rows = Number(group.num_rows);
        if (rows === 0) continue;
        const pages = await this.#pagesOf(group, names, bufferOf(source.size, cursor));
        const isWhole = pages.reduce((sum, { values }) => sum + values.length, 0) === rows * names.length;
        // No checksum covers a page's header. One that shortens a dictionary leaves values undefined.
        const isAmiss = ({ firstRow, values }: Page) =>
          firstRow + values.length > rows || (Array.isArray(values) && values.includes(undefined));
        if (!isWhole || pages.some(isAmiss))
          throw refusal(this.name, "badParquet", `values are missing after row ${rowStart}`);
        rowStart += rows;
        onRead((source.size * rows) / this.rows);
        yield { rows, pages };
      }
    } finally {
      await cursor.close();
    }
  }
}
