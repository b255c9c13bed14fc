// The tables and arrays that a container yields, and the names that they get.
import type { Member } from "../members.js";
import { type OnRead, refusal } from "../source.js";
import { cellOf, headingLine, lineOf } from "./cells.js";
import { LIMITS } from "./limits.js";
import { bytesOf, MOST_NUMBER_COLUMNS, npyHeader, structuredType } from "./npy.js";
import { type List, type Matrix, Unread } from "./value.js";

export type Content = Pick<Member, "form" | "size" | "read" | "remarks">;

export interface Part {
  /** The keys that lead to it. */
  path: string[];
  content: Content | Unread;
  /** If the file holds nothing else, it takes the file's name, and this keeps its key as a heading. */
  alone?: Content;
}

const CHUNK_CELLS = 32_768;

/** Content that is made from memory, some rows at a time. */
function inChunks(
  form: Content["form"],
  start: Uint8Array,
  [rows, width]: [number, number],
  chunk: (from: number, to: number) => Uint8Array,
): Content {
  const step = Math.ceil(CHUNK_CELLS / Math.max(1, width));
  return {
    form,
    size: 8 * rows * width,
    // eslint-disable-next-line @typescript-eslint/require-await
    async *read(onRead: OnRead) {
      if (start.length > 0) yield start;
      for (let from = 0; from < rows; from += step) {
        const to = Math.min(rows, from + step);
        onRead(8 * (to - from) * width);
        yield chunk(from, to);
      }
    },
  };
}

/** With no headings, the core looks for them. */
export function linesContent(
  headings: readonly string[] | undefined,
  shape: [rows: number, width: number],
  lineAt: (row: number) => string,
): Content {
  const encoder = new TextEncoder();
  const start = encoder.encode(headings ? headingLine(headings) : "");
  return inChunks(headings ? "table" : "cells", start, shape, (from, to) => {
    let text = "";
    for (let row = from; row < to; row++) text += lineAt(row);
    return encoder.encode(text);
  });
}

const isNumbers = (list: List) =>
  list instanceof Float64Array || list.every((value) => typeof value === "number");

/** Columns of equal length. */
export function columnsContent(headings: readonly string[] | undefined, columns: List[]): Content {
  const [rows, width] = [columns[0]?.length ?? 0, columns.length];
  if (width > MOST_NUMBER_COLUMNS || !columns.every(isNumbers))
    return linesContent(headings, [rows, width], (row) =>
      lineOf(columns.map((column) => cellOf(column[row]))),
    );
  const header = headings ? npyHeader(structuredType(headings), [rows]) : npyHeader("'<f8'", [rows, width]);
  return inChunks("stored", header, [rows, width], (from, to) => {
    const numbers = new Float64Array((to - from) * width);
    columns.forEach((column, index) => {
      for (let row = from; row < to; row++) numbers[(row - from) * width + index] = column[row] as number;
    });
    return bytesOf(numbers);
  });
}

export function matrixContent({ rows, numbers }: Matrix, keepsRows = false): Content {
  const header = npyHeader("'<f8'", [rows, numbers.length / rows], { byColumn: true, keepsRows });
  return inChunks("stored", header, [numbers.length, 1], (from, to) => bytesOf(numbers.subarray(from, to)));
}

/** Lists of numbers, each of which stays a row. */
export function vectorsContent(rows: List[]): Content {
  const shape: [number, number] = [rows.length, rows[0]?.length ?? 0];
  return inChunks("stored", npyHeader("'<f8'", shape, { keepsRows: true }), shape, (from, to) => {
    const numbers = new Float64Array((to - from) * shape[1]);
    rows.slice(from, to).forEach((row, index) => numbers.set(row as ArrayLike<number>, index * shape[1]));
    return bytesOf(numbers);
  });
}

export interface Vector {
  key: string;
  length: number;
}

/** Sibling vectors of equal length are one table. `contentOf` joins some, under headings or none. */
export function vectorParts<V extends Vector>(
  path: string[],
  vectors: V[],
  contentOf: (headings: string[] | undefined, vectors: V[]) => Content,
): Part[] {
  const byLength = new Map<number, V[]>();
  for (const vector of vectors) {
    const group = byLength.get(vector.length) ?? [];
    group.push(vector);
    byLength.set(vector.length, group);
  }
  const tables = [...byLength.values()].filter((group) => group.length > 1).length;
  return Array.from(byLength.values(), (group) => {
    const keys = group.map(({ key }) => key);
    const headed = contentOf(keys, group);
    if (group.length === 1)
      return { path: [...path, ...keys], content: contentOf(undefined, group), alone: headed };
    return { path: tables > 1 ? [...path, keys.slice(0, 4).join("+")] : path, content: headed };
  });
}

/** What was not read stays as a member with nothing in it, so that the result names it as unused. */
export function unreadMember(name: string): Member {
  return { name, isOptional: true, ...inChunks("cells", new Uint8Array(), [0, 0], () => new Uint8Array()) };
}

export function membersFrom(file: string, parts: Part[]): Member[] {
  if (parts.length > LIMITS.members) throw refusal(file, "tooManyMembers", LIMITS.members);
  const readable = parts.filter(({ content }) => !(content instanceof Unread));
  // One vector is no use alone, so its labels or its other class are what could not be read.
  if (readable.length === 0 || (readable.length === 1 && readable[0]?.alone)) {
    for (const { content } of parts) if (content instanceof Unread) throw content.why;
  }
  if (parts.length === 0) throw refusal(file, "nothingInside");
  return parts.map(({ path, content, alone }) => {
    const name = [file, ...path].join("/");
    if (content instanceof Unread) return unreadMember(name);
    if (readable.length > 1) return { name, isOptional: true, ...content };
    return { name: file, isOptional: parts.length > 1, ...(alone ?? content) };
  });
}
