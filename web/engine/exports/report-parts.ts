// What the HTML report and the Word report choose alike.
import type { Language } from "../base/messages/index.js";
import { TERMS } from "../base/messages/terms.js";
import { at, ranking, type Report, type SystemReport } from "../base/report.js";
import { CHARTS, type ChartName, type ChartOptions, chartsOf } from "../present/charts/catalogue.js";
import { CHART_WORDS } from "../present/charts/words.js";
import type { Contents } from "../present/document.js";
import { EXPORT_WORDS } from "./words.js";

export interface ReportContents extends Contents {
  /** As they are set on the page. */
  charts?: ChartOptions;
}

export function titleOf({ title, systems }: Report, language: Language): string {
  return title || TERMS[language].reportOn(systems.length > 1 ? undefined : at(systems, 0).name);
}

/** The best system, or with `all` every one. */
export function detailedIn(report: Report, { all }: Contents): SystemReport[] {
  return all ? report.systems : [at(report.systems, at(ranking(report), 0))];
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
  return [...new Set([...FIRST_CHARTS, ...chartsOf(report.systems)])].map((chart) => {
    const { title, isOfOneSystem, applies } = CHARTS[chart];
    const caption = captions[chart] ?? title(CHART_WORDS[language]);
    const best = ranking(report).find((place) => applies?.(at(report.systems, place)) ?? true);
    if (!isOfOneSystem || best === undefined || report.systems.length === 1) return { chart, caption };
    return {
      chart,
      systems: [best],
      caption: TERMS[language].ofSystem(caption, at(report.systems, best).name),
    };
  });
}
