import type { Document } from "../present/document.js";
import { render, type Style } from "./document.js";
import { COLUMN_GAP, heightOf, type Panel, panelsOf } from "./fit.js";
import { escape, NEEDS_CTEX } from "./latex-text.js";
import { isBold, joined, type Table } from "../sections/common/tables.js";

/** The standard classes' text width in ems of `\footnotesize`, and the lines of it that fit beside a caption. */
const TEXT_WIDTH = 38.5;
const MOST_LINES = 40;
/** LaTeX holds only so many floats at once. */
const MOST_FLOATS = 10;

const figure = (cell: string) =>
  escape(cell)
    .replace(/(?<=^|[} ])-(?=\d)/gu, () => "$-$")
    .replace(" -- ", "--");

function tabular(table: Table, panel: Panel, from: number, to: number): string[] {
  const isText = (column: number) => table.textColumns.includes(column);
  const wraps = panel.map(
    (entry) => isText(entry.column) && table.rows.some((row) => heightOf(row, [entry]) > 1),
  );
  const kinds = panel.map(({ column, width }, place) =>
    wraps[place] ? `p{${width.toFixed(1)}em}` : isText(column) ? "l" : "r",
  );
  const headings = panel.map(({ column, heading }) =>
    heading.length > 1
      ? `\\shortstack[${isText(column) ? "l" : "r"}]{${heading.map(escape).join("\\\\")}}`
      : escape(heading.join("")),
  );
  const rows = table.rows.slice(from, to).map((row, index) =>
    panel.map(({ column }, place) => {
      const cell = (isText(column) ? escape : figure)(row[column] ?? "");
      if (isBold(table, from + index, column)) return `\\textbf{${cell}}`;
      return wraps[place] ? `\\raggedright ${cell}` : cell;
    }),
  );
  // In a cell with \raggedright, \\ would not end the row.
  const line = (cells: string[]) => `    ${cells.join(" & ")} ${wraps.at(-1) ? "\\tabularnewline" : "\\\\"}`;
  return [
    `  \\begin{tabular}{@{}${kinds.join("")}@{}}`,
    "    \\toprule",
    line(headings),
    "    \\midrule",
    ...rows.map(line),
    "    \\bottomrule",
    "  \\end{tabular}\\par\\medskip",
  ];
}

/** The tabulars, in as few floats as keep each within a page. */
function floatsOf(table: Table): string[][] {
  const floats: string[][] = [];
  let lines = Infinity;
  for (const panel of panelsOf(table, TEXT_WIDTH)) {
    const heights = table.rows.map((row) => heightOf(row, panel));
    const head = 2 + Math.max(...panel.map(({ heading }) => heading.length));
    let from = 0;
    do {
      let [to, height] = [from, head];
      while (to < heights.length && (to === from || height + (heights[to] ?? 0) <= MOST_LINES))
        height += heights[to++] ?? 0;
      if (lines + height > MOST_LINES) [lines] = [0, floats.push([])];
      floats.at(-1)?.push(...tabular(table, panel, from, to));
      lines += height;
      from = to;
    } while (from < heights.length);
  }
  return floats;
}

export const latex: Style = {
  heading: (text) => `\\subsection*{\\raggedright ${escape(text)}}`,
  paragraph: (text) => `\\begin{sloppypar}\n${escape(text)}\n\\end{sloppypar}`,
  table(table) {
    const floats = floatsOf(table).map((tabulars, index, { length }) => [
      "\\begin{table}[!htbp]",
      `  \\caption{${escape(length > 1 ? `${table.title} (${index + 1}/${length})` : table.title)}}`,
      `  \\smallskip\\centering\\footnotesize\\setlength{\\tabcolsep}{${COLUMN_GAP / 2}em}`,
      ...tabulars,
      ...(index === length - 1 && table.notes.length > 0 ? [`  ${escape(joined(table.notes))}\\par`] : []),
      "\\end{table}",
    ]);
    return floats.map((lines) => lines.join("\n")).join("\n\n");
  },
};

/** For `\input`. Where there are many tables, each part's are set before the next part begins. */
export function latexOf(parts: Document): string {
  const body = parts
    .map((part) => {
      let floats = 0;
      return render([part], latex).replace(/^\\end\{table\}$/gmu, (end) =>
        ++floats % MOST_FLOATS === 0 ? `${end}\n\\clearpage` : end,
      );
    })
    .join("\n\\clearpage\n");
  const chinese = NEEDS_CTEX.test(body) ? " Its Chinese text needs \\usepackage{ctex} and XeLaTeX." : "";
  return `% Needs \\usepackage{booktabs}.${chinese}\n\n${body}`;
}
