// The charts of the benchmarks' sections: three classes, open sets, calibration and people.
import { count, percent, rule, score } from "../../base/format.js";
import { chanceOf, EVEN_SHARE } from "../../sections/common/llr.js";
import { at, type Plotted } from "../../base/report.js";
import { chanceText, llrAt, ownLlr } from "../../sections/calibration.js";
import { plottedOf } from "../../sections/who-fails.js";
import { type ChartContext, entryOf, labelsOf, ofSelected, scoreRange } from "./context.js";
import { distributionChart } from "./score-charts.js";
import { type Axis, type ChartSpec, type Point, screenDashOf } from "./spec.js";

const rateAxis = (label: string): Axis => ({ label, scale: "linear", min: 0, max: 1, isRate: true });

/** A system's colour, the green that is far from both classes' colours. */
const SPOOF_INK = 1;

export function threeClassChart(context: ChartContext): ChartSpec {
  const { selected, words, terms } = context;
  const base = { ...distributionChart(context), title: words.threeClasses };
  if (!selected.system.spoof) return base;
  const {
    bins: { edges, counts },
    count: spoofs,
  } = selected.system.spoof;
  const width = (own: number[]) => at(own, 1) - at(own, 0);
  // Its bins may be wider or narrower than the other classes', so its shares are scaled to the same area.
  const scale = width(selected.system.distribution.edges) / width(edges) / spoofs;
  const bars = counts.flatMap((trials, bin): Point[] => {
    const [from, to] = [at(edges, bin), at(edges, bin + 1)];
    const tip = () => [
      `${score(from)} – ${score(to)}`,
      `${words.spoof} ${terms.countOf(count(trials), count(spoofs))}`,
    ];
    return [from, (from + to) / 2, to].map((x) => ({ x, y: trials * scale, tip }));
  });
  const points = [{ x: at(edges, 0), y: 0 }, ...bars, { x: at(edges, -1), y: 0 }];
  return {
    ...base,
    x: { ...base.x, min: Math.min(base.x.min, at(edges, 0)), max: Math.max(base.x.max, at(edges, -1)) },
    y: { ...base.y, max: Math.max(base.y.max, Math.min(1.02, 1.15 * scale * Math.max(...counts))) },
    series: [
      ...base.series,
      {
        key: "spoof",
        label: ofSelected(context, words.spoof),
        ink: SPOOF_INK,
        points,
        fill: "below",
        width: 1.5,
        dash: [5, 2],
      },
    ],
  };
}

export function openSetChart({ all, words, terms }: ChartContext): ChartSpec {
  const open = all.flatMap(({ system, number }) =>
    system.openSet ? { ...system.openSet, system, number } : [],
  );
  const lowest = Math.min(0.95, ...open.map(({ curve }) => curve[0]?.tpir ?? 0));
  const most = Math.max(10, ...open.map(({ nonMated }) => nonMated));
  return {
    title: words.openSet,
    x: {
      ...labelsOf(words, words.fpir, "FPIR"),
      scale: "log",
      min: 1 / most,
      max: 1,
      isRate: true,
    },
    y: {
      ...rateAxis("TPIR"),
      ...labelsOf(words, words.tpir, "TPIR"),
      min: Math.max(0, Math.ceil(10 * lowest - 1) / 10),
    },
    series: open.map(({ system, number, curve }) => ({
      ...entryOf(system, open),
      ink: number,
      dash: screenDashOf(number),
      points: curve.flatMap(({ threshold, fpir, tpir }, index): Point[] => {
        const tip = () => [
          system.name,
          `${terms.threshold} ${rule(threshold, system.higherIsGenuine, terms.rejectAll)}`,
          `FPIR ${percent(fpir)}`,
          `TPIR ${percent(tpir)}`,
        ];
        return [
          { x: fpir, y: tpir, tip },
          { x: curve[index + 1]?.fpir ?? 1, y: tpir },
        ];
      }),
    })),
    marks: [],
  };
}

const CHANCE_STEPS = 200;

export function chanceChart(context: ChartContext, share = EVEN_SHARE): ChartSpec {
  const {
    selected: { system, number },
    words,
    terms,
  } = context;
  const [min, max] = scoreRange(system);
  const llr = ownLlr(system);
  const points = Array.from({ length: llr ? CHANCE_STEPS + 1 : 0 }, (_, step): Point => {
    const x = Number((min + ((max - min) * step) / CHANCE_STEPS).toPrecision(12));
    const y = llr ? chanceOf(llrAt(llr, x), share) : 0;
    return { x, y, tip: () => [`${terms.score} ${score(x)}`, chanceText(y)] };
  });
  return {
    title: words.chance,
    x: { label: terms.score, scale: "linear", min, max },
    y: rateAxis(words.chance),
    series: [{ label: "", ink: number, points }],
    marks: [],
  };
}

export function reliabilityChart({ all, words, terms }: ChartContext): ChartSpec {
  const fitted = all.filter(({ system }) => system.reliability?.length);
  const series = fitted.flatMap(({ system, number }) => {
    const points = (system.reliability ?? []).map(({ genuine, impostor, predicted, observed: y }): Point => {
      const tip = () => [
        `${words.predicted} ${percent(predicted, 1)}`,
        `${words.observed} ${percent(y, 1)}`,
        terms.trials(count(genuine), count(impostor)),
      ];
      return { x: predicted, y, tip };
    });
    return [
      { label: "", ink: number, points, width: 1 },
      { ...entryOf(system, fitted), ink: number, points, scatter: true },
    ];
  });
  const diagonal = [0, 1].map((end) => ({ x: end, y: end }));
  return {
    title: words.reliability,
    x: rateAxis(words.predicted),
    y: rateAxis(words.observed),
    series: [
      ...series,
      { key: "calibrated", label: words.calibrated, ink: "muted", points: diagonal, dash: [4, 4], width: 1 },
    ],
    marks: [],
  };
}

export function peopleChart({ selected: { system, number }, words }: ChartContext): ChartSpec {
  const { worst = [], plotted = [] } = system.whoFails ?? {};
  const pointOf = ({ name, meanImpostor: x, meanGenuine: y }: Plotted): Point => ({
    x,
    y,
    tip: () => [
      ...(name ? [name] : []),
      `${words.meanGenuine} ${score(Number(y.toPrecision(4)))}`,
      `${words.meanImpostor} ${score(Number(x.toPrecision(4)))}`,
    ],
  });
  const [few, rest] = [worst.flatMap(plottedOf).map(pointOf), plotted.map(pointOf)];
  const axis = (label: string, along: "x" | "y"): Axis => {
    const values = [...few, ...rest].map((point) => point[along]);
    const [min, max] =
      values.length > 0
        ? [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))]
        : scoreRange(system);
    const margin = Math.max((max - min) / 16, Math.abs(max) * 1e-9) || 1;
    return { label, scale: "linear", min: min - margin, max: max + margin };
  };
  return {
    title: words.people,
    x: axis(words.meanImpostor, "x"),
    y: axis(words.meanGenuine, "y"),
    series: [
      { key: "person", label: words.aPerson, ink: number, points: rest, scatter: true },
      ...(few.length > 0
        ? [{ key: "worst", label: words.mostErrors, ink: "impostor", points: few, scatter: true } as const]
        : []),
    ],
    marks: few.map(({ x, y }) => ({ x, y, ink: "impostor", shape: "dot" })),
  };
}
