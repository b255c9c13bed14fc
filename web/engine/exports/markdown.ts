import type { Style } from "./document.js";
import { oneLine } from "./one-line.js";
import { isBold, upperRow } from "../sections/common/tables.js";

function escape(text: string): string {
  return oneLine(text).replace(/[\\`*_[\]<>|&#~$!]|:(?=\/\/)|(?<=www)\./gu, "\\$&");
}

export const markdown: Style = {
  heading: (text) => `## ${escape(text)}`,
  paragraph: escape,
  table(table) {
    const { title, head, rows, textColumns, notes } = table;
    const cells = (row: string[], index: number) =>
      row.map((cell, column) => (isBold(table, index, column) ? `**${escape(cell)}**` : escape(cell)));
    const line = (cells: string[]) => `| ${cells.join(" | ")} |`;
    const alignment = head.map((_, column) => (textColumns.includes(column) ? "---" : "--:"));
    // Markdown has one row of headings, so a second is its first row of cells.
    const [top = [], ...lower] = table.over
      ? [upperRow(table).map(escape), head.map((name) => `*${escape(name)}*`)]
      : [head.map(escape)];
    const grid = [line(top), line(alignment), ...lower.map(line), ...rows.map(cells).map(line)];
    return [`**${escape(title)}**`, grid.join("\n"), ...notes.map(escape)].join("\n\n");
  },
};
