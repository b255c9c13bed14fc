// Rows and files that are put together, or told apart, by a column or an option.
import { column } from "./answers-en.js";

export const poolingEn = {
  emptyCell: (name: string) =>
    `${column(name)} is empty here, so nothing says where this row belongs. Fill it in, or leave such rows out.`,
  perConflict: (name: string, what: string, line: string, file: string) =>
    `“${name}” has another ${what} on line ${line}${file && ` of ${file}`}, so its rows cannot be averaged into one trial. Correct the wrong row, or average by one more column.`,
  cannotPool: (other: string, why?: string) =>
    why
      ? `this file and ${other} cannot be read as parts of one table, because each holds only labels or names, or a matrix that rests on all its rows. Join them first.`
      : `this file and ${other} cannot be parts of one system, because their columns, or the settings for them, differ. Give every part the same columns.`,
  notWithSets: (option: string): string =>
    option === "eval"
      ? "an eval set cannot be added where a column names the sets. Keep one set’s rows with a filter instead."
      : "systems cannot be fused where a column names the sets. Keep one set’s rows with a filter instead.",
};
