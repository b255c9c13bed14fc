import { oneLine, type Style } from "../engine/exports/document.js";

/** Chinese and other wide characters take two cells. */
function widthOf(text: string): number {
  return (
    Array.from(text).length +
    (text.match(/[\p{Script=Han}\p{Script=Hangul}\u3000-\u30ff\uff01-\uff60]/gu)?.length ?? 0)
  );
}

export const terminal: Style = {
  heading: (text) => `${oneLine(text)}\n${"=".repeat(widthOf(text))}`,
  paragraph: (text) =>
    oneLine(text)
      .replace(/(.{1,100})(?: |$)/gu, "$1\n")
      .trimEnd(),
  table({ title, head, rows, textColumns, notes }) {
    const lines = [head, ...rows].map((row) => row.map(oneLine));
    const widths = head.map((_, column) => Math.max(...lines.map((row) => widthOf(row[column] ?? ""))));
    const aligned = (cell: string, column: number) => {
      const padding = " ".repeat((widths[column] ?? 0) - widthOf(cell));
      return textColumns.includes(column) ? cell + padding : padding + cell;
    };
    return [
      oneLine(title),
      ...lines.map((row) => `  ${row.map(aligned).join("  ")}`.trimEnd()),
      ...notes.map((note) => `  ${oneLine(note)}`),
    ].join("\n");
  },
};
