import type { Language } from "../messages/index.js";
import { TERMS } from "../messages/terms.js";
import type { Report } from "../report.js";
import { describeLeftOut, systemFacts } from "./facts.js";
import { differenceTable, resamplingNote, summaryTable, systemTables, type Table } from "./tables.js";

/** How one format writes each kind of block. Each escapes the text that it is given. */
export interface Style {
  heading(text: string): string;
  paragraph(text: string): string;
  table(table: Table): string;
}

/** The summary table, a sentence of method, and then each system's tables. */
export function writeDocument(report: Report, language: Language, style: Style): string {
  const t = TERMS[language];
  const differences = differenceTable(t, report.systems, report.differences ?? []);
  const resampling = new Set(
    report.systems.flatMap(({ intervals }) => (intervals ? [resamplingNote(t, intervals)] : [])),
  );
  const blocks = [
    ...(report.title ? [style.heading(report.title)] : []),
    ...(report.filtered ? [style.paragraph(t.filtered)] : []),
    style.table(summaryTable(t, report.systems)),
    ...(differences ? [style.table(differences)] : []),
    style.paragraph([t.method, ...resampling].join(" ")),
    ...report.systems.flatMap((system) => [
      style.heading(system.name),
      style.paragraph(systemFacts(system, language).join(" · ")),
      ...system.leftOut.map((entry) => style.paragraph(describeLeftOut(entry, language))),
      ...systemTables(t, report, system).map((table) => style.table(table)),
    ]),
  ];
  return `${blocks.join("\n\n")}\n`;
}

/** On one line, with nothing that a terminal would obey or that would reorder the text around it. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, " ");
}
