// The report in words and tables. The page, the terminal and every export draw these same blocks.
import { basisNotes } from "../sections/common/basis.js";
import { describeLeftOut, filterNote, systemFacts } from "../sections/common/facts.js";
import { describeReading, withoutNames } from "./reading.js";
import { ruleOf } from "../sections/common/tables.js";
import type { Language } from "../base/messages/index.js";
import { TERMS } from "../base/messages/terms.js";
import { isThinned, type Report, seenBy, type SystemReport } from "../base/report.js";
import { SECTIONS } from "../sections/index.js";
import type { Block, Section } from "../sections/section.js";
import { conclusionOf } from "./conclusion.js";
import { folderNotes } from "./folder-notes.js";
import { mainTables } from "./sets-table.js";
import { derivedTable, type Sort } from "./summary.js";

export interface Part {
  heading?: string;
  blocks: Block[];
}

export type Document = Part[];

/** What goes into a document. */
export interface Contents {
  /** Default: every one. */
  sections?: readonly Section[];
  /** Of the comparison table. */
  columns?: readonly string[];
  sort?: Sort;
  /** Every table of every system. */
  all?: boolean;
}

function viewOf(section: Section, report: Report, language: Language) {
  return { report, language, t: TERMS[language], words: section.words[language] };
}

/** What a section says of all the systems together. */
export function blocksAcross(section: Section, report: Report, language: Language): Block[] {
  return section.blocksAcross?.(viewOf(section, report, language)) ?? [];
}

/** If a reader has moved the threshold and the section could not follow, that comes first. */
function ownBlocks(section: Section, report: Report, system: SystemReport, language: Language): Block[] {
  const view = viewOf(section, seenBy(report, system), language);
  const { asShared } = system;
  if (!asShared || !section.followsThreshold || section.followsReader)
    return section.blocks?.(system, view) ?? [];
  const blocks =
    section.blocks?.({ ...system, atThreshold: asShared, between: undefined, asShared: undefined }, view) ??
    [];
  return blocks.length > 0 ? [view.t.atSharedThreshold(ruleOf(view.t, system, asShared)), ...blocks] : [];
}

/** Among several systems, a table says whose it is, so that it can stand anywhere. */
function named(blocks: Block[], { systems }: Report, { name }: SystemReport, language: Language): Block[] {
  return blocks.map((block) =>
    typeof block === "string" || systems.length === 1
      ? block
      : { ...block, title: TERMS[language].ofSystem(block.title, name) },
  );
}

/** What a section says of one system. */
export function blocksOf(
  section: Section,
  report: Report,
  system: SystemReport,
  language: Language,
): Block[] {
  return named(ownBlocks(section, report, system, language), report, system, language);
}

/** Names the sections of a link that this version had to skip. */
export function unreadNote(report: Report, language: Language): string[] {
  const names = new Set([report, ...report.systems].flatMap(({ unread = {} }) => Object.keys(unread)));
  return names.size > 0 ? [TERMS[language].unread([...names].join(", "))] : [];
}

export function noteOf({ note }: Report): string[] {
  return note.split("\n").filter((line) => line.trim());
}

/** Says each thing once if it is true of every system, or of a whole set, and otherwise with each system's name. */
function ofEach({ systems }: Report, language: Language, say: (system: SystemReport) => string[]): string[] {
  const said = systems.map((system) => ({ ...system, lines: say(system) }));
  const isOfAll = (line: string, some = said) => some.every(({ lines }) => lines.includes(line));
  const lines = said.flatMap(({ name, set, lines: own }) => {
    const neighbours = said.filter((other) => other.set === set);
    const whose = (line: string) => (set !== undefined && isOfAll(line, neighbours) ? set : name);
    return own.map((line) => (isOfAll(line) ? line : TERMS[language].ofSystem(whose(line), line)));
  });
  return [...new Set(lines)];
}

/** What the figures leave out. */
export function cautionsOf(report: Report, language: Language): string[] {
  return [
    ...ofEach(report, language, ({ leftOut }) => leftOut.map((entry) => describeLeftOut(entry, language))),
    ...ofEach(report, language, (system) => filterNote(seenBy(report, system), language)),
    ...folderNotes(report, language).cautions,
    ...unreadNote(report, language),
  ];
}

/** A document may go to anyone, so it quotes no name from the trials. */
export function whatWasRead(report: Report, language: Language, { quotesNames = false } = {}): string[] {
  const t = TERMS[language];
  const fromLinks = report.reading ? report.systems.filter(({ isShared }) => isShared) : report.systems;
  return [
    ...folderNotes(report, language).facts,
    ...(report.folder && report.folder.scoreFiles > 1
      ? [t.folder.read(String(report.folder.scoreFiles))]
      : []),
    ...(report.reading ?? []).map((file) => {
      const how = describeReading(quotesNames ? file : withoutNames(file), language);
      return file.readAs ? t.ofSystem(t.readAs[file.readAs], how) : how;
    }),
    ...ofEach(report, language, (system) => [systemFacts(system, language).join(" · ")]),
    ...cautionsOf(report, language),
    ...(fromLinks.some(isThinned) ? [t.thinned] : []),
  ];
}

/** The comparison table, and what the sections say across systems. */
export function headTables(report: Report, language: Language, contents: Contents): Block[] {
  const { sections = SECTIONS, columns, sort } = contents;
  return [
    ...mainTables(TERMS[language], report, columns, sort),
    ...(report.systems.length > 0 ? sections : []).flatMap((section) =>
      blocksAcross(section, report, language),
    ),
  ];
}

/** Each of these notes stays under the first table that has it. */
function withCaveatsOnce(blocks: Block[], caveats: string[]): Block[] {
  const firstWith = (note: string) =>
    blocks.find((block) => typeof block !== "string" && block.notes.includes(note));
  return blocks.map((block) =>
    typeof block === "string"
      ? block
      : {
          ...block,
          notes: block.notes.filter((note) => !caveats.includes(note) || firstWith(note) === block),
        },
  );
}

export function detailsOf(
  report: Report,
  system: SystemReport,
  language: Language,
  contents: Contents,
): Block[] {
  const derived = contents.all && !system.between ? [derivedTable(TERMS[language], system)] : [];
  return withCaveatsOnce(
    [
      ...(contents.sections ?? SECTIONS).flatMap((section) => blocksOf(section, report, system, language)),
      ...named(derived, report, system, language),
    ],
    basisNotes(TERMS[language], system),
  );
}

/** The tables alone. */
export function tablesOf(report: Report, language: Language, contents: Contents): Document {
  const head = headTables(report, language, contents);
  const parts = report.systems.map((system) => ({
    heading: system.name,
    blocks: detailsOf(report, system, language, contents),
  }));
  // Each table names its system, so a few need no headings.
  return contents.all && parts.length > 1
    ? [{ blocks: head }, ...parts]
    : [{ blocks: [...head, ...parts.flatMap(({ blocks }) => blocks)] }];
}

/** The conclusion, the tables, what was read and the method. */
export function documentOf(report: Report, language: Language, contents: Contents = { all: true }): Document {
  const [first, ...rest] = tablesOf(report, language, contents);
  const blocks = [
    conclusionOf(report, language),
    ...noteOf(report),
    ...(first?.blocks ?? []),
    ...whatWasRead(report, language),
    ...(report.systems.length > 0 ? [TERMS[language].method] : []),
  ];
  return [{ heading: report.title, blocks }, ...rest];
}
