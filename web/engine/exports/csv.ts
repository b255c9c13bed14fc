import { score } from "../base/format.js";
import type { SystemReport } from "../base/report.js";
import type { Sweep } from "../analysis/sweep.js";
import { oneLine } from "./one-line.js";
import type { Table } from "../sections/common/tables.js";

/** A spreadsheet would run a cell that starts like a formula. */
const inert = (text: string) => oneLine(text).replace(/^\s*[=+\-@]/u, "'$&");
const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;
const textCell = (text: string) => quoted(inert(text));

function delimited({ head, over, rows, textColumns }: Table, separator: string): string {
  const cellOf = (text: string, column: number) => {
    // A number loses its mark of roughness and its commas, and so stays a number.
    if (!textColumns.includes(column) && /^[+-]?\d[\d,]*(\.\d+)?(e[+-]\d+)?%?\*?$/u.test(text))
      return text.replace(/[,*]/gu, "");
    return /[,;"]/u.test(text) ? textCell(text) : inert(text);
  };
  // Every column repeats its upper heading, which is what pandas reads with header=[0, 1].
  const lines = [...(over ? [over] : []), head, ...rows];
  return lines.map((row) => `${row.map(cellOf).join(separator)}\r\n`).join("");
}

export const tableCsv = (table: Table) => delimited(table, ",");
export const tableTsv = (table: Table) => delimited(table, "\t");

export const SWEEP_HEADER = "system,accept_when,threshold,false_accepts,false_rejects,far,frr\r\n";

/** The operating points as rows of CSV, in pieces. `indices` says where each system is in `sweep`. */
export function* sweepRows(
  sweep: Sweep,
  systems: Pick<SystemReport, "name" | "higherIsGenuine">[],
  indices = systems.map((_, index) => index),
): Generator<string> {
  for (const [place, system] of systems.entries()) {
    const index = indices[place] ?? place;
    const { genuine, impostor } = sweep.totals(index);
    const start = `${textCell(system.name)},score ${system.higherIsGenuine ? ">=" : "<="} threshold`;
    for (const page of sweep.pages(index)) {
      const lines = page.map(({ threshold, falseAccepts, falseRejects }) => {
        // To a spreadsheet, -inf is a formula.
        const cell =
          threshold === null ? "reject all" : threshold === -Infinity ? textCell("-inf") : score(threshold);
        return `${start},${cell},${falseAccepts},${falseRejects},${falseAccepts / impostor},${falseRejects / genuine}\r\n`;
      });
      yield lines.join("");
    }
  }
}
