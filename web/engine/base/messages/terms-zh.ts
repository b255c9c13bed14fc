import { ENOUGH_ERRORS } from "../../wasm/enough.js";
import { setsZh } from "./sets-zh.js";
import type { Terms } from "./terms-en.js";

export const termsZh: Terms = {
  ...setsZh,
  system: "系统",
  genuine: "同人",
  impostor: "冒充",
  threshold: "阈值",
  rejectAll: "全部拒绝",
  figure: "指标",
  value: "数值",
  countOf: (part, whole) => `${part} / ${whole}`,
  withCounts: (rate, counts) => `${rate}（${counts}）`,
  interval: "95% 置信区间",
  roughNote: `* 粗略值：所依据的错误不足 ${ENOUGH_ERRORS} 次。`,
  notMeasurable: "无法测量",
  tarAt: (far) => `FAR ≤ ${far} 时的 TAR`,
  higherIsGenuine: "分数越高越像同一人",
  lowerIsGenuine: "分数越低越像同一人",
  trials: (genuine, impostor) => `同人 ${genuine} 次，冒充 ${impostor} 次`,
  leftOut: (count) => `${count} 次未计入`,
  lines: (file, lines, more) => `${file} 第 ${lines} 行${more ? "等" : ""}`,
  unlistedAreImpostors: "标签文件只列出同人比对，其余都按冒充计",
  filtered: "只统计了符合筛选条件的行。",
  filteredBy: (filter) => `只统计了满足 ${filter} 的行。`,
  orValue: " 或 ",
  andColumn: "，且 ",
  readAs: { eval: "评估集", verifier: "验证系统" },
  thinned: "分享的结果只保留了曲线上的一部分点；各项指标是用全部的点算出的。",
  between: (threshold, far, frr) =>
    `阈值 ${threshold} 落在分享结果保留的两个点之间，因此只知道范围：FAR 为 ${far}，FRR 为 ${frr}。`,

  column: (number) => `第 ${number} 列`,
  fullStop: "。",
  score: "分数",
  line: "行号",

  odds: (part, whole) => `${part}/${whole}`,
  ofSystem: (what, name) => `${what}：${name}`,

  reportOn: (name) => (name === undefined ? "系统比较报告" : `${name} 评测报告`),
  details: "详细结果",
  whatWasRead: "读取的数据",
  methodTitle: "方法",
  more: "用 --all 显示其余内容；用 --out report.html 生成带图的报告。",
  moreLines: (lines) => `……另有 ${lines} 行。`,

  summary: "概要",
  comparison: "各系统的比较",
  trialsOfEach: (trials) => `每个系统：${trials}。`,
  costNote: (heading, parameters) => `${heading} 是所有阈值中最低的错误代价，参数为 ${parameters}。`,
  differencesFrom: (baseline) => `Δ 是在同一批比对上与 ${baseline} 的差；比率之差以百分点计。`,
  farTarget: "FAR 目标",
  atThreshold: (rule) => `阈值 ${rule} 处`,
  accuracy: "准确率",
  precision: "精确率",
  recall: "召回率（TAR）",
  specificity: "特异度",
  falseDiscoveryRate: "错误发现率",
  falseOmissionRate: "错误遗漏率",
  ifIndependent: "区间假定各次比对相互独立。若同一个人出现在多次比对中，真实的区间会更宽。",

  people: (people) => `${people} 人`,
  names: (names) => `${names} 个不同的样本`,
  cautiousRange: "参考范围",
  fewPeople: (people) => `只测了 ${people}，很容易漏掉少数特别容易出错的个体，因此范围仅供参考。`,
  lopsided: "超过五分之一的冒充比对都有同一个人参与，因此范围仅供参考。",
  unseenPeople: (people, count) =>
    `区间已考虑这 ${people}在比对中重复出现。这种规模的测试，仍可能漏掉发生率低于 3/${count} 的问题。`,
  otherRates: (rule) => `阈值 ${rule} 处的其他比率`,
  atSharedThreshold: (rule) => `下面的内容只有分享者所选阈值（${rule}）下的结果。`,
  unread: (names) => `这份结果来自较新版本的 eerlab，其中这些部分无法显示：${names}。`,
  costParameters: (p, miss, fa) => `P_target ${p}, C_miss ${miss}, C_fa ${fa}`,

  rank: (rank) => `Rank-${rank}`,

  method:
    "错误率由 eerlab 以每个不同的分数为阈值计算，分数相同则判决相同；FAR 为误接受次数除以冒充比对次数，FRR 为误拒绝次数除以同人比对次数，EER 为相邻工作点的连线与 FAR = FRR 的交点。",
};
