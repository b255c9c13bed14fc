import type { Style } from "./document.js";
import { oneLine } from "./one-line.js";

function escape(text: string): string {
  return oneLine(text).replace(/[\\`*_[\]<>|&#~$!]|:(?=\/\/)|(?<=www)\./gu, "\\$&");
}

export const markdown: Style = {
  heading: (text) => `## ${escape(text)}`,
  paragraph: escape,
  table({ title, head, rows, textColumns, notes }) {
    const line = (cells: string[]) => `| ${cells.join(" | ")} |`;
    const alignment = head.map((_, column) => (textColumns.includes(column) ? "---" : "--:"));
    const grid = [line(head.map(escape)), line(alignment), ...rows.map((row) => line(row.map(escape)))];
    return [`**${escape(title)}**`, grid.join("\n"), ...notes.map(escape)].join("\n\n");
  },
};
