// What a score means: a log-likelihood ratio, and from it the chance of "same person".
import * as v from "valibot";
import { table } from "./common/tables.js";
import { percent, plainPercent, score } from "../base/format.js";
import * as form from "./common/forms.js";
import { chanceOf, EVEN_SHARE, formulaOf, isShare, llrFields, logOdds } from "./common/llr.js";
import { at, shortThreshold, type SystemReport, thresholdOf } from "../base/report.js";
import type { LinearLlr } from "../wasm/core.js";
import { defineSection, forEach } from "./section.js";

/** A fused system's scores are log-likelihood ratios already. */
const AS_IT_IS: LinearLlr = { offset: 0, weights: [1], penalised: false };

/** From the system's own score, once it has been calibrated. */
export function ownLlr({ calibration, reliability }: SystemReport): LinearLlr | undefined {
  if (!calibration || !reliability?.length) return undefined;
  return calibration.weights.length > 1 ? AS_IT_IS : calibration;
}

export const llrAt = ({ offset, weights }: LinearLlr, value: number) => offset + at(weights, 0) * value;

/** A fitted line cannot tell one in a million from none. */
export function chanceText(chance: number): string {
  return chance < 1e-6 ? "< 0.0001%" : chance > 1 - 1e-6 ? "> 99.9999%" : percent(chance, 1);
}

export function codeFor(llr: LinearLlr, share: number): string[] {
  return [formulaOf(llr, ["score"]), `chance = 1 / (1 + exp(-llr) * (1 - ${share}) / ${share})`];
}

const CHANCES_LISTED = [0.01, 0.1, 0.5, 0.9, 0.99];

const en = {
  title: "What does a score mean?",
  hint: "The chance that the two samples are of the same person",
  tick: "What a score means",
  table: (share: string) => `What a score means when ${share} of trials are genuine`,
  llr: "Log-likelihood ratio",
  chance: "Chance of same person",
  atThreshold: (value: string) => `${value} (the threshold)`,
  note: "The log-likelihood ratio says how strongly a score points to the same person: above 0 it does, and below 0 it points to an impostor. The ratio is read from a straight line fitted to these trials by logistic regression, with both classes weighted equally. The chance also depends on how many of the trials are genuine where the system is used.",
  penalised:
    "Take these chances as rough. The two classes do not overlap, or the score never varies, so the fitted line had to be kept from growing infinitely steep (by a ridge penalty).",
  code: (lines: string) => `In your own code: ${lines}`,
  none: "One class has no finite score, so scores cannot be turned into chances.",
};

const zh: typeof en = {
  title: "一个分数意味着什么？",
  hint: "两个样本来自同一个人的概率",
  tick: "分数的含义",
  table: (share) => `同人比对占 ${share} 时各分数的含义`,
  llr: "对数似然比",
  chance: "是同一人的概率",
  atThreshold: (value) => `${value}（当前阈值）`,
  note: "对数似然比表示一个分数在多大程度上支持“同一人”：大于 0 时倾向于同一人，小于 0 时倾向于冒充。它由一条直线算出，该直线用逻辑回归在这些比对上拟合得到，两类比对权重相同。概率还取决于实际使用时同人比对所占的比例。",
  penalised:
    "这些概率只能作粗略参考。两类分数没有重叠，或分数始终不变，因此拟合时加了正则项（岭惩罚），以免直线的斜率变成无穷大。",
  code: (lines) => `在自己的代码里：${lines}`,
  none: "有一类比对没有有限的分数，因此无法把分数换算成概率。",
};

export default defineSection({
  name: "calibration",
  words: { en, zh },
  place: "threshold",
  askedBy: "calibrate",

  compute: ({ scores: { trials }, facts, systems }) =>
    forEach(systems, async (index) => {
      if (facts.recipe && index === systems.length - 1)
        return { reliability: await trials.ask("reliability", index, AS_IT_IS) };
      const calibration = await trials.ask("calibrate", index);
      if (!calibration) return { reliability: [] };
      return { calibration, reliability: await trials.ask("reliability", index, calibration) };
    }),

  wire: {
    schema: v.object({
      llr: v.optional(
        v.pipe(
          v.object(llrFields),
          v.check(({ weights }) => weights.length === 1),
        ),
      ),
      bins: v.array(v.strictTuple([form.count, form.count, form.rate])),
    }),
    write: ({ calibration, reliability }) =>
      reliability && {
        llr: calibration?.weights.length === 1 ? calibration : undefined,
        bins: reliability.map((bin): [number, number, number] => [bin.genuine, bin.impostor, bin.predicted]),
      },
    read({ llr, bins }, system, core) {
      form.require(bins.every(([genuine, impostor]) => genuine + impostor > 0));
      const reliability = bins.map(([genuine, impostor, predicted]) => ({
        genuine,
        impostor,
        predicted,
        observed: core.observedChance({ genuine, impostor }, system),
      }));
      return llr ? { calibration: llr, reliability } : { reliability };
    },
  },
  wireAcross: {
    schema: v.pipe(v.number(), v.check(isShare)),
    write: (report) => report.genuineShare,
    read: (genuineShare) => ({ genuineShare }),
  },

  blocks(system, { report: { genuineShare: share = EVEN_SHARE }, t, words }) {
    const llr = ownLlr(system);
    if (!llr) return system.reliability ? [words.none] : [];
    const { edges } = system.distribution;
    const [low, high] = [at(edges, 0), at(edges, -1)];
    const step = 10 ** Math.floor(Math.log10(high - low) - 3);
    const listed = CHANCES_LISTED.map(
      (chance) => (logOdds(chance) - logOdds(share) - llr.offset) / at(llr.weights, 0),
    )
      .filter((value) => value >= low && value <= high)
      .map((value) => Number((Math.round(value / step) * step).toPrecision(14)));
    const threshold = shortThreshold(system, thresholdOf(system));
    const rows = [
      ...new Set([...listed, ...(threshold !== null && Number.isFinite(threshold) ? [threshold] : [])]),
    ]
      .sort((a, b) => a - b)
      .map((value) => [
        value === threshold ? words.atThreshold(score(value)) : score(value),
        (Number(llrAt(llr, value).toFixed(2)) + 0).toFixed(2),
        chanceText(chanceOf(llrAt(llr, value), share)),
      ]);
    return [
      table(t, words.table(plainPercent(share)), [t.score, words.llr, words.chance], rows, [words.note]),
      ...(llr.penalised ? [words.penalised] : []),
      words.code(codeFor(llr, share).join("; ")),
    ];
  },
});
