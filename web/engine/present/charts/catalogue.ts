// The charts that a report has, by the names that the figure editor and the command know.
import { entriesOf } from "../../base/entries.js";
import type { Report, SystemReport } from "../../base/report.js";
import type { ChartContext, Surroundings } from "./context.js";
import { openSetChart, peopleChart, reliabilityChart, threeClassChart } from "./protocol-charts.js";
import { cmcChart, detChart, rateCursor, rocChart, suitsLogRoc } from "./rate-charts.js";
import { distributionChart, scoreCursor, suitsLogRates, thresholdChart } from "./score-charts.js";
import { seriesChart, seriesIn } from "./series-chart.js";
import type { ChartSpec, Cursor } from "./spec.js";
import type { ChartWords } from "./words.js";

export interface ChartOptions {
  /** Log axes for the ROC and for FAR and FRR by threshold. Default: where a system is good enough to need one. */
  logRoc?: boolean;
  logRates?: boolean;
  smooth?: boolean;
  /** Marks minDCF on the DET. */
  costs?: boolean;
}

export interface ChartKind {
  title: (words: ChartWords) => string;
  spec: (context: ChartContext, options: ChartOptions) => ChartSpec;
  cursor?: (context: ChartContext) => Cursor;
  /** Default: to every system. */
  applies?: (system: SystemReport) => boolean;
  /** It draws the whole table, if the report has one that suits it. */
  suits?: (report: Report) => boolean;
  /** For a result that has only curves that came with no scores. */
  ofReferences?: (context: Surroundings, options: ChartOptions) => ChartSpec;
  /** It has several lines for a system, so a figure shows one system unless asked for more. */
  isOfOneSystem?: boolean;
  /** What a figure's legend says of each system, unless asked otherwise. */
  legend: ("eer" | "auc")[];
}

const othersIn = ({ all, selected }: ChartContext) => all.filter(({ number }) => number !== selected.number);
const thresholdLine = ({ selected: { system }, terms }: ChartContext) =>
  scoreCursor(system, system.atThreshold.threshold, terms.rejectAll);

const KINDS = {
  det: {
    title: () => "DET",
    spec: (context, { costs }) => detChart(context, costs),
    ofReferences: (context) => detChart(context),
    cursor: ({ selected }) => rateCursor(selected, "det"),
    legend: ["eer"],
  },
  roc: {
    title: () => "ROC",
    spec: (context, { logRoc }) => rocChart(context, logRoc ?? suitsLogRoc(context.all)),
    ofReferences: (context, { logRoc }) => rocChart(context, logRoc),
    cursor: ({ selected }) => rateCursor(selected, "roc"),
    legend: ["auc"],
  },
  rates: {
    title: (words) => words.threshold,
    spec: (context, { smooth, logRates }) =>
      thresholdChart(context, {
        others: othersIn(context),
        smooth,
        logAxis: logRates ?? suitsLogRates(context.all),
      }),
    cursor: thresholdLine,
    isOfOneSystem: true,
    legend: ["eer"],
  },
  distributions: {
    title: (words) => words.distribution,
    spec: (context) => distributionChart(context, othersIn(context)),
    cursor: thresholdLine,
    isOfOneSystem: true,
    legend: [],
  },
  series: {
    title: (words) => words.series,
    spec: seriesChart,
    suits: (report) => seriesIn(entriesOf(report)) !== undefined,
    legend: [],
  },
  cmc: { title: () => "CMC", spec: cmcChart, applies: ({ cmc }) => cmc !== undefined, legend: [] },
  openSet: {
    title: (words) => words.openSet,
    spec: openSetChart,
    applies: ({ openSet }) => openSet !== undefined,
    legend: [],
  },
  spoof: {
    title: (words) => words.threeClasses,
    spec: threeClassChart,
    cursor: thresholdLine,
    applies: ({ spoof }) => spoof !== undefined,
    isOfOneSystem: true,
    legend: [],
  },
  reliability: {
    title: (words) => words.reliability,
    spec: reliabilityChart,
    applies: ({ reliability }) => Boolean(reliability?.length),
    legend: [],
  },
  people: {
    title: (words) => words.people,
    spec: peopleChart,
    applies: ({ whoFails }) => whoFails !== undefined,
    isOfOneSystem: true,
    legend: [],
  },
} satisfies Record<string, ChartKind>;

export type ChartName = keyof typeof KINDS;
export const CHARTS: Record<ChartName, ChartKind> = KINDS;
export const CHART_NAMES = Object.keys(KINDS) as ChartName[];

export function chartsOf(report: Report): ChartName[] {
  return CHART_NAMES.filter((name) => {
    const { applies, suits, ofReferences } = CHARTS[name];
    if (report.systems.length === 0) return ofReferences !== undefined;
    return suits?.(report) ?? report.systems.some((system) => applies?.(system) ?? true);
  });
}
