// The two charts that have the score along x.
import { count, percent, rule, score } from "../../base/format.js";
import { at, type Rates, shortThreshold, type SystemReport, type Threshold } from "../../base/report.js";
import { type ChartContext, farOf, frrOf, type Numbered, ofSelected, scoreRange, tipFor } from "./context.js";
import { type Axis, type ChartSpec, type Cursor, type Point, screenDashOf, type Series } from "./spec.js";

const SMOOTHING_STEPS = 240;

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

export interface ThresholdChartOptions {
  others?: Numbered[];
  smooth?: boolean;
  /** The rates at each point of the selected system's curve, to draw the false discovery and omission rates. */
  rates?: Rates[];
}

export function thresholdChart(
  context: ChartContext,
  { others = [], smooth = false, rates }: ThresholdChartOptions = {},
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

  const series = [
    line(selected, ofSelected(context, "FAR"), far(selected), { ink: "impostor" }),
    line(selected, ofSelected(context, "FRR"), frr(selected), { ink: "genuine" }),
    ...others.flatMap((other) => {
      const style = { ink: other.number, width: 1, dash: screenDashOf(other.number) };
      return [line(other, other.system.name, far(other), style), line(other, "", frr(other), style)];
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
    y: { label: words.errorRate, scale: "linear", min: 0, max: 1, isRate: true },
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
  const own: Series[] = [
    {
      label: ofSelected(context, terms.impostor),
      ink: "impostor",
      points: bars(selected, "impostor"),
      fill: "below",
      width: 1.5,
    },
    {
      label: ofSelected(context, terms.genuine),
      ink: "genuine",
      points: bars(selected, "genuine"),
      fill: "below",
      width: 1.5,
    },
  ];
  const rest = others.flatMap((other) =>
    (["impostor", "genuine"] as const).map((side): Series => ({
      label: side === "impostor" ? other.system.name : "",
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
