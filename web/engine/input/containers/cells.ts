// Values as the tab-separated text that the core reads.
import { isScalar, type Value } from "./value.js";

/** Stands for what no cell can hold, so that its column is still listed. */
export const NOT_A_CELL = "[…]";

/** JavaScript spells a number with the fewest digits that read back to the same double. */
export function cellOf(value: Value | undefined): string {
  if (value === null || value === undefined) return "";
  if (typeof value !== "string") return isScalar(value) ? String(value) : NOT_A_CELL;
  return /["\p{Cc}]/u.test(value) ? `"${value.replaceAll('"', '""').replace(/\p{Cc}+/gu, " ")}"` : value;
}

/** A row with nothing in it would be passed over, and must be counted. */
export function lineOf(cells: string[]): string {
  return `${cells.some(Boolean) ? "" : "NaN"}${cells.join("\t")}\n`;
}

export const headingLine = (headings: readonly string[]) => lineOf(headings.map(cellOf));
