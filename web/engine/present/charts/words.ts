// The words on the charts themselves, which the page and the figures share.
import type { Language } from "../../base/messages/index.js";
import { ENOUGH_ERRORS } from "../../wasm/enough.js";
import { protocolWordsEn, protocolWordsZh } from "./protocol-words.js";

const en = {
  ...protocolWordsEn,
  threshold: "FAR and FRR by threshold",
  distribution: "Score distributions",
  far: "False accept rate",
  frr: "False reject rate",
  tar: "True accept rate",
  errorRate: "Error rate",
  shareOfClass: "Share of each kind of trial",
  share: "Share",
  rank: "Rank",
  series: "EER along the series",
  numberInName: "Number in the system’s name",
  identificationRate: "Identification rate",
  guessing: "Random guessing",
  meanings: {
    far: "impostors let in",
    frr: "genuine users turned away",
    impostor: "different people",
    genuine: "the same person",
  },
  aside: (label: string, aside: string) => `${label} (${aside})`,
  comma: ", ",
  smoothed: "smoothed",
  noErrors: "no errors",
  allInfinite: "Every score is infinite, so none can be drawn.",
  noOverlap: "Genuine and impostor scores do not\noverlap, so the DET has no errors to draw.",
  onlyEdges:
    "At every threshold, FAR or FRR is\n0% or 100%. These axes cannot show\nthat, so see the ROC instead.",
  band: "95% confidence band",
  shade: `Rough: fewer than ${ENOUGH_ERRORS} errors`,
  nothingToDraw: (title: string) => `The chart “${title}” cannot be drawn from these scores.`,
  notInPdf: (characters: string) =>
    `The PDF’s font cannot write “${characters}”. Save as SVG or PNG, or use labels and names in Latin, Greek or Cyrillic letters.`,
};

export type ChartWords = typeof en;

const zh: ChartWords = {
  ...protocolWordsZh,
  threshold: "FAR 和 FRR 随阈值的变化",
  distribution: "分数分布",
  far: "错误接受率",
  frr: "错误拒绝率",
  tar: "正确接受率",
  errorRate: "错误率",
  shareOfClass: "占该类比对的比例",
  share: "比例",
  rank: "排名",
  series: "EER 随序号的变化",
  numberInName: "系统名称中的序号",
  identificationRate: "辨识率",
  guessing: "随机猜测",
  meanings: { far: "冒充者被接受", frr: "本人被拒绝", impostor: "不同的人", genuine: "同一个人" },
  aside: (label, aside) => `${label}（${aside}）`,
  comma: "，",
  smoothed: "已平滑",
  noErrors: "无错误",
  allInfinite: "所有分数都是无穷大，无法画出。",
  noOverlap: "同人分数与冒充分数完全不重叠，\n因此画不出 DET 曲线。",
  onlyEdges: "在每个阈值下，FAR 或 FRR\n总有一个是 0% 或 100%。\nDET 的坐标轴无法表示，请看 ROC。",
  band: "95% 置信带",
  shade: `错误少于 ${ENOUGH_ERRORS} 次，仅供参考`,
  nothingToDraw: (title) => `用这些分数画不出“${title}”图。`,
  notInPdf: (characters) =>
    `PDF 的字体无法显示“${characters}”。请保存为 SVG 或 PNG，或改用英文的标签和名称。`,
};

export const CHART_WORDS: Record<Language, ChartWords> = { en, zh };
