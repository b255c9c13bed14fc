// How the fused system was made. `Analysis.open` makes it, since every other section must see it as a system.
import * as v from "valibot";
import { table } from "./common/tables.js";
import { percent } from "../base/format.js";
import * as form from "./common/forms.js";
import { coefficient, formulaOf, llrFields } from "./common/llr.js";
import { at, type Report } from "../base/report.js";
import { always, defineSection } from "./section.js";

export function fusionFormula({ fusion, systems }: Report): string | undefined {
  const llr = fusion && systems[fusion.system]?.calibration;
  return (
    llr &&
    formulaOf(
      llr,
      Array.from(llr.weights.keys(), (part) => `score${part + 1}`),
    )
  );
}

const en = {
  title: "Fusion",
  hint: "One system from those that scored the same trials",
  table: (name: string) => `What “${name}” is made of`,
  variable: "In the formula",
  weight: "Weight",
  removed: "(removed)",
  intro:
    "The fused score is a log-likelihood ratio: a weighted sum of the systems’ scores, fitted by logistic regression.",
  byPerson:
    "Its figures are cross-validated over five folds of people, so each trial is scored by a fit that saw neither of its people.",
  byTrial:
    "Its figures are cross-validated over five folds of trials, so each trial is scored by a fit that did not see it. If people recur in the trials, that can still flatter it.",
  whole: "The weights shown, and any eval set, use the fit on all trials.",
  penalised:
    "No plain fit exists: the classes do not overlap, or one system repeats others. A ridge penalty, of one over the smaller class’s trials, keeps the weights finite.",
  leftOut: (names: string) => `Not fused, because they scored other trials: ${names}.`,
  code: (line: string) => `In your own code: ${line}`,
};

const zh: typeof en = {
  title: "融合",
  hint: "把给同一批比对打分的系统合成一个",
  table: (name) => `“${name}”的组成`,
  variable: "公式中的变量",
  weight: "权重",
  removed: "（已移除）",
  intro: "融合分数是对数似然比：各系统分数的加权和，由逻辑回归拟合。",
  byPerson: "它的各项指标来自按人划分的五折交叉验证，给每次比对打分的拟合没有见过其中任何一人。",
  byTrial:
    "它的各项指标来自按比对划分的五折交叉验证，给每次比对打分的拟合没有见过这次比对。若同一个人反复出现，结果仍可能偏乐观。",
  whole: "表中的权重和评估集用的是在全部比对上的拟合。",
  penalised:
    "普通拟合无解：两类分数不重叠，或某个系统与其他系统重复。这里加了岭惩罚（系数为较小一类比对数的倒数）使权重保持有限。",
  leftOut: (names) => `以下系统打分的是别的比对，未参与融合：${names}。`,
  code: (line) => `在自己的代码里：${line}`,
};

export default defineSection({
  name: "fusion",
  words: { en, zh },
  place: "compare",
  applies: ({ recipe }) => recipe !== undefined,
  eager: always,

  compute({ facts: { recipe }, systems }) {
    if (!recipe) return Promise.resolve({});
    const { parts, byPerson, ...calibration } = recipe;
    const system = systems.length - 1;
    return Promise.resolve({
      fusion: { system, parts, byPerson },
      systems: systems.map((_, index) => (index === system ? { calibration } : undefined)),
    });
  },

  onlySystems({ fusion }, kept) {
    if (!fusion || !kept.includes(fusion.system)) return { fusion: undefined };
    const parts = fusion.parts.map((part) =>
      part !== null && kept.includes(part) ? kept.indexOf(part) : null,
    );
    return { fusion: { ...fusion, system: kept.indexOf(fusion.system), parts } };
  },

  shared: "always",
  wire: {
    schema: v.object(llrFields),
    write: ({ calibration }) => (calibration && calibration.weights.length > 1 ? calibration : undefined),
    read(calibration) {
      form.require(calibration.weights.length > 1);
      return { calibration };
    },
  },
  wireAcross: {
    schema: v.object({ system: form.count, parts: v.array(v.nullable(form.count)), byPerson: v.boolean() }),
    write: (report) => report.fusion,
    read(fusion, { systems }) {
      form.require(systems[fusion.system]?.calibration?.weights.length === fusion.parts.length);
      form.require(fusion.parts.every((part) => (part ?? 0) < systems.length));
      return { fusion };
    },
  },

  blocksAcross({ report, t, words }) {
    const { fusion, systems } = report;
    const fused = fusion && systems[fusion.system];
    if (!fusion || !fused?.calibration) return [];
    const { weights, penalised } = fused.calibration;
    const rows = fusion.parts.map((part, index) => [
      part === null ? words.removed : at(systems, part).name,
      `score${index + 1}`,
      coefficient(Number(at(weights, index).toPrecision(5))),
      part === null ? "–" : percent(at(systems, part).eer),
    ]);
    const others = systems.filter((_, index) => index !== fusion.system && !fusion.parts.includes(index));
    return [
      table(
        t,
        words.table(fused.name),
        [t.system, words.variable, words.weight, "EER"],
        [...rows, [fused.name, "llr", "", percent(fused.eer)]],
        [words.intro, fusion.byPerson ? words.byPerson : words.byTrial, words.whole],
        [0, 1],
      ),
      ...(penalised ? [words.penalised] : []),
      ...(others.length > 0 ? [words.leftOut(others.map(({ name }) => name).join(", "))] : []),
      words.code(fusionFormula(report) ?? ""),
    ];
  },
});
