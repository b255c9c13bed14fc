// The result as tables of text. The page, the terminal, Markdown and LaTeX each draw these.
import { count, decimal, percent, plainPercent, points, range, rule } from "../format.js";
import type { Terms } from "../messages/terms.js";
import {
  at,
  type CostModel,
  type Difference,
  type FarTarget,
  hasPaperFigures,
  type Interval,
  type Intervals,
  type OperatingPoint,
  type PaperFigures,
  type RatesWithIntervals,
  type Report,
  type SystemReport,
  type Totals,
} from "../report.js";
import { deployment } from "../verdict.js";

export interface Table {
  title: string;
  head: string[];
  rows: string[][];
  /** Columns of words. The others hold figures. */
  textColumns: number[];
  notes: string[];
}

export const ENOUGH_ERRORS = 30;
const RANKS_LISTED = [1, 2, 3, 5, 10, 20, 50, 100];

function table(
  t: Terms,
  title: string,
  head: string[],
  rows: string[][],
  notes: string[] = [],
  textColumns = [0],
): Table {
  const hasRough = rows.some((row) =>
    row.some((cell, column) => !textColumns.includes(column) && cell.includes("%*")),
  );
  return { title, head, rows, textColumns, notes: hasRough ? [t.roughNote, ...notes] : notes };
}

function marked(rate: number | null, rough: boolean): string {
  return `${percent(rate)}${rough && rate !== null ? "*" : ""}`;
}

export function isRough(errors: number): boolean {
  return errors < ENOUGH_ERRORS;
}

function errorRate(t: Terms, errors: number, trials: number): string {
  return trials === 0
    ? "–"
    : t.withCounts(marked(errors / trials, isRough(errors)), t.countOf(count(errors), count(trials)));
}

function bothRates(t: Terms, point: OperatingPoint, totals: Totals): [far: string, frr: string] {
  return [
    errorRate(t, point.falseAccepts, totals.impostor),
    errorRate(t, point.falseRejects, totals.genuine),
  ];
}

const optionalRange = (interval: Interval | null | undefined) => (interval ? range(interval) : "–");
const ruleOf = (t: Terms, system: SystemReport, point: OperatingPoint) =>
  rule(point.threshold, system.higherIsGenuine, t.rejectAll);
const tarOf = (t: Terms, entry?: FarTarget) =>
  entry?.measurable ? marked(entry.tar, entry.rough) : t.notMeasurable;

export function costName(t: Terms, name: string, { pTarget, cMiss, cFa }: CostModel): string {
  return `${name} (${t.costParameters(String(pTarget), String(cMiss), String(cFa))})`;
}

/** The FAR targets, among the first three, that some system can measure. */
export function headlineTargets(systems: SystemReport[]): number[] {
  const targets = systems.flatMap(({ atFar }) =>
    atFar.filter(({ measurable }) => measurable).map(({ target }) => target),
  );
  const isInAll = (target: number) =>
    systems.every(({ atFar }) => atFar.some((entry) => entry.target === target));
  return [...new Set(targets)].filter(isInAll).slice(0, 3);
}

/** A row for each system. */
export function summaryTable(t: Terms, systems: SystemReport[]): Table {
  const targets = headlineTargets(systems);
  const costs = systems.every(hasPaperFigures) ? (systems[0]?.minDcf ?? []).slice(0, 1) : [];
  const withIntervals = systems.some((system) => system.eerInterval);
  const head = [
    t.system,
    "EER",
    ...(withIntervals ? [t.interval] : []),
    "AUC",
    ...targets.map((target) => t.tarAt(plainPercent(target))),
    ...costs.map(() => "minDCF"),
    t.genuine,
    t.impostor,
  ];
  const rows = systems.map((system) => [
    system.name,
    marked(system.eer, system.eerPoint.rough),
    ...(withIntervals ? [optionalRange(system.eerInterval)] : []),
    decimal(system.auc),
    ...targets.map((target) =>
      tarOf(
        t,
        system.atFar.find((entry) => entry.target === target),
      ),
    ),
    ...costs.map(() => decimal(system.minDcf?.[0]?.value ?? null)),
    count(system.genuine),
    count(system.impostor),
  ]);
  return table(
    t,
    t.summary,
    head,
    rows,
    costs.map((model) => costName(t, "minDCF", model) + t.fullStop),
  );
}

export function farTargetTable(t: Terms, system: SystemReport): Table {
  const rows = system.atFar.map((entry) =>
    entry.measurable
      ? [
          plainPercent(entry.target),
          tarOf(t, entry),
          percent(entry.tarInterpolated),
          ruleOf(t, system, entry),
          ...bothRates(t, entry, system),
        ]
      : [plainPercent(entry.target), t.notMeasurable, "–", "–", "–", "–"],
  );
  return table(t, t.farTargets, [t.farTarget, "TAR", t.interpolatedTar, t.threshold, "FAR", "FRR"], rows);
}

