import type { Style } from "./document.js";
import { oneLine } from "./one-line.js";

const REPLACEMENTS: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  // At the start of a row, these would be read as arguments of the line break before.
  "[": "{[}",
  "*": "{*}",
  "≥": "$\\geq$",
  "≤": "$\\leq$",
  "−": "$-$",
  "′": "$'$",
  "·": "$\\cdot$",
  "–": "--",
  "…": "\\ldots{}",
  "’": "'",
  "“": "``",
  "”": "''",
  "×": "$\\times$",
};

function escape(text: string): string {
  return oneLine(text).replace(
    /[\\~^<>|[*≥≤−′·–…’“”×&%$#_{}]/gu,
    (character) => REPLACEMENTS[character] ?? `\\${character}`,
  );
}

export const LATEX_PREAMBLE_NOTE =
  "% Needs \\usepackage{booktabs}. Chinese text needs \\usepackage{ctex} too.\n\n";

export const latex: Style = {
  heading: (text) => `\\subsection*{${escape(text)}}`,
  paragraph: escape,
  table({ title, head, rows, textColumns, notes }) {
    const [longest, share] = head.length > 5 ? [24, 0.18] : [50, 0.36];
    const isLong = (column: number) => rows.some((row) => (row[column]?.length ?? 0) > longest);
    const columns = head.map((_, column) =>
      textColumns.includes(column) ? (isLong(column) ? `p{${share}\\linewidth}` : "l") : "r",
    );
    // Long headings stand on two lines, so that the table fits the page.
    const heading = (text: string) => {
      const middle = text.length > 12 ? text.indexOf(" ", text.length / 3) : -1;
      return middle < 0
        ? escape(text)
        : `\\shortstack[r]{${escape(text.slice(0, middle))}\\\\${escape(text.slice(middle + 1))}}`;
    };
    const line = (cells: string[]) => `    ${cells.join(" & ")} \\\\`;
    return [
      "\\begin{table}[!ht]",
      "  \\centering\\footnotesize\\setlength{\\tabcolsep}{4pt}",
      `  \\caption{${escape([`${title}.`, ...notes].join(" "))}}`,
      `  \\begin{tabular}{${columns.join("")}}`,
      "    \\toprule",
      line(head.map(heading)),
      "    \\midrule",
      ...rows.map((row) => line(row.map(escape))),
      "    \\bottomrule",
      "  \\end{tabular}",
      "\\end{table}",
    ].join("\n");
  },
};
