import type { Style } from "./document.js";
import { oneLine } from "./one-line.js";
import { isBold } from "../sections/common/tables.js";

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
    const grid = [line(head.map(escape)), line(alignment), ...rows.map(cells).map(line)];
    return [`**${escape(title)}**`, grid.join("\n"), ...notes.map(escape)].join("\n\n");
  },
};
