// Tables and documents as files, by extension.
import type { Document } from "../present/document.js";
import { tableCsv, tableTsv } from "./csv.js";
import { render } from "./document.js";
import { html } from "./html.js";
import { latexOf } from "./latex.js";
import { markdown } from "./markdown.js";
import type { Table } from "../sections/common/tables.js";

export function tablesIn(parts: Document): Table[] {
  return parts.flatMap(({ blocks }) => blocks).filter((block) => typeof block !== "string");
}

export const TABLE_FORMATS = {
  docx: async (parts) => (await import("./docx.js")).docxOf(parts),
  tex: latexOf,
  md: (parts) => render(parts, markdown),
  /** Only the first table. The mark makes Excel read it as UTF-8. */
  csv(parts) {
    const [table] = tablesIn(parts);
    return `\ufeff${table ? tableCsv(table) : ""}`;
  },
} satisfies Record<string, (parts: Document) => string | Promise<Uint8Array>>;

export type TableFormat = keyof typeof TABLE_FORMATS;

export const CLIPBOARD_FORMATS = {
  // A caption would take the first row of a spreadsheet.
  "text/html": (table: Table) => `<meta charset="utf-8">${html.table({ ...table, title: "" })}`,
  "text/plain": tableTsv,
};
