import { score } from "../format.js";
import type { SystemReport } from "../report.js";
import type { Sweep } from "../sweep.js";
import { oneLine } from "./one-line.js";

/** A spreadsheet would run a cell that starts like a formula. */
function textCell(text: string): string {
  return `"${oneLine(text)
    .replace(/^\s*[=+\-@]/u, "'$&")
    .replaceAll('"', '""')}"`;
}

/** The operating points as CSV, in pieces. `indices` says where each system is in `sweep`. */
export function* sweepCsv(
  sweep: Sweep,
  systems: Pick<SystemReport, "name" | "higherIsGenuine">[],
  indices = systems.map((_, index) => index),
): Generator<string> {
  yield "system,accept_when,threshold,false_accepts,false_rejects,far,frr\r\n";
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
