// The EER by other tools' rules.
import * as v from "valibot";
import { table } from "./common/tables.js";
import { percent } from "../base/format.js";
import { rate } from "./common/forms.js";
import { defineSection, forEach } from "./section.js";

const en = {
  title: "Why does my other tool disagree?",
  hint: "The EER as other tools compute it",
  table: "The EER by other tools’ rules",
  why: "FAR and FRR move in steps and are seldom exactly equal, so each tool has its own rule for the EER. The rules differ most on small files, and where many scores are tied.",
  rule: "Rule",
  asIn: "Tool",
  none: "none found",
  tutorials: "Tutorials",
  nearly: (tool: string) => `${tool}, nearly`,
  rules: {
    eer: "Where straight lines between neighbouring operating points cross FAR = FRR",
    hull: "The crossing on the ROC’s convex hull",
    nearestMean: "The mean of FAR and FRR where they are nearest",
    nearestMax:
      "The larger of FAR and FRR where they are nearest. That tool first drops the ROC’s collinear points, which can move its answer",
    fvc: "The mean at the better of the two points around the crossing",
    kaldi:
      "Walk up the genuine scores and down the impostor scores by equal shares, until the genuine one is higher",
    grid: "The last of the thresholds 0.10, 0.11 … 0.89 where the rates differ by under 0.02",
  },
};

const zh: typeof en = {
  title: "为什么别的工具算得不一样？",
  hint: "其他工具算出的 EER",
  table: "按其他工具的规则算出的 EER",
  why: "FAR 和 FRR 都是阶梯式变化的，很少恰好相等，所以各工具计算 EER 的规则不同。文件越小、相同的分数越多，差别就越大。",
  rule: "规则",
  asIn: "工具",
  none: "找不到",
  tutorials: "常见教程",
  nearly: (tool) => `${tool}（近似）`,
  rules: {
    eer: "相邻工作点的连线与 FAR = FRR 的交点",
    hull: "ROC 凸包上的交点",
    nearestMean: "FAR 与 FRR 最接近处二者的平均值",
    nearestMax: "FAR 与 FRR 最接近处二者的较大值。该工具会先去掉 ROC 上共线的点，结果可能因此不同",
    fvc: "取交点两侧较优的工作点，求 FAR 与 FRR 的平均值",
    kaldi: "从低到高检查同人分数，直到某个高于对应的冒充分数，取此前同人分数的占比",
    grid: "在 0.10、0.11、…、0.89 中，最后一个使两个错误率相差不到 0.02 的阈值",
  },
};

export default defineSection({
  name: "conventions",
  words: { en, zh },
  place: "paper",
  compute: ({ scores: { trials }, systems }) =>
    forEach(systems, async (index) => ({ eerConventions: await trials.ask("eerConventions", index) })),

  shared: { with: "paper" },
  wire: {
    schema: v.object({
      hull: rate,
      nearestMean: rate,
      nearestMax: rate,
      fvc: rate,
      kaldi: rate,
      grid: v.nullable(rate),
    }),
    write: (system) => system.eerConventions,
    read: (eerConventions) => ({ eerConventions }),
  },

  blocks({ eer, eerConventions }, { t, words }) {
    if (!eerConventions) return [];
    const values = { eer, ...eerConventions };
    const tools = {
      eer: "eerlab, VoxSRC (roc_curve + brentq)",
      hull: "BOSARIS",
      nearestMean: "bob.measure, SpeechBrain",
      nearestMax: words.nearly("voxceleb_trainer"),
      fvc: "PyEER, FVC2000",
      kaldi: "Kaldi compute-eer",
      grid: words.tutorials,
    };
    const rows = (Object.keys(tools) as (keyof typeof tools)[]).map((key) => [
      tools[key],
      values[key] === null ? words.none : percent(values[key], 4),
      words.rules[key],
    ]);
    return [table(t, words.table, [words.asIn, "EER", words.rule], rows, [words.why], [0, 2])];
  },
});
