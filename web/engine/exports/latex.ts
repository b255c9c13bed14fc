import type { Document } from "../present/document.js";
import { render, type Style } from "./document.js";
import { COLUMN_GAP, heightOf, type Panel, panelsOf } from "./fit.js";
import { escape, NEEDS_CTEX } from "./latex-text.js";
import { isBold, joined, spansOf, type Table } from "../sections/common/tables.js";

/** The standard classes' text width in ems of `\footnotesize`, and the lines of it that fit beside a caption. */
const TEXT_WIDTH = 38.5;
/** A table of sets is of little use in pieces. It may span a paper's two columns, and shrinks to a narrower page. */
const SPANNING_WIDTH = 56;
const MOST_LINES = 40;
/** LaTeX holds only so many floats at once. */
const MOST_FLOATS = 10;

const figure = (cell: string) =>
  escape(cell)
    .replace(/(?<=^|[} ])-(?=\d)/gu, () => "$-$")
    .replace(" -- ", "--");

/** The upper headings, each with a rule under its columns. */
function upperLines(table: Table, panel: Panel): string[] {
  const spans = spansOf(
    table,
    panel.map(({ column }) => column),
  );
  let last = 0;
  const rules = spans.map(({ text, span }) => {
    const first = (last += span) - span + 1;
    return text && `\\cmidrule(${last < panel.length ? "lr" : "l"}){${first}-${last}}`;
  });
  const cells = spans.map(({ text, span }) => text && `\\multicolumn{${span}}{c}{${escape(text)}}`);
  return table.over ? [`    ${cells.join(" & ")} \\\\`, `    ${rules.join("")}`] : [];
}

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
    ...(table.over ? ["  \\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%"] : []),
    `  \\begin{tabular}{@{}${kinds.join("")}@{}}`,
    "    \\toprule",
    ...upperLines(table, panel),
    line(headings),
    "    \\midrule",
    ...rows.map(line),
    "    \\bottomrule",
    `  \\end{tabular}${table.over ? "}" : ""}\\par\\medskip`,
  ];
}

/** The tabulars, in as few floats as keep each within a page. */
function floatsOf(table: Table): string[][] {
  const floats: string[][] = [];
  let lines = Infinity;
  for (const panel of panelsOf(table, table.over ? SPANNING_WIDTH : TEXT_WIDTH)) {
    const heights = table.rows.map((row) => heightOf(row, panel));
    const head = (table.over ? 3 : 2) + Math.max(...panel.map(({ heading }) => heading.length));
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
    const float = table.over ? "table*" : "table";
    const floats = floatsOf(table).map((tabulars, index, { length }) => [
      `\\begin{${float}}[!htbp]`,
      `  \\caption{${escape(length > 1 ? `${table.title} (${index + 1}/${length})` : table.title)}}`,
      `  \\smallskip\\centering\\footnotesize\\setlength{\\tabcolsep}{${COLUMN_GAP / 2}em}`,
      ...tabulars,
      ...(index === length - 1 && table.notes.length > 0 ? [`  ${escape(joined(table.notes))}\\par`] : []),
      `\\end{${float}}`,
    ]);
    return floats.map((lines) => lines.join("\n")).join("\n\n");
  },
};

/** For `\input`. Where there are many tables, each part's are set before the next part begins. */
export function latexOf(parts: Document): string {
  const body = parts
    .map((part) => {
      let floats = 0;
      return render([part], latex).replace(/^\\end\{table\*?\}$/gmu, (end) =>
        ++floats % MOST_FLOATS === 0 ? `${end}\n\\clearpage` : end,
      );
    })
    .join("\n\\clearpage\n");
  const chinese = NEEDS_CTEX.test(body) ? " Its Chinese text needs \\usepackage{ctex} and XeLaTeX." : "";
  const packages = body.includes("\n  \\resizebox") ? "booktabs,graphicx" : "booktabs";
  return `% Needs \\usepackage{${packages}}.${chinese}\n\n${body}`;
}
