// The charts that have one rate against another, and the CMC.
import { ENOUGH_ERRORS } from "../../wasm/enough.js";
import { percent } from "../../base/format.js";
import { at, type Reference, type SystemReport } from "../../base/report.js";
import {
  type ChartContext,
  entryOf,
  farOf,
  frrOf,
  labelsOf,
  type Numbered,
  ofSelected,
  type Surroundings,
  tipFor,
} from "./context.js";
import { between } from "./geometry.js";
import { decadeBelow } from "./scales.js";
import {
  type Axis,
  type ChartSpec,
  type Cursor,
  dashOf,
  screenDashOf,
  type Mark,
  type Point,
  type Series,
} from "./spec.js";

/**
 * Across scores that both classes share, the rates are mixtures of those at the two ends, as the EER takes them.
 * Across dropped points a chord is nearer the truth, unless one end is at 0% or 100%, where a DET has no end.
 */
function crossesTie({ curve, genuine, impostor }: SystemReport, index: number): boolean {
  const [from, to] = [curve[index - 1], at(curve, index)];
  if (!from || from.falseAccepts === to.falseAccepts || from.falseRejects === to.falseRejects) return false;
  const isAtEdge =
    from.falseAccepts === 0 ||
    from.falseRejects === genuine ||
    to.falseAccepts === impostor ||
    to.falseRejects === 0;
  return isAtEdge || !to.afterGap;
}

function curveOf(context: Surroundings, { system, number }: Numbered, yOf: (frr: number) => number): Series {
  const isAlone = context.all.length === 1;
  return {
    ...entryOf(system, [...context.all, ...(context.references ?? [])]),
    ink: number,
    width: isAlone || number !== context.selected?.number ? 2 : 3,
    dash: screenDashOf(number),
    points: system.curve.map((point, index) => ({
      x: farOf(point, system),
      y: yOf(frrOf(point, system)),
      bends: crossesTie(system, index),
      threshold: point.threshold,
      tip: tipFor(context, system, point),
    })),
  };
}

const isOffTheDet = ({ far, frr }: Reference["points"][number]) =>
  far * frr === 0 || Math.max(far, frr) === 1;

/** Curves that came with no scores. As in the paper that gave them, the lines are straight on the chart's own axes. */
function givenCurves(
  { references = [], all, terms, words }: Surroundings,
  yOf: (frr: number) => number,
): Series[] {
  return references.map(({ name, eer, points }, place) => ({
    key: `reference:${name}`,
    label: name,
    remark: [terms.references.label, ...(eer === null ? [] : [`EER ${percent(eer)}`])].join(words.comma),
    ink: Math.max(-1, ...all.map(({ number }) => number)) + 1 + place,
    width: 1.5,
    dash: dashOf(1 + (place % 6)),
    points: points.map(({ far, frr }, index) => ({
      x: far,
      y: yOf(frr),
      bends: [points[index - 1] ?? { far, frr }, { far, frr }].some(isOffTheDet),
      tip: () => [name, `FAR ${percent(far)}`, `FRR ${percent(frr)}`],
    })),
  }));
}

function guide(key: string, label: string, points: Point[]): Series {
  return { key, label, ink: "muted", width: 0.8, dash: [3, 4], points };
}

function pickable({ all, selected }: Surroundings, curves: Series[]): Point[] | undefined {
  return curves[all.findIndex(({ number }) => number === selected?.number)]?.points;
}

/** Textbooks draw the ROC on linear axes. It leaves them only if it would hide in the corner, and has decades of FAR to show. */
export function suitsLogRoc(drawn: Numbered[]): boolean {
  return drawn.some(({ system }) => system.auc >= 0.99 && system.impostor >= 10_000);
}

/** A round rate a little under this one, for the foot of an axis that ends at 100%. */
const tenthBelow = (rate: number) => Math.max(0, Math.floor(rate * 10 - 0.2) / 10);

export function rocChart(context: Surroundings, logAxis = false): ChartSpec {
  const { all, references = [], words } = context;
  const yOf = (frr: number) => 1 - frr;
  const curves = [...all.map((numbered) => curveOf(context, numbered, yOf)), ...givenCurves(context, yOf)];
  const leastFars =
    all.length > 0
      ? all.map(({ system }) => 1 / system.impostor)
      : references.map(({ points }) => points.find(({ far }) => far > 0)?.far ?? 1);
  const least = Math.min(0.1, decadeBelow(Math.min(...leastFars)));
  const lowest = Math.min(...curves.map(({ points }) => points.findLast(({ x }) => x < least)?.y ?? 0));
  return {
    title: "ROC",
    x: {
      ...labelsOf(words, words.far, "FAR"),
      scale: logAxis ? "log" : "linear",
      min: logAxis ? least : 0,
      max: 1,
      isRate: logAxis,
    },
    y: {
      ...labelsOf(words, words.tar, "1 − FRR"),
      scale: "linear",
      min: logAxis ? tenthBelow(lowest) : 0,
      max: 1,
      isRate: logAxis,
    },
    series: [
      ...curves,
      guide("guessing", words.guessing, [
        { x: 0, y: 0 },
        { x: 1, y: 1, bends: true },
      ]),
    ],
    marks: [],
    picks: pickable(context, curves),
  };
}

const USUAL_END = 0.65;

