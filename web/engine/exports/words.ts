// The words of the exports themselves. In `method` and `formulas`, $t$ is a variable and $N_FA$ one with a subscript.
import type { Language } from "../base/messages/index.js";

const en = {
  notInLink: (sections: string) =>
    `To keep the link short enough, this was left out: ${sections}. A result file has room for it.`,
  csvHoldsOne:
    "A CSV file can hold only one table, so it gets the main one. Word, LaTeX and Markdown hold them all.",

  captions: {
    distributions: "Distributions of the genuine and impostor scores",
    rates: "FAR and FRR at each threshold",
    roc: "Receiver operating characteristic (ROC) curve",
    det: "Detection error trade-off (DET) curve",
    cmc: "Cumulative match characteristic (CMC) curve",
  },
  figure: "Figure",
  table: "Table",
  afterNumber: ". ",
  results: "Results",
  eerTable: "The EER and its threshold",
  acceptWhen: (operator: string) => `A trial is accepted when its score is ${operator} the threshold.`,
  eerNote:
    "The threshold is the one at which FAR and FRR are closest. Errors come in whole numbers, so the two may differ a little from the EER.",
  gridTable: "FAR and FRR on a grid of thresholds",
  falseAccepts: "False accepts",
  falseRejects: "False rejects",
  outOf: (impostor: string, genuine: string) =>
    `False accepts are out of ${impostor} impostor trials, and false rejects are out of ${genuine} genuine trials.`,
  ranges:
    "A shared result holds only some thresholds. At the others, a range that contains the true value is given.",

  acceptsWhen: {
    higher: "$s$ ≥ $t$",
    lower: "$s$ ≤ $t$, since the scores are distances",
    mixed: "$s$ ≥ $t$, or $s$ ≤ $t$ for a system whose scores are distances",
  },
  method: (rule: string) =>
    `Each trial is one comparison, to which the system gives a score $s$. A genuine trial is one that should be accepted, such as two samples of the same person. An impostor trial is one that should be rejected. At a threshold $t$, a trial is accepted when ${rule}. The false accept rate (FAR) and the false reject rate (FRR) are`,
  symbols:
    "where $N_I$ and $N_G$ are the numbers of impostor and genuine trials, $N_FA$($t$) is the number of impostor trials that are accepted, and $N_FR$($t$) is the number of genuine trials that are rejected. A stricter threshold lowers the FAR and raises the FRR. The equal error rate (EER) is their value at the threshold $t_0$ where they are equal:",
  computed:
    "Both rates were computed with eerlab, taking every distinct score in turn as the threshold. Where no threshold makes them exactly equal, the EER is found by linear interpolation between the two neighbouring points. The ROC curve plots the true accept rate, TAR = 1 − FRR, against the FAR, and the AUC is the area under it. The DET curve plots the FRR against the FAR.",
};

const zh: typeof en = {
  notInLink: (sections) =>
    `为了不让链接过长，以下内容没有放进去：${sections}。保存为结果文件可以保留这些内容。`,
  csvHoldsOne: "一个 CSV 文件只能存放一张表，因此其中只有主表。Word、LaTeX 和 Markdown 可以存放全部表格。",

  captions: {
    distributions: "同人比对与冒充比对的分数分布",
    rates: "FAR 和 FRR 随阈值的变化",
    roc: "受试者工作特征（ROC）曲线",
    det: "检测错误权衡（DET）曲线",
    cmc: "累积匹配特性（CMC）曲线",
  },
  figure: "图",
  table: "表",
  afterNumber: "\u3000",
  results: "结果",
  eerTable: "等错误率及其对应的阈值",
  acceptWhen: (operator) => `分数 ${operator} 阈值时判为接受。`,
  eerNote: "表中的阈值是使 FAR 与 FRR 最接近的阈值。错误次数只能取整数，因此二者可能与 EER 略有差别。",
  gridTable: "不同阈值下的 FAR 和 FRR",
  falseAccepts: "错误接受次数",
  falseRejects: "错误拒绝次数",
  outOf: (impostor, genuine) => `冒充比对共 ${impostor} 次，同人比对共 ${genuine} 次。`,
  ranges: "分享的结果只保留了一部分阈值，其余阈值处给出的是真实值所在的范围。",

  acceptsWhen: {
    higher: "$s$ ≥ $t$ 时",
    lower: "$s$ ≤ $t$ 时（分数为距离，越小越相似）",
    mixed: "$s$ ≥ $t$ 时（分数为距离的系统则为 $s$ ≤ $t$ 时）",
  },
  method: (rule) =>
    `系统对每次比对给出一个分数 $s$。应当被接受的比对（如同一个人的两个样本）称为同人比对，应当被拒绝的比对称为冒充比对。给定阈值 $t$，当 ${rule}判为接受，否则判为拒绝。错误接受率（FAR）和错误拒绝率（FRR）分别定义为`,
  symbols:
    "式中，$N_I$ 和 $N_G$ 分别为冒充比对和同人比对的总次数，$N_FA$($t$) 为被接受的冒充比对次数，$N_FR$($t$) 为被拒绝的同人比对次数。阈值越严格，FAR 越低，FRR 越高。设二者在阈值 $t_0$ 处相等，此时的错误率称为等错误率（EER），即",
  computed:
    "本文使用 eerlab，依次以每个不同的分数为阈值计算 FAR 和 FRR。若没有阈值使二者恰好相等，则在相邻两点之间作线性插值得到 EER。ROC 曲线以 FAR 为横轴、正确接受率 TAR = 1 − FRR 为纵轴，曲线下的面积记为 AUC；DET 曲线以 FAR 为横轴、FRR 为纵轴。",
};

export const EXPORT_WORDS: Record<Language, typeof en> = { en, zh };

export const FORMULAS = {
  far: "FAR($t$) = $N_FA$($t$) / $N_I$",
  frr: "FRR($t$) = $N_FR$($t$) / $N_G$",
  eer: "EER = FAR($t_0$) = FRR($t_0$)",
};
