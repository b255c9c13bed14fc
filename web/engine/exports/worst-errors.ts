import { score } from "../format.js";
import type { Terms } from "../messages/terms.js";
import type { WorstErrors } from "../report.js";
import type { Table } from "./tables.js";

export function worstErrorTables(t: Terms, { impostors, genuines }: WorstErrors): Table[] {
  const hasNames = impostors.some(({ probe, model }) => probe || model);
  const isOneFile = new Set([...impostors, ...genuines].map(({ file }) => file)).size === 1;
  const tableOf = (title: string, trials: WorstErrors["impostors"]): Table => ({
    title,
    head: [t.score, ...(hasNames ? [t.names] : []), isOneFile ? t.line : t.place],
    rows: trials.map((trial) => [
      score(trial.score),
      ...(hasNames ? [[trial.probe, trial.model].filter(Boolean).join(" × ")] : []),
      isOneFile ? String(trial.line) : t.lines(trial.file, String(trial.line), false),
    ]),
    textColumns: [1, 2],
    notes: [],
  });
  return [tableOf(t.worstImpostors, impostors), tableOf(t.worstGenuines, genuines)];
}
