// A section of a thesis, as one Word file: the method, the results, and what was read. Import it on demand.
import type { Language } from "../base/messages/index.js";
import { TERMS } from "../base/messages/terms.js";
import type { Rates, Report } from "../base/report.js";
import type { ChartOptions } from "../present/charts/catalogue.js";
import { conclusionOf } from "../present/conclusion.js";
import { detailsOf, headTables, noteOf, whatWasRead } from "../present/document.js";
import { drawFigure } from "../present/figure/figure.js";
import type { Drawing } from "../present/figure/shapes.js";
import { WIDTHS } from "../present/figure/style.js";
import { hasSets } from "../present/sets-table.js";
import { docxOf, type Picture, type WordBlock } from "./docx.js";
import { chartsInReport, detailedIn, leadingTables, type ReportContents, titleOf } from "./report-parts.js";
import { eerTable, gridTable, roundThresholds } from "./threshold-tables.js";
import { EXPORT_WORDS, FORMULAS } from "./words.js";

/** Two fit on a page, with their captions. */
const PAPER = { width: WIDTHS.thesis, fontSize: 10 };

interface Source {
  /** As a `Sweep` does, for a system's place in the report. */
  ratesAround(system: number, thresholds: number[]): Rates[][] | Promise<Rates[][]>;
  /** The user's own grid for that system. Default: round thresholds across its scores. */
  gridOf?(system: number): number[] | undefined;
  /** It takes a browser. Without it, the figures are Word's own lines and text. */
  pngOf?(drawing: Drawing): Promise<ArrayBuffer>;
}

function methodOf({ systems }: Report, language: Language): WordBlock[] {
  const words = EXPORT_WORDS[language];
  const [first, ...others] = new Set(systems.map(({ higherIsGenuine }) => higherIsGenuine));
  const rule = words.acceptsWhen[others.length > 0 ? "mixed" : first ? "higher" : "lower"];
  return [
    { withVariables: words.method(rule) },
    { formula: FORMULAS.far },
    { formula: FORMULAS.frr },
    { withVariables: words.symbols },
    { formula: FORMULAS.eer },
    words.computed,
  ];
}

async function picturesOf(
  report: Report,
  language: Language,
  source: Source,
  look?: ChartOptions,
): Promise<Picture[]> {
  // Word sets its own text in whatever font it has, so that gets the room of the wider face.
  const font = source.pngOf ? "times" : "sans";
  const pictures = [];
  for (const { chart, systems, caption } of chartsInReport(report, language)) {
    const drawing = drawFigure(report, chart, language, { ...look, ...PAPER, font, systems });
    pictures.push({ caption, drawing, png: await source.pngOf?.(drawing) });
  }
  return pictures;
}

export async function reportAsDocx(
  report: Report,
  language: Language,
  contents: ReportContents,
  source: Source,
): Promise<Uint8Array<ArrayBuffer>> {
  const [t, words] = [TERMS[language], EXPORT_WORDS[language]];
  const details = detailedIn(report, contents).map(async (system) => {
    const place = report.systems.indexOf(system);
    const own = source.gridOf?.(place);
    const thresholds = own?.length ? own : roundThresholds(system);
    const found = await source.ratesAround(place, thresholds);
    const grid = gridTable(system, thresholds, found, language);
    const title = report.systems.length > 1 ? t.ofSystem(grid.title, system.name) : grid.title;
    return [{ ...grid, title }, ...detailsOf(report, system, language, contents)];
  });
  const { leading, rest } = leadingTables(report, language, contents);
  const results = [
    conclusionOf(report, language),
    ...leading,
    ...(report.systems.length > 0 && !hasSets(report) ? [eerTable(report, language)] : []),
    ...headTables(report, language, rest),
    ...(await picturesOf(report, language, source, contents.charts)),
    ...(await Promise.all(details)).flat(),
  ];
  return docxOf(
    [
      { blocks: noteOf(report) },
      ...(report.systems.length > 0 ? [{ heading: t.methodTitle, blocks: methodOf(report, language) }] : []),
      { heading: words.results, blocks: results },
      { heading: t.whatWasRead, blocks: whatWasRead(report, language) },
    ],
    { title: titleOf(report, language), language },
  );
}
