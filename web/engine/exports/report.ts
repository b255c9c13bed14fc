// The report to hand over: one HTML file that runs no script and loads nothing.
import type { Language } from "../base/messages/index.js";
import { TERMS } from "../base/messages/terms.js";
import type { ChartOptions } from "../present/charts/catalogue.js";
import { conclusionOf } from "../present/conclusion.js";
import { detailsOf, headTables, noteOf, whatWasRead } from "../present/document.js";
import { figureAsSvg } from "../present/figure/figure.js";
import type { Report } from "../base/report.js";
import type { Block } from "../sections/section.js";
import { inPanels } from "./fit.js";
import { escape, html } from "./html.js";
import { chartsInReport, detailedIn, leadingTables, type ReportContents, titleOf } from "./report-parts.js";

const STYLE = `
@page { margin: 16mm }
body { max-width: 52rem; margin: 2.5rem auto; padding: 0 1.2rem; color: #1b222a; background: #fff; font: 15px/1.5 system-ui, "Segoe UI", Roboto, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif; font-variant-numeric: tabular-nums }
h1, h2, p, caption, figcaption, blockquote, td.words { overflow-wrap: anywhere }
h1 { margin: 0 0 .8rem; font-size: 1.7em; line-height: 1.25 }
h2 { margin: 2.2rem 0 .6rem; font-size: 1.2em; break-after: avoid }
blockquote { margin: 0 0 1rem; padding-left: .9rem; border-left: 3px solid #2b2f6b }
blockquote p { margin: .2rem 0 }
.conclusion { font-size: 1.15em }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr)); gap: 1.2rem 1.6rem; margin: 1.6rem 0 }
figure { margin: 0; break-inside: avoid }
svg { display: block; width: 100%; height: auto }
caption, figcaption { margin-bottom: .3rem; font-weight: 600; text-align: left }
figcaption { font-size: .9em }
.table { margin: 1.4rem 0; overflow-x: auto; font-size: .9em; break-inside: avoid }
table { width: 100% }
th { font-weight: 600; vertical-align: bottom }
td { vertical-align: top }
td.words { min-width: 7em }
tr { break-inside: avoid }
.note { margin: .4rem 0; color: #59636e; font-size: .9em }
@media print {
  body { max-width: none; margin: 0; padding: 0; font-size: 10pt }
  .charts { grid-template-columns: 1fr 1fr }
  .table { overflow: visible; font-size: 8pt }
}`;

/** Beside another on A4, in points. */
const CHART_WIDTH = 270;
/** The ems that a printed table has. */
const PRINTED_WIDTH = 52;

function blocksIn(blocks: Block[]): string[] {
  return blocks.map((block) =>
    typeof block === "string"
      ? html.paragraph(block)
      : `<div class="table">${inPanels(block, PRINTED_WIDTH).map(html.table).join("<br>")}</div>`,
  );
}

function chartsIn(report: Report, language: Language, look?: ChartOptions): string[] {
  return chartsInReport(report, language).map(({ chart, systems, caption }) => {
    const svg = figureAsSvg(report, chart, language, { ...look, width: CHART_WIDTH, systems });
    return `<figure><figcaption>${escape(caption)}</figcaption>${svg}</figure>`;
  });
}

/** Of several systems it has the details of the best, or with `contents.all` of each. */
export function reportAsHtml(report: Report, language: Language, contents: ReportContents = {}): string {
  const t = TERMS[language];
  const { systems } = report;
  const title = titleOf(report, language);
  const note = noteOf(report).map(html.paragraph);
  const detailed = detailedIn(report, contents);
  const { leading, rest } = leadingTables(report, language, contents);
  return [
    "<!doctype html>",
    `<html lang="${language === "zh" ? "zh-Hans" : language}">`,
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escape(title)}</title>`,
    `<style>${STYLE}\n</style>`,
    `<h1>${escape(title)}</h1>`,
    ...(note.length > 0 ? [`<blockquote>${note.join("")}</blockquote>`] : []),
    `<p class="conclusion" data-testid="conclusion">${escape(conclusionOf(report, language))}</p>`,
    ...blocksIn(leading),
    `<div class="charts">${chartsIn(report, language, contents.charts).join("\n")}</div>`,
    ...blocksIn(headTables(report, language, rest)),
    ...detailed.flatMap((system) => [
      html.heading(systems.length > 1 ? system.name : t.details),
      ...blocksIn(detailsOf(report, system, language, contents)),
    ]),
    html.heading(t.whatWasRead),
    ...blocksIn(whatWasRead(report, language)),
    ...(systems.length > 0 ? [html.heading(t.methodTitle), html.paragraph(t.method)] : []),
    "</html>\n",
  ].join("\n");
}
