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
  hint: "Combine several systems into one",
  table: (name: string) => `What “${name}” is made of`,
  variable: "In the formula",
  weight: "Weight",
  removed: "(removed)",
  intro:
    "The fused score, llr, is a weighted sum of the systems’ scores. The weights are learnt by logistic regression, so it is a log-likelihood ratio: above 0 favours genuine.",
  byPerson:
    "To keep its EER fair, the people are split into five groups, and each trial is scored with weights that were learnt without the people in it (cross-validation).",
  byTrial:
    "To keep its EER fair, the trials are split into five groups, and each is scored with weights that were learnt from the other four (cross-validation). If the same people appear in many trials, the EER may still be too good.",
  whole: "The weights shown here were learnt from all the trials, and are the ones to use on new data.",
  penalised:
    "Plain logistic regression has no answer here, because the genuine and impostor scores do not overlap, or because one system repeats others. A small penalty (ridge) keeps the weights finite.",
  leftOut: (names: string) =>
    `These systems are not in the fusion, because they scored other trials: ${names}.`,
  code: (line: string) => `To use it in your own code: ${line}`,
};

const zh: typeof en = {
  title: "融合",
  hint: "把多个系统合成一个",
  table: (name) => `“${name}”的组成`,
  variable: "公式中的变量",
  weight: "权重",
  removed: "（已移除）",
  intro:
    "融合分数 llr 是各系统分数的加权和。权重由逻辑回归学得，因此 llr 是对数似然比：大于 0 表示更像同一人。",
  byPerson:
    "为了公平地计算 EER，把所有人分成五组，给每次比对打分所用的权重，都是在不含这次比对双方的数据上学得的（交叉验证）。",
  byTrial:
    "为了公平地计算 EER，把所有比对分成五组，每组都用其余四组学得的权重打分（交叉验证）。如果同一个人出现在多次比对中，EER 仍可能偏乐观。",
  whole: "表中的权重是用全部比对学得的，处理新数据时请使用这组权重。",
  penalised:
    "同人分数与冒充分数没有重叠，或者某个系统与其他系统重复，因此普通的逻辑回归无解。这里加入了一个很小的惩罚项（岭惩罚），使权重保持有限。",
  leftOut: (names) => `以下系统的分数来自另一批比对，因此没有参与融合：${names}。`,
  code: (line) => `在自己的代码中可以这样使用：${line}`,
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
