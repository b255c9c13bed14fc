// The two charts that have the score along x.
import { count, percent, rule, score } from "../../base/format.js";
import { at, type Rates, shortThreshold, type SystemReport, type Threshold } from "../../base/report.js";
import {
  type ChartContext,
  farOf,
  frrOf,
  type Numbered,
  ofSelected,
  scoreRange,
  systemKey,
  tipFor,
} from "./context.js";
import { decadeBelow } from "./scales.js";
import { type Axis, type ChartSpec, type Cursor, type Point, screenDashOf, type Series } from "./spec.js";

const SMOOTHING_STEPS = 240;
const SIDES = ["impostor", "genuine"] as const;

/** The selected system's range, widened for others on a similar scale. */
function scoreAxis(label: string, { selected }: ChartContext, others: Numbered[]): Axis {
  const [low, high] = scoreRange(selected.system);
  const ranges = others
    .map(({ system }) => scoreRange(system))
    .filter(([from, to]) => Math.max(to, high) - Math.min(from, low) < 4 * (high - low));
  return {
    label,
    scale: "linear",
    min: Math.min(low, ...ranges.map(([from]) => from)),
    max: Math.max(high, ...ranges.map(([, to]) => to)),
  };
}

/** A rate at every threshold: steps between neighbouring points, and a line where points were dropped. */
export function steps(
  system: SystemReport,
  valueAt: (index: number) => number | null,
  tipAt?: (index: number) => Point["tip"],
): Point[] {
  const strictEnd = system.higherIsGenuine ? Infinity : -Infinity;
  const points: Point[] = [];
  for (const [index, { threshold }] of system.curve.entries()) {
    const y = valueAt(index);
    const next = system.curve[index + 1];
    if (y === null) continue;
    points.push({ x: threshold ?? strictEnd, y, tip: tipAt?.(index) });
    if (!next?.afterGap) points.push({ x: next?.threshold ?? -strictEnd, y });
  }
  return system.higherIsGenuine ? points.reverse() : points;
}

