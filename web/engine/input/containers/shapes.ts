// Finds the tables and vectors in a tree of values, by their shape alone. Scalars are settings, and are dropped.
import { EerlabError } from "../../base/problem.js";
import { cellOf, lineOf } from "./cells.js";
import {
  columnsContent,
  type Content,
  linesContent,
  matrixContent,
  type Part,
  vectorParts,
} from "./parts.js";
import { RecordTable } from "./records.js";
import {
  Fields,
  isFields,
  isFraction,
  isList,
  isScalar,
  type List,
  Matrix,
  sameKeys,
  typeOf,
  Unread,
  unwrapped,
  type Value,
} from "./value.js";
import { vectorSetsIn } from "./vector-sets.js";

/** Systems, folds, classes and settings are this few. Trials are more. */
const FEW = 16;
/** No table has more columns. */
const MOST_COLUMNS = 256;

/**
 * Whether an object's keys name trials, and not settings or statistics. Were `{"mean": …, "std": …}` a table,
 * one for each class would give a figure.
 */
function nameTrials(keys: readonly string[]): boolean {
  if (keys.length < 2 || (keys.includes("mean") && keys.includes("std"))) return false;
  return keys.length > FEW || keys.every((key) => /[\d./]/u.test(key) && !/^[pq]\d+$|%|@|ntile/iu.test(key));
}

/** The list as scalars, if it mostly is. The core names any cell that is not. */
function asVector(value: Value): List | undefined {
  if (!isList(value) || value.length === 0) return undefined;
  if (value instanceof Float64Array || value.every(isScalar)) return value;
  const [first = null] = value;
  if (value.length === 1) return asVector(first);
  const items = value.map(unwrapped);
  const scalars = items.filter((item) => item !== null && isScalar(item)).length;
  return scalars > items.filter((item) => !isScalar(item)).length ? items : undefined;
}

/** The lengths of the lists, and of the objects too large to be settings, at any depth. */
function lengthsIn(value: Value): number[] {
  if (isList(value)) return [value.length];
  if (value instanceof Matrix) return [value.numbers.length];
  if (!isFields(value)) return [];
  return value.values.flatMap((inner) =>
    isFields(inner) && inner.keys.length > FEW ? [inner.keys.length] : lengthsIn(inner),
  );
}

/** Whether these are systems or folds, each with data of its own, and not the rows of one table. */
function areSections(items: readonly Value[]): boolean {
  return items.slice(0, FEW).some((item) => {
    const lengths = lengthsIn(item);
    const longest = lengths.reduce((a, b) => Math.max(a, b), 0);
    return items.length <= FEW ? longest > items.length : longest > FEW && lengths.length > 1;
  });
}

/** Records like `{probe, matches: [{name, score}]}`, whose scores lie only inside, as a row for each match. */
function unnested(records: readonly Value[]): Value[] | undefined {
  const holdsScores = (value: Value) =>
    Array.isArray(value) && value.some((item) => isFields(item) && item.values.some(isFraction));
  const key = records
    .find(isFields)
    ?.entries()
    .find(([, value]) => holdsScores(value))?.[0];
  if (key === undefined || records.some((record) => isFields(record) && record.values.some(isFraction)))
    return undefined;
  return records.flatMap((record): Value[] => {
    const inner = isFields(record) ? record.get(key) : undefined;
    if (!isFields(record) || !Array.isArray(inner) || inner.length === 0) return [record];
    return inner.map((item) => new Fields(record.keys, record.values.with(record.keys.indexOf(key), item)));
  });
}

const isUniform = (values: readonly Value[]) =>
  values.every(isScalar) && new Set(values.filter((value) => value !== null).map(typeOf)).size <= 1;

const flatCells = (row: Value): string[] => (isList(row) ? Array.from(row, flatCells).flat() : [cellOf(row)]);

function rowsContent(
  headings: string[] | undefined,
  rows: readonly Value[],
  keys?: ArrayLike<Value>,
): Content {
  const cellsAt = (row: number) => (keys ? [cellOf(keys[row])] : []).concat(flatCells(rows[row] ?? null));
  return linesContent(headings, [rows.length, cellsAt(0).length], (row) => lineOf(cellsAt(row)));
}

class Finder {
  constructor(private readonly file: string) {}

  partsOf(value: Value, path: string[]): Part[] {
    if (isScalar(value)) return [];
    if (value instanceof Unread) return [{ path, content: value }];
    if (value instanceof Matrix) return [{ path, content: matrixContent(value) }];
    if (isFields(value)) return this.#inFields(value, path);
    const vector = asVector(value);
    if (vector) return [{ path, content: columnsContent(undefined, [vector]) }];
    return Array.isArray(value) && value.length > 0 ? this.#inList(value, path) : [];
  }

