// What the command prints by default: one screen.
import { render } from "../engine/exports/document.js";
import { count } from "../engine/base/format.js";
import type { Language } from "../engine/base/messages/index.js";
import { TERMS } from "../engine/base/messages/terms.js";
import { conclusionOf } from "../engine/present/conclusion.js";
import { cautionsOf, type Contents, noteOf, tablesOf, whatWasRead } from "../engine/present/document.js";
import { summaryTable } from "../engine/present/summary.js";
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

  const summary = summaryTable(
    t,
    report,
    contents.columns,
    contents.sort ?? { key: "eer", descending: false },
  );
  const whole = linesOf(terminal.table(summary));
  const read = new Set([
    ...cautionsOf(report, language),
    ...whatWasRead(report, language, { quotesNames: true }),
  ]);
  // The conclusion has named the filter.
  for (const note of filterNote(report, language)) read.delete(note);
  const reading = ["", ...excerpt([...read], MOST_LINES - opening.length - whole.length - 2)];
  const excess = opening.length + whole.length + reading.length + 1 - MOST_LINES;
  const shown = Math.max(1, summary.rows.length - excess - 1);
  const table =
    excess > 0 && shown < summary.rows.length
      ? [
          terminal.table({ ...summary, rows: summary.rows.slice(0, shown) }),
          `  ${t.moreSystems(count(summary.rows.length - shown))}`,
        ]
      : whole;

  const asked = tablesOf(report, language, contents).flatMap(({ blocks }) => blocks.slice(1));
  const rest = asked.length > 0 ? ["", render([{ blocks: asked }], terminal).trimEnd()] : [];
  return `${[...opening, ...table, ...rest, ...reading, t.more].join("\n")}\n`;
}
