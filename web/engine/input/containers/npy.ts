// Tables of numbers cross to the core as .npy arrays, with no text for any cell.
import { joined } from "../source.js";

/** The bits of a null: the NaN that the core takes for an empty cell. */
export const EMPTY_CELL = 0x7ff8_0000_0000_07a2n;

/**
 * The start of a version 3 file, whose header is UTF-8. `type` is Python.
 * The core turns one or two long rows into columns, unless the array `keepsRows`.
 */
export function npyHeader(
  type: string,
  shape: number[],
  { byColumn = false, keepsRows = false } = {},
): Uint8Array {
  const order = byColumn ? "True" : "False";
  const keep = keepsRows ? ", 'keep_rows': True" : "";
  const encoder = new TextEncoder();
  const header = encoder.encode(
    `{'descr': ${type}, 'fortran_order': ${order}, 'shape': (${shape.join(", ")},)${keep}}\n`,
  );
  const length = new Uint8Array(Uint32Array.of(header.length).buffer);
  return joined([Uint8Array.of(0x93), encoder.encode("NUMPY"), Uint8Array.of(3, 0), length, header]);
}

/** A field for each heading. They are doubles unless `types` says otherwise. */
export function structuredType(headings: readonly string[], types: string[] = []): string {
  const quoted = (name: string) => `'${name.replace(/['\\]/gu, "\\$&").replace(/\s/gu, " ")}'`;
  return `[${headings.map((name, index) => `(${quoted(name)}, '${types[index] ?? "<f8"}')`).join(", ")}]`;
}

/** A wider table may be a matrix, which the core knows best as text. */
export const MOST_NUMBER_COLUMNS = 64;

export const bytesOf = ({ buffer, byteOffset, byteLength }: Float64Array) =>
  new Uint8Array(buffer, byteOffset, byteLength);
