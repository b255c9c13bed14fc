// The report in words and tables. The page, the terminal and every export draw these same blocks.
import { describeLeftOut, systemFacts } from "../exports/facts.js";
import { describeReading } from "../exports/reading.js";
import { ruleOf } from "../exports/tables.js";
import type { Language } from "../messages/index.js";
import { TERMS } from "../messages/terms.js";
import { isThinned, type Report, type SystemReport } from "../report.js";
import { SECTIONS } from "../sections/index.js";
import type { Block, Section } from "../sections/section.js";
import { derivedTable, summaryTable } from "./summary.js";

export interface Part {
  heading?: string;
  blocks: Block[];
}

export type Document = Part[];

function viewOf(section: Section, report: Report, language: Language) {
  return { report, language, t: TERMS[language], words: section.words[language] };
}

/** What a section says of all the systems together. */
export function blocksAcross(section: Section, report: Report, language: Language): Block[] {
  return section.blocksAcross?.(viewOf(section, report, language)) ?? [];
}

/** What it says of one. If a reader has moved the threshold and the section could not follow, that comes first. */
export function blocksOf(
  section: Section,
  report: Report,
  system: SystemReport,
  language: Language,
): Block[] {
  const view = viewOf(section, report, language);
  const { asShared } = system;
  if (!asShared || !section.followsThreshold || section.followsReader)
    return section.blocks?.(system, view) ?? [];
  const blocks =
    section.blocks?.({ ...system, atThreshold: asShared, between: undefined, asShared: undefined }, view) ??
    [];
  return blocks.length > 0 ? [view.t.atSharedThreshold(ruleOf(view.t, system, asShared)), ...blocks] : [];
}

/** Names the sections of a link that this version had to skip. */
export function unreadNote(report: Report, language: Language): string[] {
  const names = new Set([report, ...report.systems].flatMap(({ unread = {} }) => Object.keys(unread)));
  return names.size > 0 ? [TERMS[language].unread([...names].join(", "))] : [];
}

/** What was read, the summary and the method, and then a part for each system. */
export function documentOf(report: Report, language: Language, sections = SECTIONS): Document {
  const t = TERMS[language];
  const opening = [
    ...report.note.split("\n").filter((line) => line.trim()),
    ...(report.reading ?? []).map((file) => describeReading(file, language)),
    ...(report.filtered ? [t.filtered] : []),
    ...(!report.reading && report.systems.some(isThinned) ? [t.thinned] : []),
    ...unreadNote(report, language),
    summaryTable(t, report.systems),
    ...sections.flatMap((section) => blocksAcross(section, report, language)),
    t.method,
  ];
  const parts = report.systems.map((system) => ({
    heading: system.name,
    blocks: [
      systemFacts(system, language).join(" · "),
      ...system.leftOut.map((entry) => describeLeftOut(entry, language)),
      ...sections.flatMap((section) => blocksOf(section, report, system, language)),
      ...(system.between ? [] : [derivedTable(t, system)]),
    ],
  }));
  return [{ heading: report.title, blocks: opening }, ...parts];
}
