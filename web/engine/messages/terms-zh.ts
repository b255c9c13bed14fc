import type { Terms } from "./terms-en.js";

export const termsZh: Terms = {
  system: "系统",
  genuine: "同人",
  impostor: "冒充",
  threshold: "阈值",
  rejectAll: "全部拒绝",
  figure: "指标",
  value: "数值",
  countOf: (part, whole) => `${part} / ${whole}`,
  withCounts: (rate, counts) => `${rate}（${counts}）`,
  interval: "95% 区间",
  roughNote: "* 粗略值：所依据的错误不足 30 次。",
  notMeasurable: "无法测量",
  tarAt: (far) => `FAR ≤ ${far} 时的 TAR`,
  higherIsGenuine: "越高越像同一人",
  lowerIsGenuine: "越低越像同一人",
  trials: (genuine, impostor) => `同人 ${genuine} 次，冒充 ${impostor} 次`,
  leftOut: (count) => `${count} 次未计入`,
  lines: (file, lines, more) => `${file} 第 ${lines} 行${more ? "等" : ""}`,
  unlistedAreImpostors: "标签文件只列出同人比对，其余都按冒充计",
  filtered: "只统计了符合筛选条件的行。",
  thinned: "曲线经过抽稀，只保留了一部分真实工作点；各项指标是用全部工作点算出的。",
  between: (threshold, far, frr) =>
    `阈值 ${threshold} 落在两个保留的工作点之间，因此 FAR 的范围是 ${far}，FRR 的范围是 ${frr}。`,

  column: (number) => `第 ${number} 列`,
  fullStop: "。",
  score: "分数",
  line: "行号",

  summary: "概要",
  farTarget: "FAR 目标",
  atThreshold: (rule) => `阈值 ${rule} 处`,
  accuracy: "准确率",
  precision: "精确率",
  recall: "召回率（TAR）",
  specificity: "特异度",
  falseDiscoveryRate: "错误发现率",
  falseOmissionRate: "错误遗漏率",
  ifIndependent: "FAR 和 FRR 的区间为 Clopper–Pearson 区间，仅在各次比对相互独立时成立。",

  overPeople: "FAR 和 FRR 的范围已考虑同一个人出现在多次比对中。",
  othersIndependent: "没有标明人的数据集，其范围仅在各次比对相互独立时成立。",
  cautiousRange: "保守范围",
  fewPeople: (people) => `只有 ${people} 人，很容易漏掉少数远差于常人的人，因此不声明置信度。`,
  unseenPeople: (people) => `这一结论基于 ${people} 人；比例低于 3/${people} 的任何一类人都可能不在其中。`,
  otherRates: (rule) => `阈值 ${rule} 处的其他比率`,
  atSharedThreshold: (rule) => `下面的内容只有分享者所选阈值（${rule}）下的结果。`,
  unread: (names) => `这份结果来自较新版本的 eerlab，其中这些部分无法显示：${names}。`,
  costParameters: (p, miss, fa) => `P_target ${p}, C_miss ${miss}, C_fa ${fa}`,

  rank: (rank) => `Rank-${rank}`,

  method:
    "错误率由 eerlab 以每个不同的分数为阈值计算，分数相同则判决相同；FAR 为误接受次数除以冒充比对次数，FRR 为误拒绝次数除以同人比对次数，EER 为相邻工作点的连线与 FAR = FRR 的交点。",
};
