// The words on the controls of the benchmarks' sections. Their tables' words are in the sections themselves.
import { computed } from "@preact/signals";
import { language } from "../../state/preferences.js";

const en = {
  likely: "Break it down by",
  addFilter: "Add a filter…",
  removeFilter: (filter: string) => `Remove the filter ${filter}`,
  filterRule: "A row counts if it has one of the chosen values in each of these columns.",
  sample: (name: string, values: string) => `${name} (${values})`,
  ownCosts: "Your own costs",
  folds: "Accuracy over folds, as for LFW",
  noFolds: "No folds",
  runs: "Equal parts, in the file’s order",
  foldColumn: (name: string) => `By ${name}`,
  foldCount: "Folds",
  bestAccuracy: (accuracy: string, rule: string) =>
    `The best accuracy on these trials is ${accuracy}, at the threshold ${rule}. Expect a little less on new data.`,
  addVerifier: "Add a verifier’s scores",
  replaceVerifier: "Replace the verifier",
  removeVerifier: "Remove it",
  verifierHint:
    "If these scores are from a spoof detector, drop a verifier’s scores here to get the min t-DCF. That file needs target, nontarget and spoof trials.",
  share: "Share of trials that are genuine",
  anyScore: "Try a score",
  means: (chance: string, llr: string) =>
    `Chance of the same person: ${chance} (log-likelihood ratio ${llr})`,
  reliability:
    "The nearer the points lie to the diagonal, the better the stated chances matched what happened in these trials.",
  copyFormula: "Copy the formula",
  fuse: "Fuse the systems",
  unfuse: "Remove the fusion",
  fuseHint:
    "This combines the scores of the systems above into one new system, which often makes fewer errors than any of them.",
  fuseNeedsTwo: "Fusion needs at least two systems. Bring a removed one back first.",
  noSpoofs: "This system has no spoof trials. Choose another system.",
  peopleNote:
    "Each dot is one person. Errors come from people who match themselves poorly, or who match other people too well.",
};

const zh: typeof en = {
  likely: "可按以下列分组",
  addFilter: "添加筛选…",
  removeFilter: (filter) => `移除筛选 ${filter}`,
  filterRule: "一行只有在上述每一列都取所选的值之一时，才会被统计。",
  sample: (name, values) => `${name}（${values}）`,
  ownCosts: "自定义代价",
  folds: "LFW 式的多折准确率",
  noFolds: "不分折",
  runs: "按文件中的顺序等分",
  foldColumn: (name) => `按 ${name}`,
  foldCount: "折数",
  bestAccuracy: (accuracy, rule) =>
    `这些比对上的最高准确率为 ${accuracy}，对应的阈值是 ${rule}。换一批数据通常会略低。`,
  addVerifier: "添加验证系统的分数",
  replaceVerifier: "更换验证系统",
  removeVerifier: "移除",
  verifierHint:
    "如果这些分数来自反欺骗系统，把验证系统的分数文件拖到这里即可得到 min t-DCF。该文件须包含目标、非目标和伪造三类比对。",
  share: "同人比对所占比例",
  anyScore: "输入一个分数",
  means: (chance, llr) => `是同一人的概率：${chance}（对数似然比 ${llr}）`,
  reliability: "点越靠近对角线，说明给出的概率与这批比对的实际情况越吻合。",
  copyFormula: "复制公式",
  fuse: "融合这些系统",
  unfuse: "移除融合",
  fuseHint: "把上面各系统的分数加权合成一个新系统，它的错误往往比其中任何一个都少。",
  fuseNeedsTwo: "融合至少需要两个系统，请先恢复已移除的系统。",
  noSpoofs: "这个系统没有伪造样本，请选择另一个系统。",
  peopleNote: "每个点代表一个人。与自己不够像，或与别人太像的人，都容易出错。",
};

export const controlWords = computed(() => ({ en, zh })[language.value]);
