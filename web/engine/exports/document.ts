import type { Language } from "../base/messages/index.js";
import { type Document, documentOf } from "../present/document.js";
import type { Report } from "../base/report.js";
import type { Table } from "../sections/common/tables.js";

/** How one format writes each kind of block. Each escapes the text that it is given. */
export interface Style {
  heading: (text: string) => string;
  paragraph: (text: string) => string;
  table: (table: Table) => string;
}

export function render(parts: Document, style: Style): string {
  const blocks = parts.flatMap(({ heading, blocks: own }) => [
    ...(heading ? [style.heading(heading)] : []),
    ...own.map((block) => (typeof block === "string" ? style.paragraph(block) : style.table(block))),
  ]);
  return `${blocks.join("\n\n")}\n`;
}

export function writeDocument(report: Report, language: Language, style: Style): string {
  return render(documentOf(report, language), style);
}

export { oneLine } from "./one-line.js";
