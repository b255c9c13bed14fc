// Tables and documents as files, by extension.
import type { Document } from "../present/document.js";
import { tableCsv, tableTsv } from "./csv.js";
import { render } from "./document.js";
import { html } from "./html.js";
import { latexOf } from "./latex.js";
import { markdown } from "./markdown.js";
import type { Table } from "../sections/common/tables.js";

export const TABLE_FORMATS = {
  docx: async (parts) => (await import("./docx.js")).docxOf(parts),
  tex: latexOf,
  md: (parts) => render(parts, markdown),
  /** Only the first table. The mark makes Excel read it as UTF-8. */
  csv(parts) {
    const table = parts.flatMap(({ blocks }) => blocks).find((block) => typeof block !== "string");
    return `\ufeff${table ? tableCsv(table) : ""}`;
  },
} satisfies Record<string, (parts: Document) => string | Promise<Uint8Array>>;

export type TableFormat = keyof typeof TABLE_FORMATS;

export const CLIPBOARD_FORMATS = {
  // A caption would take the first row of a spreadsheet.
  "text/html": (table: Table) => `<meta charset="utf-8">${html.table({ ...table, title: "" })}`,
  "text/plain": tableTsv,
};