/** The resampled intervals, if they are by people and for this threshold. */
function resampledAt(system: SystemReport, threshold: number | null): Intervals | undefined {
  return system.intervals?.people && system.intervals.threshold === threshold ? system.intervals : undefined;
}

export function errorIntervalTable(t: Terms, system: SystemReport): Table {
  const rates = system.atThreshold;
  const resampled = resampledAt(system, rates.threshold)?.atThreshold;
  const [far, frr] = bothRates(t, rates, system);
  const rows = [
    ["FAR", far, optionalRange(resampled?.far ?? rates.farInterval)],
    ["FRR", frr, optionalRange(resampled?.frr ?? rates.frrInterval)],
  ];
  if (rates.frrWithMissing !== null)
    rows.push([t.frrWithMissing(count(system.missingGenuine)), percent(rates.frrWithMissing), "–"]);
  return table(t, t.atThreshold(ruleOf(t, system, rates)), [t.figure, t.value, t.interval], rows, [
    resampled ? t.ratesResampled : t.ifIndependent,
  ]);
}

export function thresholdTable(t: Terms, system: SystemReport): Table {
  const errors = errorIntervalTable(t, system);
  const others = (
    [
      "accuracy",
      "precision",
      "recall",
      "specificity",
      "f1",
      "falseDiscoveryRate",
      "falseOmissionRate",
    ] as const
  ).map((key) => [key === "f1" ? "F1" : t[key], percent(system.atThreshold[key]), ""]);
  return { ...errors, rows: [...errors.rows, ...others] };
}

export function deployTable(t: Terms, system: SystemReport): Table {
  const rows = system.atFar.map((entry) => {
    const { verdict, point } = deployment(system, entry);
    const figures = point ? [ruleOf(t, system, point), ...bothRates(t, point, system)] : ["–", "–", "–"];
    return [plainPercent(entry.target), ...figures, t.verdicts[verdict](count(entry.impostorsNeeded ?? 0))];
  });
  return table(t, t.deploy, [t.farTarget, t.threshold, "FAR", "FRR", t.verdict], rows, [t.oneSided], [0, 4]);
}

export function evalTable(t: Terms, system: SystemReport): Table | undefined {
  if (!system.eval) return undefined;
  const row = (name: string, set: Totals & { atThreshold: RatesWithIntervals }) => {
    const [far, frr] = bothRates(t, set.atThreshold, set);
    return [
      name,
      far,
      optionalRange(set.atThreshold.farInterval),
      frr,
      optionalRange(set.atThreshold.frrInterval),
      percent(set.atThreshold.hter),
    ];
  };
  const head = [t.set, "FAR", t.interval, "FRR", t.interval, "HTER"];
  return table(
    t,
    t.evalSet,
    head,
    [row(t.firstSet, system), row(t.secondSet, system.eval)],
    [t.ifIndependent],
  );
}

export function resamplingNote(t: Terms, { people, resamples }: Intervals): string {
  return people > 0 ? t.byPeople(count(resamples), count(people)) : t.byTrials(count(resamples));
}

export function intervalTable(t: Terms, system: SystemReport): Table | undefined {
  const { intervals } = system;
  if (!intervals) return undefined;
  const rows = [
    ["EER", marked(system.eer, system.eerPoint.rough), range(intervals.eer)],
    ["AUC", decimal(system.auc), range(intervals.auc, decimal)],
    ...(system.minDcf ?? []).flatMap((cost, index) => {
      const interval = intervals.minDcf[index];
      return interval ? [[costName(t, "minDCF", cost), decimal(cost.value), range(interval, decimal)]] : [];
    }),
    ...system.atFar.flatMap((entry) => {
      const found = entry.measurable && intervals.atFar.find(({ target }) => target === entry.target);
      return found ? [[t.tarAt(plainPercent(entry.target)), tarOf(t, entry), range(found.tar)]] : [];
    }),
  ];
  return table(t, t.intervals, [t.figure, t.value, t.interval], rows, [
    resamplingNote(t, intervals),
    ...(system.eer === 0 ? [t.noErrorsNote] : []),
  ]);
}

