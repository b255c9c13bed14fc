// What JSON, a notebook, a MAT file and a nested Parquet column have in common.

export type Scalar = number | string | boolean | null;
export type List = Value[] | Float64Array;
export type Value = Scalar | List | Fields | Matrix | Unread;

/** Named values in the file's order, which an object would not keep for keys like "10" and "2". */
export class Fields {
  constructor(
    readonly keys: readonly string[],
    readonly values: readonly Value[],
  ) {}

  get(key: string): Value | undefined {
    return this.values[this.keys.indexOf(key)];
  }

  entries(): [string, Value][] {
    return this.keys.map((key, index) => [key, this.values[index] ?? null]);
  }

  static of(entries: [string, Value][]): Fields {
    return new Fields(
      entries.map(([key]) => key),
      entries.map(([, value]) => value),
    );
  }
}

/** Stored column by column. */
export class Matrix {
  constructor(
    readonly rows: number,
    readonly numbers: Float64Array,
  ) {}
}

/** Something that we do not read. If much depends on it, `why` is the refusal. */
export class Unread {
  constructor(readonly why: Error) {}
}

export const isScalar = (value: Value): value is Scalar => value === null || typeof value !== "object";
export const isList = (value: Value | undefined): value is List =>
  Array.isArray(value) || value instanceof Float64Array;
export const isFields = (value: Value): value is Fields => value instanceof Fields;
export const isFraction = (value: Value) => typeof value === "number" && value % 1 !== 0;

/** A whole number that a double would round stays as its digits, since it may be an id. */
export function wholeOrNumber(digits: string | bigint): number | string {
  const number = Number(digits);
  const isLong = Math.abs(number) > Number.MAX_SAFE_INTEGER && /^-?\d+$/u.test(String(digits));
  return isLong ? String(digits) : number;
}

/** As `typeof`, but the digits of a long whole number are a number too. */
export const typeOf = (value: Value) =>
  typeof value === "string" && /^-?\d{16,}$/u.test(value) ? "number" : typeof value;

/** Items that are stored column by column, as rows. */
export function rowsOf<Item>(items: Item[], rows: number): Item[][] {
  const length = items.length / rows;
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length }, (_, column) => items[column * rows + row] as Item),
  );
}

/** A number, a vector or a matrix, from its items column by column. */
export function numericValue(items: Float64Array | Scalar[], rows: number): Value {
  if (items.length <= 1) return items[0] ?? null;
  if (rows === 1 || rows === items.length) return items;
  if (items instanceof Float64Array) return new Matrix(rows, items);
  return items.every((item) => typeof item === "number")
    ? new Matrix(rows, Float64Array.from(items))
    : rowsOf(items, rows);
}

/** `[[0.5]]` is how a model gives one number. */
export function unwrapped(value: Value): Value {
  while (isList(value) && value.length === 1) value = value[0] ?? null;
  return value;
}

export function sameKeys(a: readonly string[], b: readonly string[]): boolean {
  return a === b || (a.length === b.length && a.every((key, index) => key === b[index]));
}
