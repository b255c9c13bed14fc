// What the HTML report and the Word report choose alike.
import type { Language } from "../base/messages/index.js";
import { TERMS } from "../base/messages/terms.js";
import { ranking, systemOf } from "../base/entries.js";
import { at, type Report, type SystemReport } from "../base/report.js";
import { CHARTS, type ChartName, type ChartOptions, chartsOf } from "../present/charts/catalogue.js";
import { CHART_WORDS } from "../present/charts/words.js";
import { blocksAcross, type Contents } from "../present/document.js";
import { SECTIONS } from "../sections/index.js";
import requirement from "../sections/requirement.js";
import { EXPORT_WORDS } from "./words.js";

export interface ReportContents extends Contents {
  /** As they are set on the page. */
  charts?: ChartOptions;
}

export function titleOf({ title, systems, references = [] }: Report, language: Language): string {
  const [name, other] = new Set((systems.length > 0 ? systems : references).map(systemOf));
  return title || TERMS[language].reportOn(other === undefined ? name : undefined);
}

/** A requirement's table stands right under the conclusion, and so is left out of the `rest`. */
export function leadingTables(report: Report, language: Language, contents: Contents) {
  const { sections = SECTIONS } = contents;
  return {
    leading: sections.includes(requirement) ? blocksAcross(requirement, report, language) : [],
    rest: { ...contents, sections: sections.filter((section) => section !== requirement) },
  };
}

/** The best system, or with `all` every one. */
export function detailedIn(report: Report, { all }: Contents): SystemReport[] {
  return all
    ? report.systems
    : ranking(report)
        .slice(0, 1)
        .map((place) => at(report.systems, place));
}

interface ChartInReport {
  chart: ChartName;
  /** Absent if it shows them all. */
  systems?: number[];
  caption: string;
}

/** In the order in which a textbook builds them up. Any others follow. */
const FIRST_CHARTS = ["distributions", "rates", "roc", "det"] as const;

export function chartsInReport(report: Report, language: Language): ChartInReport[] {
  const captions: Partial<Record<ChartName, string>> = EXPORT_WORDS[language].captions;
  const charts = chartsOf(report);
  return [...new Set([...FIRST_CHARTS.filter((chart) => charts.includes(chart)), ...charts])].map((chart) => {
    const { title, isOfOneSystem, applies } = CHARTS[chart];
    const caption = captions[chart] ?? title(CHART_WORDS[language]);
    const best = ranking(report).find((place) => applies?.(at(report.systems, place)) ?? true);
    const set = report.systems[report.selected]?.set;
    const hasRivals = report.systems.filter((system) => system.set === set).length > 1;
    if (!isOfOneSystem && chart !== "series" && set !== undefined && hasRivals)
      return { chart, caption: TERMS[language].ofSystem(caption, set) };
    if (!isOfOneSystem || best === undefined || report.systems.length === 1) return { chart, caption };
    return {
      chart,
      systems: [best],
      caption: TERMS[language].ofSystem(caption, at(report.systems, best).name),
    };
  });
}