export function differenceTable(
  t: Terms,
  systems: SystemReport[],
  differences: Difference[],
): Table | undefined {
  if (differences.length === 0) return undefined;
  const signed = (value: number) => `${value > 0 ? "+" : ""}${value.toFixed(4)}`;
  const rows = differences.map(({ first, second, eer, eerInterval, auc, aucInterval }) => {
    const [from, to] = [at(systems, first).name, at(systems, second).name];
    const conclusion =
      eerInterval[0] > 0 ? t.lowerEer(from) : eerInterval[1] < 0 ? t.lowerEer(to) : t.noClearDifference;
    const between = ([low, high]: Interval, show: (value: number) => string) =>
      `[${show(low)}, ${show(high)}]`;
    return [
      t.versus(to, from),
      points(eer),
      between(eerInterval, points),
      signed(auc),
      between(aucInterval, signed),
      conclusion,
    ];
  });
  const head = [t.comparison, t.eerDifference, t.interval, t.aucDifference, t.interval, t.conclusion];
  return table(t, t.differences, head, rows, differences.length > 1 ? [t.manyComparisons] : [], [0, 5]);
}

export function paperTable(t: Terms, system: SystemReport, scoresAreLlrs: boolean): Table | undefined {
  if (!hasPaperFigures(system)) return undefined;
  const targetRow = (name: (target: string) => string, entry: PaperFigures["frrAtFar"][number]) => [
    name(plainPercent(entry.target)),
    ...(entry.measurable
      ? [marked(entry.rate, entry.rough), ruleOf(t, system, entry)]
      : [t.notMeasurable, "–"]),
  ];
  const rows = [
    ...system.minDcf.map((cost) => [
      costName(t, "minDCF", cost),
      decimal(cost.value),
      ruleOf(t, system, cost.point),
    ]),
    ...(scoresAreLlrs
      ? [
          ...system.minDcf.map((cost) => [costName(t, t.actualDcf, cost), decimal(cost.actual), ""]),
          ["Cllr", decimal(system.cllr), ""],
        ]
      : []),
    ["minCllr", decimal(system.minCllr), ""],
    ["d′", decimal(system.dPrime, 3), ""],
    ...system.frrAtFar.map((entry) => targetRow(t.frrAt, entry)),
    ...system.farAtFrr.map((entry) => targetRow(t.farAt, entry)),
  ];
  return table(t, t.paper, [t.figure, t.value, t.threshold], rows);
}

export function conventionTable(t: Terms, system: SystemReport): Table | undefined {
  if (!system.eerConventions) return undefined;
  const values = { eer: system.eer, ...system.eerConventions };
  const tools = {
    eer: "eerlab, VoxSRC (roc_curve + brentq)",
    hull: "BOSARIS",
    nearestMean: "bob.measure, SpeechBrain",
    nearestMax: "voxceleb_trainer",
    fvc: "PyEER, FVC2000",
    kaldi: "Kaldi compute-eer",
    grid: t.tutorials,
  };
  const rows = (Object.keys(tools) as (keyof typeof tools)[]).map((key) => [
    tools[key],
    values[key] === null ? t.none : percent(values[key], 4),
    t.rules[key],
  ]);
  return table(t, t.conventions, [t.asIn, "EER", t.rule], rows, [], [0, 2]);
}

export function groupTable(t: Terms, system: SystemReport): Table | undefined {
  const first = system.groups?.[0];
  if (!system.groups || !first) return undefined;
  const resampled = resampledAt(system, first.atThreshold.threshold)?.groups ?? [];
  const rows = system.groups.map((group) => {
    const own = resampled.find((entry) => entry.group === group.name);
    const [far, frr] = bothRates(t, group.atThreshold, group);
    return [
      group.name || t.blank,
      far,
      optionalRange(own?.far ?? group.atThreshold.farInterval),
      frr,
      optionalRange(own?.frr ?? group.atThreshold.frrInterval),
      percent(group.eer),
    ];
  });
  const head = [t.group, "FAR", t.interval, "FRR", t.interval, "EER"];
  return table(t, t.groups(ruleOf(t, system, first.atThreshold)), head, rows, [
    resampled.length > 0 ? t.ratesResampled : t.ifIndependent,
  ]);
}

export function rankTable(t: Terms, { cmc, cmcProbes = 0, cmcGallery = 0 }: SystemReport): Table | undefined {
  if (!cmc) return undefined;
  const rows = RANKS_LISTED.filter((rank) => rank <= cmc.length).map((rank) => {
    const rate = at(cmc, rank - 1);
    return [
      t.rank(String(rank)),
      t.withCounts(percent(rate), t.countOf(count(Math.round(rate * cmcProbes)), count(cmcProbes))),
    ];
  });
  return table(t, t.ranks, [t.figure, t.value], rows, [t.ranksNote(count(cmcProbes), count(cmcGallery))]);
}

/** Every table that the report has for one system. */
export function systemTables(t: Terms, report: Report, system: SystemReport): Table[] {
  return [
    farTargetTable(t, system),
    thresholdTable(t, system),
    evalTable(t, system),
    groupTable(t, system),
    deployTable(t, system),
    intervalTable(t, system),
    paperTable(t, system, report.scoresAreLlrs),
    rankTable(t, system),
    conventionTable(t, system),
  ].filter((found) => found !== undefined);
}
