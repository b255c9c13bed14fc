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

/** `[[0.5]]` is how a model gives one number. */
export function unwrapped(value: Value): Value {
  while (isList(value) && value.length === 1) value = value[0] ?? null;
  return value;
}

export function sameKeys(a: readonly string[], b: readonly string[]): boolean {
  return a === b || (a.length === b.length && a.every((key, index) => key === b[index]));
}
