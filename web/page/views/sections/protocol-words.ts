// The words on the controls of the benchmarks' sections. Their tables' words are in the sections themselves.
import { computed } from "@preact/signals";
import { language } from "../../state/preferences.js";

const en = {
  likely: "Break it down by",
  addFilter: "Add a filter…",
  removeFilter: (filter: string) => `Remove the filter ${filter}`,
  filterRule: "Values of one column are alternatives. Different columns must all hold.",
  sample: (name: string, values: string) => `${name} (${values})`,
  ownCosts: "No preset",
  folds: "Accuracy over folds, as for LFW",
  noFolds: "No folds",
  runs: "Equal runs of rows",
  foldColumn: (name: string) => `By ${name}`,
  foldCount: "Folds",
  bestAccuracy: (accuracy: string, rule: string) =>
    `The best accuracy is ${accuracy}, at ${rule}, on the trials that chose that threshold.`,
  addVerifier: "Add a verifier’s scores",
  replaceVerifier: "Replace the verifier",
  removeVerifier: "Remove it",
  verifierHint:
    "If these scores are a countermeasure’s, drop here a verifier’s scores for target, nontarget and spoof trials, to get the min t-DCF.",
  share: "Share of trials that are genuine",
  anyScore: "A score",
  means: (chance: string, llr: string) => `Same person: ${chance} (log-likelihood ratio ${llr})`,
  reliability:
    "Points near the diagonal mean that the chances came true on these trials, with the two classes weighted equally.",
  copyFormula: "Copy the formula",
  fuse: "Fuse the systems",
  unfuse: "Remove the fusion",
  fuseHint:
    "This combines the scores of the systems above into one new system, which often makes fewer errors than any of them.",
  fuseNeedsTwo: "Fusion needs at least two systems. Bring a removed one back first.",
  noSpoofs: "This system has no spoof rows beside its impostors. Choose another.",
  peopleNote:
    "Each dot is one person. Errors come from people who match themselves poorly, or who match other people too well.",
};

const zh: typeof en = {
  likely: "可按以下列分组",
  addFilter: "添加筛选…",
  removeFilter: (filter) => `移除筛选 ${filter}`,
  filterRule: "同一列的几个取值满足其一即可；不同的列须同时满足。",
  sample: (name, values) => `${name}（${values}）`,
  ownCosts: "不用预设",
  folds: "LFW 式的多折准确率",
  noFolds: "不分折",
  runs: "按行序均分",
  foldColumn: (name) => `按 ${name}`,
  foldCount: "折数",
  bestAccuracy: (accuracy, rule) => `最佳准确率为 ${accuracy}，阈值 ${rule}（由这些比对本身选出）。`,
  addVerifier: "添加验证系统的分数",
  replaceVerifier: "更换验证系统",
  removeVerifier: "移除",
  verifierHint:
    "如果这些是反欺骗系统的分数，把验证系统在目标、非目标和伪造比对上的分数拖到这里，即可得到 min t-DCF。",
  share: "同人比对所占比例",
  anyScore: "任一分数",
  means: (chance, llr) => `是同一人的概率：${chance}（对数似然比 ${llr}）`,
  reliability: "点越靠近对角线，说明这些概率在这批比对上越准（两类等权）。",
  copyFormula: "复制公式",
  fuse: "融合这些系统",
  unfuse: "移除融合",
  fuseHint: "把上面各系统的分数加权合成一个新系统，它的错误往往比其中任何一个都少。",
  fuseNeedsTwo: "融合至少需要两个系统，请先恢复已移除的系统。",
  noSpoofs: "这个系统除冒充比对外没有伪造样本的行。请选择另一个系统。",
  peopleNote: "每个点代表一个人。与自己不够像，或与别人太像的人，都容易出错。",
};

export const controlWords = computed(() => ({ en, zh })[language.value]);
