import { Analysis } from "../engine/analysis.js";
import { writeDocument } from "../engine/exports/document.js";
import { describeReading } from "../engine/exports/reading.js";
import { worstErrorTables } from "../engine/exports/worst-errors.js";
import { percent, score } from "../engine/format.js";
import type { Language } from "../engine/messages/index.js";
import { TERMS } from "../engine/messages/terms.js";
import { isThinned, toJson } from "../engine/report.js";
import type { Result } from "./result.js";
import { terminal } from "./terminal.js";

/** The report without what only charts need. */
export function asJson({ report, between, worstErrors }: Result): string {
  const systems = report.systems.map((system, index) => ({
    ...system,
    curve: undefined,
    distribution: undefined,
    ...(between[index] && { atThreshold: null, groups: undefined, eval: undefined, between: between[index] }),
    worstErrors: worstErrors?.[index],
  }));
  return `${toJson({ ...report, systems }, 2)}\n`;
}

export function asText({ report, sweep, between, worstErrors, notes }: Result, language: Language): string {
  const t = TERMS[language];
  const reading =
    sweep instanceof Analysis ? sweep.previews.map((file) => describeReading(file, language)) : [];
  const thinned = reading.length === 0 && report.systems.some(isThinned) ? [t.thinned] : [];
  const ranges = report.systems.flatMap(({ name }, index) => {
    const found = between[index];
    if (!found) return [];
    const { threshold, strict, lenient } = found;
    return `${name}: ${t.between(score(threshold), `${percent(strict.far)} – ${percent(lenient.far)}`, `${percent(lenient.frr)} – ${percent(strict.frr)}`)}`;
  });
  const worst = (worstErrors ?? []).flatMap((errors, index) =>
    worstErrorTables(t, errors).map((table) => ({
      ...table,
      title: `${report.systems[index]?.name ?? ""}: ${table.title}`,
    })),
  );
  const blocks = [
    [...reading, ...thinned, ...ranges].map((line) => terminal.paragraph(line)).join("\n"),
    writeDocument(report, language, terminal).trimEnd(),
    ...worst.map((table) => terminal.table(table)),
    ...notes,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
