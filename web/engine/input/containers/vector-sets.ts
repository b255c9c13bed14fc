// `{"ann": [[…], […]], "bob": [[…]], …}`. Alone, one or two long rows are lists of scores, which become columns.
// Among other matrices of their width, they are the few vectors of one person, and stay rows.
import { type Content, matrixContent, vectorsContent } from "./parts.js";
import { isFraction, isList, type List, Matrix, type Value } from "./value.js";

const LEAST_WIDTH = 4;
const LEAST_MATRICES = 3;
/** Fewer pairs of rows may be systems, each with its scores and labels. */
const LEAST_PAIRS = 6;

export interface Block {
  rows: number;
  width: number;
  /** Of its numbers. A list of labels is no vector like the others. */
  type: string;
}

/** The keys whose blocks are sets of vectors. */
export function vectorSetsAmong(blocks: [key: string, block: Block | undefined][]): Set<string> {
  const groups = new Map<string, (Block & { key: string })[]>();
  for (const [key, block] of blocks) {
    if (!block) continue;
    const kind = `${block.width} ${block.type}`;
    if (!groups.get(kind)?.push({ ...block, key })) groups.set(kind, [{ ...block, key }]);
  }
  const sets = [...groups.values()].filter((group) => {
    // Square matrices are scores, and a list as long as their side names their samples.
    const matrices = group.filter(({ rows, width }) => width >= LEAST_WIDTH && rows > 1 && rows !== width);
    return matrices.length >= (matrices.some(({ rows }) => rows > 2) ? LEAST_MATRICES : LEAST_PAIRS);
  });
  return new Set(sets.flat().map(({ key }) => key));
}

const isNumbers = (value: Value) =>
  value instanceof Float64Array || (Array.isArray(value) && value.every((item) => typeof item === "number"));

/** A list of numbers is one row. */
function rowsIn(value: Value): List[] | undefined {
  if (!isList(value) || value.length === 0) return undefined;
  if (isNumbers(value)) return [value];
  const rows = value as List[];
  return rows.every(isNumbers) && rows.every(({ length }) => length === rows[0]?.length) ? rows : undefined;
}

function blockOf(value: Value): Block | undefined {
  const typeOf = (numbers: List) => (numbers.some(isFraction) ? "fractions" : "whole");
  if (value instanceof Matrix)
    return { rows: value.rows, width: value.numbers.length / value.rows, type: typeOf(value.numbers) };
  const rows = rowsIn(value);
  if (!rows?.[0]) return undefined;
  // Two rows of different types are labels and scores.
  const types = new Set(rows.map(typeOf));
  if (rows.length === 2 && types.size > 1) return undefined;
  return { rows: rows.length, width: rows[0].length, type: types.has("fractions") ? "fractions" : "whole" };
}

/** The same, for the values of an object. */
export function vectorSetsIn(entries: [string, Value][]): Map<string, Content> {
  const keys = vectorSetsAmong(entries.map(([key, value]) => [key, blockOf(value)]));
  const contentOf = (value: Value) =>
    value instanceof Matrix ? matrixContent(value, true) : vectorsContent(rowsIn(value) ?? []);
  return new Map(entries.filter(([key]) => keys.has(key)).map(([key, value]) => [key, contentOf(value)]));
}
