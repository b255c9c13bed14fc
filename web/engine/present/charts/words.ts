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
  shareOfClass: "Share of the class",
  rank: "Rank",
  identificationRate: "Identification rate",
  aside: (label: string, aside: string) => `${label} (${aside})`,
  comma: ", ",
  smoothed: "smoothed",
  noErrors: "no errors",
  allInfinite: "Every score is infinite.",
  noOverlap: "The two classes do not overlap,\nso a DET has no errors to draw.",
  onlyEdges: "Every point has a rate of 0% or 100%,\nwhich these axes cannot show. See the ROC.",
  band: "95% band",
  shade: `Under ${ENOUGH_ERRORS} errors`,
  nothingToDraw: (title: string) => `These scores have no ${title} to draw.`,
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
  shareOfClass: "占本类的比例",
  rank: "名次",
  identificationRate: "辨识率",
  aside: (label, aside) => `${label}（${aside}）`,
  comma: "，",
  smoothed: "已平滑",
  noErrors: "无错误",
  allInfinite: "所有分数都是无穷大。",
  noOverlap: "两类分数完全不重叠，\nDET 上没有错误可画。",
  onlyEdges: "每个工作点都有一个错误率为 0% 或 100%，\n这种坐标轴画不出来，请看 ROC。",
  band: "95% 置信带",
  shade: `错误不足 ${ENOUGH_ERRORS} 次`,
  nothingToDraw: (title) => `这些分数画不出 ${title}。`,
  notInPdf: (characters) => `PDF 的字体写不出“${characters}”。请保存为 SVG 或 PNG，或改用英文的标签和名称。`,
};

export const CHART_WORDS: Record<Language, ChartWords> = { en, zh };
