// What the command prints by default: one screen, unless the table is longer.
import { render } from "../engine/exports/document.js";
import { count } from "../engine/base/format.js";
import type { Language } from "../engine/base/messages/index.js";
import { TERMS } from "../engine/base/messages/terms.js";
import { conclusionOf } from "../engine/present/conclusion.js";
import { cautionsOf, type Contents, noteOf, tablesOf, whatWasRead } from "../engine/present/document.js";
import { folderNotes } from "../engine/present/folder-notes.js";
import { hasSets, mainTables } from "../engine/present/sets-table.js";
import { devSetAmong, setNamesOf } from "../engine/base/entries.js";
import type { Report } from "../engine/base/report.js";
import { filterNote } from "../engine/sections/common/facts.js";
import { terminal } from "./terminal.js";

const MOST_LINES = 25;
/** The note, and what was read, are never cut to fewer. */
const FEWEST_LINES = 4;

const linesOf = (text: string) => text.split("\n");

/** The conclusion, the summary and what was read, and then any table that an option asked for. */
export function briefOf(report: Report, language: Language, contents: Contents): string {
  const t = TERMS[language];
  const excerpt = (paragraphs: string[], room = 0) => {
    const lines = paragraphs.map(terminal.paragraph).flatMap(linesOf);
    const most = Math.max(room, FEWEST_LINES);
    if (lines.length <= most) return lines;
    return [...lines.slice(0, most - 1), t.moreLines(count(lines.length - most + 1))];
  };
  const opening = [
    ...(report.title ? [report.title] : []).map(terminal.paragraph),
    terminal.paragraph(conclusionOf(report, language)),
    ...excerpt(noteOf(report)),
    "",
  ].flatMap(linesOf);

  // Sets keep their systems in order, as a paper does.
  const sort = contents.sort ?? (hasSets(report) ? undefined : { key: "eer", descending: false });
  const main = mainTables(t, report, contents.columns, sort);
  const table = linesOf(main.map(terminal.table).join("\n\n"));
  const read = new Set([
    ...cautionsOf(report, language),
    ...whatWasRead(report, language, { quotesNames: true }),
  ]);
  // The conclusion has named the filter.
  for (const note of filterNote(report, language)) read.delete(note);
  // No file vanishes, however long the table is.
  const passedOver = Object.values(folderNotes(report, language)).flat();
  for (const note of passedOver) read.delete(note);
  const reading = [
    "",
    ...passedOver.map(terminal.paragraph),
    ...excerpt([...read], MOST_LINES - opening.length - table.length - 2),
  ];
  const dev = report.devSet === undefined ? devSetAmong(setNamesOf(report.systems)) : undefined;
  const more = [...(dev === undefined ? [] : [terminal.paragraph(t.sets.offerDev(dev))]), t.more];

  const asked = tablesOf(report, language, contents).flatMap(({ blocks }) => blocks.slice(main.length));
  const rest = asked.length > 0 ? ["", render([{ blocks: asked }], terminal).trimEnd()] : [];
  return `${[...opening, ...table, ...rest, ...reading, ...more].join("\n")}\n`;
}
