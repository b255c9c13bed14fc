import { oneLine, type Style } from "../engine/exports/document.js";
import { joined, spansOf } from "../engine/sections/common/tables.js";

/** Chinese and other wide characters take two cells. */
function widthOf(text: string): number {
  return (
    Array.from(text).length +
    (text.match(/[\p{Script=Han}\p{Script=Hangul}\u3000-\u30ff\uff01-\uff60]/gu)?.length ?? 0)
  );
}

/** For CSV and JSON, whose names must stay distinct: what a terminal would obey is spelt as JSON spells it. */
export function withControlsSpelt(text: string): string {
  return text.replace(
    /[^\P{Cc}\t\r\n]|\r(?!\n)|[\u202a-\u202e\u2066-\u2069]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

const LINE_WIDTH = 100;

/** Chinese has no spaces, and may break after any of its characters but not before its punctuation. */
function wrapped(text: string, indent = ""): string {
  const pieces =
    oneLine(text).match(/(?:\p{Script=Han}|(?:[≤≥] |[^ \p{Script=Han}])+)[，。；：）]* *| +/gu) ?? [];
  const lines = pieces.reduce<string[]>((done, piece) => {
    const longer = (done.at(-1) ?? "") + piece;
    return done.length > 0 && widthOf(longer) <= LINE_WIDTH ? done.with(-1, longer) : [...done, piece];
  }, []);
  return lines.map((line) => indent + line.trimEnd()).join("\n");
}

export const terminal: Style = {
  heading: (text) => `${oneLine(text)}\n${"=".repeat(widthOf(text))}`,
  paragraph: (text) => wrapped(text),
  table(table) {
    const { title, head, rows, textColumns, notes } = table;
    const lines = [head, ...rows].map((row) => row.map(oneLine));
    const widths = head.map((_, column) => Math.max(...lines.map((row) => widthOf(row[column] ?? ""))));
    let next = 0;
    const upper = spansOf(table, [...head.keys()]).map(({ text, span }) => {
      const first = (next += span) - span;
      const room = widths.slice(first, next).reduce((sum, width) => sum + width + 2, -2);
      const spare = room - widthOf(oneLine(text));
      widths[first] = (widths[first] ?? 0) - Math.min(0, spare);
      const rule = (length: number) => (text && length > 1 ? "─" : " ").repeat(Math.max(0, length - 1));
      const [left, right] = [Math.ceil(spare / 2), Math.floor(spare / 2)];
      return `${rule(left)}${left > 0 ? " " : ""}${oneLine(text)}${right > 0 ? " " : ""}${rule(right)}`;
    });
    const aligned = (cell: string, column: number) => {
      const padding = " ".repeat((widths[column] ?? 0) - widthOf(cell));
      return textColumns.includes(column) ? cell + padding : padding + cell;
    };
    return [
      oneLine(title),
      ...(table.over ? [`  ${upper.join("  ")}`.trimEnd()] : []),
      ...lines.map((row) => `  ${row.map(aligned).join("  ")}`.trimEnd()),
      ...(notes.length > 0 ? [wrapped(joined(notes), "  ")] : []),
    ].join("\n");
  },
};
