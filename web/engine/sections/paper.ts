// The figures that papers quote: minDCF, Cllr, d′ and fixed operating points.
import * as v from "valibot";
import { costName, marked, ruleOf, table } from "./common/tables.js";
import { decimal, plainPercent } from "../base/format.js";
import * as form from "./common/forms.js";
import type { SystemReport } from "../base/report.js";
import { presetName, toCoreSettings } from "../analysis/settings.js";
import type { PaperFigures, TargetRate } from "../wasm/core.js";
import { defineSection, forEach } from "./section.js";

const en = {
  title: "What do I put in the paper?",
  hint: "The figures that papers quote besides the EER",
  tick: "Figures for a paper",
  actualDcf: "Actual DCF",
  averagePrecision: {
    genuine: "Average precision, with genuine trials as positives",
    impostor: "Average precision, with impostor trials as positives",
  },
  frrAt: (far: string) => `FRR at FAR ≤ ${far}`,
  farAt: (frr: string) => `FAR at FRR ≤ ${frr}`,
};

const zh: typeof en = {
  title: "论文里该报告哪些指标？",
  hint: "EER 之外的常用指标",
  tick: "论文常用指标",
  actualDcf: "实际 DCF",
  averagePrecision: {
    genuine: "平均精确率（AP），以同人比对为正类",
    impostor: "平均精确率（AP），以冒充比对为正类",
  },
  frrAt: (far) => `FAR ≤ ${far} 时的 FRR`,
  farAt: (frr) => `FRR ≤ ${frr} 时的 FAR`,
};

/** An older link has all but the average precision. */
export function hasPaperFigures(
  system: SystemReport,
): system is SystemReport & Omit<PaperFigures, "averagePrecision"> {
  return system.minDcf !== undefined;
}

const CLASSES = ["genuine", "impostor"] as const;
const DEFAULT_FRR_TARGETS = "0.01,0.001,0";

/** A target that nobody chose and the data cannot measure is not worth a row. */
export function listedFrrTargets(entries: TargetRate[]): TargetRate[] {
  const areChosen = entries.map(({ target }) => target).join() !== DEFAULT_FRR_TARGETS;
  return entries.filter(({ measurable }) => measurable || areChosen);
}

const { rate, real } = form;
const targetRates = v.array(
  v.object({ ...form.pointFields, target: rate, rate, measurable: v.boolean(), rough: v.boolean() }),
);
const schema = v.object({
  minDcf: v.array(
    v.object({ pTarget: rate, cMiss: real, cFa: real, value: real, point: form.point, actual: real }),
  ),
  dPrime: v.nullable(real),
  cllr: v.nullable(real),
  minCllr: real,
  frrAtFar: targetRates,
  farAtFrr: targetRates,
});

export default defineSection({
  name: "paper",
  words: { en, zh },
  place: "paper",
  uses: ["dcf", "frr"],
  briefly: ({ scores: { trials }, request, systems }) =>
    forEach(systems, async (index) => ({
      minDcf: await trials.ask("minDcf", index, toCoreSettings(request)),
    })),
  compute: ({ scores: { trials }, request, systems }) =>
    forEach(systems, (index) => trials.ask("paperFigures", index, toCoreSettings(request))),

  wire: { schema, write: (system) => system.minDcf && v.parse(schema, system), read: (figures) => figures },

  blocks(system, { report, t, words }) {
    if (!hasPaperFigures(system)) return [];
    const targetRow = (name: (target: string) => string, entry: TargetRate) => [
      name(plainPercent(entry.target)),
      ...(entry.measurable
        ? [marked(entry.rate, entry.rough), ruleOf(t, system, entry)]
        : [t.notMeasurable, "–"]),
    ];
    const { averagePrecision } = system;
    const rows = [
      ...system.minDcf.map((cost) => [
        costName(t, ["minDCF", presetName(cost) ?? []].flat().join(", "), cost),
        decimal(cost.value),
        ruleOf(t, system, cost.point),
      ]),
      ...(report.scoresAreLlrs
        ? [
            ...system.minDcf.map((cost) => [costName(t, words.actualDcf, cost), decimal(cost.actual), ""]),
            ["Cllr", decimal(system.cllr), ""],
          ]
        : []),
      ["minCllr", decimal(system.minCllr), ""],
      ["d′", decimal(system.dPrime, 3), ""],
      ...(averagePrecision
        ? CLASSES.map((side) => [words.averagePrecision[side], decimal(averagePrecision[side]), ""])
        : []),
      ...system.frrAtFar.filter(({ measurable }) => measurable).map((entry) => targetRow(words.frrAt, entry)),
      ...listedFrrTargets(system.farAtFrr).map((entry) => targetRow(words.farAt, entry)),
    ];
    return [table(t, words.tick, [t.figure, t.value, t.threshold], rows)];
  },
});