/** From just under the least rate drawn to 60%, or further if the systems are poor. */
function detAxis(labels: ReturnType<typeof labelsOf>, rates: number[], worstEer: number): Axis {
  const least = rates.reduce((low, rate) => Math.min(low, rate), 0.02);
  const max = worstEer > 0.4 || rates.every((rate) => rate > 0.4) ? 0.99 : worstEer > 0.15 ? 0.92 : USUAL_END;
  return {
    ...labels,
    scale: "probit",
    min: least * 0.6,
    max: rates.length > 0 ? max : USUAL_END,
    isRate: true,
  };
}

function bandOf({ system, number }: Numbered, label: string): Series[] {
  const band = system.intervals?.det;
  if (!band) return [];
  const edge = (side: 0 | 1) => band.map(({ far, frr }) => ({ x: far, y: frr[side] }));
  return [
    { key: "band", label, ink: number, width: 0, points: edge(1), fill: "toNext" },
    { label: "", ink: number, width: 0, points: edge(0) },
  ];
}

function costMarks({ system, number }: Numbered): Mark[] {
  const costs = system.minDcf ?? [];
  return costs.flatMap(({ point }, index) => {
    const alike = costs.filter((other) => other.point.threshold === point.threshold);
    if (alike[0] !== costs[index]) return [];
    const label = `minDCF, p = ${alike.map(({ pTarget }) => pTarget).join(", ")}`;
    return {
      x: farOf(point, system),
      y: frrOf(point, system),
      ink: number,
      shape: "diamond" as const,
      key: label,
      label,
    };
  });
}

export function detChart(context: Surroundings, withCosts = false): ChartSpec {
  const { all, references = [], selected, words } = context;
  const yOf = (frr: number) => frr;
  const curves = [...all.map((numbered) => curveOf(context, numbered, yOf)), ...givenCurves(context, yOf)];
  const inside = curves.flatMap(({ points }) =>
    points
      .flatMap((point, index) =>
        point.bends && index > 0 ? [between(at(points, index - 1), point, 0.5), point] : point,
      )
      .filter(({ x, y }) => x > 0 && x < 1 && y > 0 && y < 1),
  );
  // A formula's curve may run to rates that no test reaches, and would squeeze the others into a corner.
  const inView = references.length > 0 ? inside.filter(({ x, y }) => Math.max(x, y) <= USUAL_END) : [];
  const ranged = inView.length > 0 ? inView : inside;
  const worstEer = Math.max(...all.map(({ system }) => system.eer), ...references.map(({ eer }) => eer ?? 0));
  for (const [index, { system }] of all.entries()) {
    if (system.eer === 0 && all.length > 1) at(curves, index).remark = words.noErrors;
  }
  const eerMarks = all.map(({ system: { eer }, number }): Mark => ({
    x: eer,
    y: eer,
    ink: number,
    shape: "ring",
    label: all.length === 1 ? `EER ${percent(eer)}` : undefined,
  }));
  return {
    title: "DET",
    x: detAxis(
      labelsOf(words, words.far, "FAR"),
      ranged.map(({ x }) => x),
      worstEer,
    ),
    y: detAxis(
      labelsOf(words, words.frr, "FRR"),
      ranged.map(({ y }) => y),
      worstEer,
    ),
    series: [
      ...curves,
      guide(
        "equal",
        "FAR = FRR",
        [1e-15, 0.999].map((rate) => ({ x: rate, y: rate })),
      ),
      ...(selected
        ? bandOf(
            selected,
            ofSelected(
              context,
              selected.system.intervals?.fewPeople ? context.terms.cautiousRange : words.band,
            ),
          )
        : []),
    ],
    marks: [...eerMarks, ...(withCosts && selected ? costMarks(selected) : [])],
    shade: selected?.system.intervals && {
      x: ENOUGH_ERRORS / selected.system.impostor,
      y: ENOUGH_ERRORS / selected.system.genuine,
      label: words.shade,
    },
    note: inside.length > 0 ? undefined : worstEer === 0 ? words.noOverlap : words.onlyEdges,
    picks: pickable(context, curves),
  };
}

export function rateCursor({ system, number }: Numbered, chart: "roc" | "det"): Cursor {
  const frr = frrOf(system.atThreshold, system);
  return {
    marks: [
      { x: farOf(system.atThreshold, system), y: chart === "roc" ? 1 - frr : frr, ink: number, shape: "dot" },
    ],
  };
}

export function cmcChart({ all, words, terms }: ChartContext): ChartSpec {
  const ranked = all.filter(({ system }) => system.cmc);
  const pointsOf = ({ cmc = [], name }: SystemReport) =>
    cmc.flatMap((y, index): Point[] => [
      { x: index + 1, y: cmc[index - 1] ?? y },
      { x: index + 1, y, tip: () => [name, `${terms.rank(String(index + 1))}: ${percent(y)}`] },
    ]);
  const deepest = Math.max(2, ...ranked.map(({ system }) => system.cmc?.length ?? 0));
  const lowest = Math.min(0.95, ...ranked.map(({ system }) => system.cmc?.[0] ?? 0));
  return {
    title: "CMC",
    x: {
      label: words.rank,
      scale: deepest > 20 ? "log" : "linear",
      min: 1,
      max: deepest,
      wholeNumbers: true,
    },
    y: {
      label: words.identificationRate,
      scale: "linear",
      min: tenthBelow(lowest),
      max: 1,
      isRate: true,
    },
    series: ranked.map(({ system, number }) => ({
      ...entryOf(system, ranked),
      ink: number,
      dash: screenDashOf(number),
      points: pointsOf(system),
    })),
    marks: [],
  };
}
