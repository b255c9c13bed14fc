import type { decisionsEn } from "./decisions-en.js";

export const decisionsZh: typeof decisionsEn = {
  badLimit: (text, figures) =>
    `“${text}”不是有效的上限。请写明指标（${figures}）和一个大于 0%、小于 100% 的比率，例如 far=0.1% 或 far=0.001。`,
  limitTwice: (figure) => `${figure} 出现了两次。每个指标只能写一次。`,
  badConfidence: (text) => `“${text}”不是有效的置信度。置信度须在 50% 到 99.99% 之间，例如 95% 或 0.95。`,
  badExpected: (text) =>
    `“${text}”不是有效的预期值。请写明一个已设上限的指标和一个不小于 0% 的比率，例如 far=0.05%。`,
  expectedOverLimit: (figure, expected, limit) =>
    `如果 ${figure} 实际为 ${expected}，任何测试都无法证实它不超过 ${limit}。预期值必须低于上限。`,
  planTooLarge: () => "这样的测试需要超过一万亿次比对。请放宽上限，或加大预期值与上限之间的差距。",
  evalWithoutGroups: () => "达标检查在评估集上进行，而评估集没有分组所用的列。请给它加上这一列，或取消分组。",
  unknownSystem: (name, names) => `没有名为“${name}”的系统。现有的系统是 ${names}。`,
  nothingToMatch: () => "现在只有一个系统，没有可以替换它的系统。请添加新系统的文件或分数列。",
  matchingDifferentTrials: (name) =>
    `其他系统的分数与 ${name} 不是来自同一批比对，因此无法与它对照。各文件中成对的名称和标签必须一致。如果文件里没有名称，请把两个系统的分数放在同一张表里。`,
};