  /** Records that make no table must not keep the rest of the file from being read. */
  #records(records: readonly Value[]): Content | Unread {
    const rows = unnested(records) ?? records;
    const table = new RecordTable(this.file);
    try {
      for (const row of rows) table.note(row);
      const headings = table.headings();
      return linesContent(headings, [rows.length, headings.length], (row) => table.lineOf(rows[row] ?? null));
    } catch (error) {
      if (error instanceof EerlabError) return new Unread(error);
      throw error;
    }
  }

  #inList(items: Value[], path: string[]): Part[] {
    if (items.length === 1) return this.partsOf(items[0] ?? null, path);
    const present = items.filter((item) => item !== null);
    const isRecords = present.every((item) => isFields(item) && item.keys.length > 0);
    if (isRecords && !areSections(items)) return [{ path, content: this.#records(items) }];

    if (present.every(isList)) {
      const vectors = items.flatMap((item) =>
        items.length <= FEW && asVector(item) ? [asVector(item) ?? []] : [],
      );
      const areLong =
        vectors.length === items.length && vectors.every(({ length }) => length > items.length + 1);
      const areEqual = vectors.every(({ length }) => length === vectors[0]?.length);
      if (areLong && areEqual && items.length === 2)
        return [{ path, content: columnsContent(undefined, vectors) }];
      const isCell = (item: Value) => isScalar(item) || (isList(item) && item.length <= FEW);
      const areRows = present.every((row) => row instanceof Float64Array || row.every(isCell));
      if (areRows && (areEqual || !areLong)) return [{ path, content: rowsContent(undefined, items) }];
    }
    // A section is named by its first text, such as `"model": "ecapa"`, if no other has the same.
    const texts = items.map((item) =>
      isFields(item) ? item.values.find((value) => typeof value === "string") : undefined,
    );
    const areNamed = !texts.includes(undefined) && new Set(texts).size === items.length;
    return items.flatMap((item, index) =>
      this.partsOf(item, [...path, String(areNamed ? texts[index] : index)]),
    );
  }

  #inFields(fields: Fields, path: string[]): Part[] {
    if (fields.keys.length === 0) return [];
    const whole = this.#pandasSplit(fields) ?? this.#keyedLists(fields);
    if (whole) return [{ path, content: whole }];
    if (isUniform(fields.values)) return this.#keyedScalars(fields, path);

    // The schema of pandas' "table" form describes its records, and is none itself.
    const entries = fields.entries().filter(([key]) => key !== "schema" || !isList(fields.get("data")));
    const objects = entries.filter((entry): entry is [string, Fields] => isFields(entry[1]));
    const table =
      objects.length > FEW || objects.length === entries.length ? this.#keyedObjects(objects) : undefined;
    const vectors: { key: string; length: number; list: List }[] = [];
    const others: Part[] = table ? [{ path, content: table }] : [];
    const vectorSets = vectorSetsIn(entries);
    for (const [key, value] of entries) {
      const list = asVector(value);
      const set = vectorSets.get(key);
      if (set) others.push({ path: [...path, key], content: set });
      else if (list) vectors.push({ key, length: list.length, list });
      else if (!table || !isFields(value))
        for (const part of this.partsOf(value, [...path, key])) others.push(part);
    }
    const contentOf = (headings: string[] | undefined, group: typeof vectors) =>
      columnsContent(
        headings,
        group.map(({ list }) => list),
      );
    return [...vectorParts(path, vectors, contentOf), ...others];
  }

  #pandasSplit(fields: Fields): Content | undefined {
    const [columns, index, data] = ["columns", "index", "data"].map((key) => fields.get(key));
    if (
      !isList(columns) ||
      !Array.isArray(data) ||
      !data.every((row) => isList(row) && row.length === columns.length)
    )
      return undefined;
    const headings = Array.from(columns, (name) => flatCells(name).join("."));
    if (!isList(index) || index.length !== data.length) return rowsContent(headings, data);
    return rowsContent(
      ["", ...headings],
      data,
      Array.from(index, (name) => flatCells(name).join(" ")),
    );
  }

  /** `{"a.wav": [0.3, "spoof"], …}`: too many to be columns. */
  #keyedLists({ keys, values }: Fields): Content | undefined {
    const [first] = values;
    if (!isList(first) || keys.length <= Math.max(FEW, Math.min(first.length, MOST_COLUMNS)))
      return undefined;
    const areAlike = values.every((row) => isList(row) && row.length === first.length && asVector(row));
    return areAlike ? rowsContent(undefined, values, keys) : undefined;
  }

  /** `{"a.wav": 0.3, …}` */
  #keyedScalars({ keys, values }: Fields, path: string[]): Part[] {
    if (!nameTrials(keys)) return [];
    const columns = [[...keys], [...values]];
    const key = path.at(-1);
    const alone = key === undefined ? undefined : columnsContent(["", key], columns);
    return [{ path, content: columnsContent(undefined, columns), alone }];
  }

  /** An object for each row or, as pandas writes by default, for each column. */
  #keyedObjects(objects: [string, Fields][]): Content | Unread | undefined {
    const inner = objects.map(([, fields]) => fields);
    const [first, second] = inner;
    if (!first || !second || areSections(inner)) return undefined;
    const isLong = inner.some(({ keys }) => keys.length > inner.length);
    const areNumbered = first.keys.every((key) => /^\d+$/u.test(key));
    if ((areNumbered || (isLong && inner.length <= FEW)) && inner.every(({ values }) => isUniform(values))) {
      if (nameTrials(first.keys) && inner.every(({ keys }) => sameKeys(keys, first.keys))) {
        const columns = [[...first.keys], ...inner.map(({ values }) => [...values])];
        return columnsContent(["", ...objects.map(([key]) => key)], columns);
      }
      if (inner.length <= FEW) return undefined;
    }
    const known = new Set(first.keys);
    const areAlike = inner.length > FEW || second.keys.some((key) => known.has(key));
    if (!areAlike || !nameTrials(objects.map(([key]) => key))) return undefined;
    // Rows go on sharing their keys, and `toSpliced` leaves no room to grow.
    const headed = new Map(
      Array.from(new Set(inner.map(({ keys }) => keys)), (keys) => [keys, ["", ...keys]]),
    );
    return this.#records(
      objects.map(
        ([key, { keys, values }]) => new Fields(headed.get(keys) ?? [], values.toSpliced(0, 0, key)),
      ),
    );
  }
}

export function partsIn(file: string, value: Value): Part[] {
  return new Finder(file).partsOf(value, []);
}