/** A blur of the curve. Averaging a monotone curve keeps it monotone. */
function smoothed(points: Point[], { min, max }: Axis, trials: number): Point[] {
  const step = (max - min) / SMOOTHING_STEPS;
  const blur = SMOOTHING_STEPS * Math.max(0.008, 0.06 * trials ** -0.2);
  const reach = Math.ceil(3 * blur);
  let passed = 0;
  const samples = Array.from({ length: SMOOTHING_STEPS + 1 + 2 * reach }, (_, index) => {
    while (passed + 1 < points.length && at(points, passed + 1).x <= min + (index - reach) * step) passed++;
    return points[passed]?.y ?? 0;
  });
  const weights = Array.from({ length: 2 * reach + 1 }, (_, index) =>
    Math.exp(-0.5 * ((index - reach) / blur) ** 2),
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  return Array.from({ length: SMOOTHING_STEPS + 1 }, (_, index) => ({
    x: min + index * step,
    y: weights.reduce((sum, weight, offset) => sum + weight * at(samples, index + offset), 0) / total,
  }));
}

/** Under this EER, the crossing is only a few pixels above the foot of a linear axis. */
const LEAST_LINEAR_EER = 0.02;

/** With an EER of zero the curves never cross, and a linear axis shows the gap between them better. */
export function suitsLogRates(drawn: Numbered[]): boolean {
  return drawn.some(({ system: { eer } }) => eer > 0 && eer < LEAST_LINEAR_EER);
}

/** A log axis starts under the rate of a single error, and under every EER, so that each is seen. */
function errorAxis(label: string, drawn: Numbered[], isLog: boolean): Axis {
  const lowest = drawn.flatMap(({ system }) => [1 / system.genuine, 1 / system.impostor, system.eer || 1]);
  const min = isLog ? decadeBelow(0.7 * Math.min(...lowest)) : 0;
  return { label, scale: isLog ? "log" : "linear", min, max: 1, isRate: true };
}

export interface ThresholdChartOptions {
  logAxis?: boolean;
  others?: Numbered[];
  smooth?: boolean;
  /** The rates at each point of the selected system's curve, to draw the false discovery and omission rates. */
  rates?: Rates[];
}

export function thresholdChart(
  context: ChartContext,
  { others = [], smooth = false, logAxis = false, rates }: ThresholdChartOptions = {},
): ChartSpec {
  const { selected, words, terms } = context;
  const x = scoreAxis(terms.threshold, context, others);
  const line = (
    { system }: Numbered,
    label: string,
    valueAt: (index: number) => number | null,
    style: Omit<Series, "label" | "points">,
  ): Series => {
    const points = steps(system, valueAt, (index) => tipFor(context, system, at(system.curve, index)));
    return {
      ...style,
      label: smooth && label ? words.aside(label, words.smoothed) : label,
      points: smooth ? smoothed(points, x, Math.min(system.genuine, system.impostor)) : points,
    };
  };
  const far =
    ({ system }: Numbered) =>
    (index: number) =>
      farOf(at(system.curve, index), system);
  const frr =
    ({ system }: Numbered) =>
    (index: number) =>
      frrOf(at(system.curve, index), system);

  const named = (key: "far" | "frr") => ({
    key,
    meaning: smooth || context.all.length > 1 ? undefined : words.meanings[key],
  });

  const series = [
    line(selected, ofSelected(context, "FAR"), far(selected), { ...named("far"), ink: "impostor" }),
    line(selected, ofSelected(context, "FRR"), frr(selected), { ...named("frr"), ink: "genuine" }),
    ...others.flatMap((other) => {
      const style = { ink: other.number, width: 1, dash: screenDashOf(other.number) };
      return [
        line(other, other.system.name, far(other), { ...style, key: systemKey(other.system) }),
        line(other, "", frr(other), style),
      ];
    }),
  ];
  if (rates) {
    series.push(
      line(selected, terms.falseDiscoveryRate, (index) => rates[index]?.falseDiscoveryRate ?? null, {
        ink: "impostor",
        dash: [2, 3],
        width: 1.5,
      }),
      line(selected, terms.falseOmissionRate, (index) => rates[index]?.falseOmissionRate ?? null, {
        ink: "genuine",
        dash: [8, 3, 2, 3],
        width: 1.5,
      }),
    );
  }
  const { eer, eerPoint } = selected.system;
  return {
    title: words.threshold,
    x,
    y: errorAxis(words.errorRate, [selected, ...others], logAxis),
    series,
    marks: [
      {
        x: eerPoint.threshold ?? 0,
        y: eer,
        ink: "text",
        shape: "ring",
        label: `EER ${percent(eer)}`,
      },
    ],
    picks: "x",
  };
}

function histogram(
  { system }: Numbered,
  side: "genuine" | "impostor",
  context: ChartContext,
  binWidth: number,
): Point[] {
  const { edges, [side]: counts } = system.distribution;
  // Another system's bins may be wider or narrower, so its shares are scaled to the same area.
  const scale = binWidth / (at(edges, 1) - at(edges, 0)) / system[side];
  const bars = counts.flatMap((trials, bin): Point[] => {
    const [from, to] = [at(edges, bin), at(edges, bin + 1)];
    const tip = () => [
      `${score(from)} – ${score(to)}`,
      `${context.terms[side]} ${context.terms.countOf(count(trials), count(system[side]))}`,
    ];
    return [from, (from + to) / 2, to].map((x) => ({ x, y: trials * scale, tip }));
  });
  return [{ x: at(edges, 0), y: 0 }, ...bars, { x: at(edges, -1), y: 0 }];
}

/** How many scores are infinite or far outliers, and so in no bin. */
export function scoresOffAxis({ genuine, impostor, distribution }: SystemReport): number {
  return [...distribution.genuine, ...distribution.impostor].reduce(
    (left, trials) => left - trials,
    genuine + impostor,
  );
}

export function distributionChart(context: ChartContext, others: Numbered[] = []): ChartSpec {
  const { selected, words, terms } = context;
  const { edges } = selected.system.distribution;
  const bars = (of: Numbered, side: "genuine" | "impostor") =>
    histogram(of, side, context, at(edges, 1) - at(edges, 0));
  const own = SIDES.map((side): Series => ({
    key: side,
    label: ofSelected(context, terms[side]),
    meaning: context.all.length > 1 ? undefined : words.meanings[side],
    ink: side,
    points: bars(selected, side),
    fill: "below",
    width: 1.5,
  }));
  const rest = others.flatMap((other) =>
    SIDES.map((side): Series => ({
      ...(side === "impostor" ? { key: systemKey(other.system), label: other.system.name } : { label: "" }),
      ink: other.number,
      points: bars(other, side),
      width: 1,
      dash: screenDashOf(other.number),
    })),
  );
  const tallest = (series: Series[]) =>
    Math.max(0, ...series.flatMap(({ points }) => points.map(({ y }) => y)));
  const top = Math.max(tallest(own), Math.min(tallest(rest), 2 * tallest(own)));
  return {
    title: words.distribution,
    x: scoreAxis(terms.score, context, others),
    y: {
      label: words.shareOfClass,
      shortLabel: words.share,
      scale: "linear",
      min: 0,
      max: top > 0 ? Math.min(1.02, 1.15 * top) : 1,
      isRate: true,
    },
    series: [...own, ...rest],
    marks: [],
    note: top > 0 ? undefined : words.allInfinite,
    picks: "x",
  };
}

/** The threshold as a line. `rates` adds a dot on each error curve. */
export function scoreCursor(
  system: SystemReport,
  threshold: Threshold,
  rejectAll: string,
  rates?: Rates,
): Cursor {
  const { higherIsGenuine } = system;
  const x = threshold ?? (higherIsGenuine ? Infinity : -Infinity);
  const dots = rates
    ? ([
        [rates.far, "impostor"],
        [rates.frr, "genuine"],
      ] as const)
    : [];
  return {
    x,
    label: rule(shortThreshold(system, threshold), higherIsGenuine, rejectAll),
    marks: dots.map(([y, ink]) => ({ x, y: y ?? 0, ink, shape: "dot" })),
  };
}
