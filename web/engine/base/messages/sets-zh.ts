import type { setsEn } from "./sets-en.js";

export const setsZh: typeof setsEn = {
  sets: {
    title: "各系统在各测试集上的结果",
    titleOfOne: "各测试集上的结果",
    mean: "平均",
    trialsOf: (set, genuine, impostor) => `${set} 有 ${genuine} 次同人比对和 ${impostor} 次冒充比对`,
    trials: (sets) => `${sets.join("；")}。`,
    otherTrials: "† 这些结果所用的比对与同一测试集中的其他结果不同，因此不参与排名。",
    sideBySide: "这些系统用的不是同一批比对，因此不作排名。",
    atDev: (set) => `FAR 和 FRR 是按各系统在 ${set} 上的阈值计算的。`,
    offerDev: (set) => `加上 --dev ${set}，可把各系统在 ${set} 上的阈值用于其他测试集。`,
    notShared: (figures) => `${figures.join("、")} 下的短横线表示分享的结果中没有这项指标。`,
    curvesLeftOut: (entries) =>
      `链接包含整张表格，但放不下其中 ${entries} 项的曲线。保存为文件则可全部保留。`,
    figuresOnly: (entries) => `链接容量有限，其中 ${entries} 项只有指标，没有曲线。`,
  },
  folder: {
    read: (files) => `共有 ${files} 个分数文件，读法相同的只说明一次。`,
    passedOver: (files) => `以下文件不含分数，已跳过：${files.join("、")}。`,
    empty: (files) => `以下文件是空的，已跳过：${files.join("、")}。`,
    several: (name, files) => `${name}（${files} 个）`,
    others: (files) => `另外 ${files} 个`,
    unread: (files) =>
      `以下文件中读不出带标签的分数，已跳过：${files.join("、")}。单独打开其中的文件可以看到原因。`,
  },
  references: {
    title: "直接给出的曲线",
    curve: "曲线",
    points: "点数",
    label: "直接给出",
    given: "这些错误率是直接给出的，不是由分数算出的。EER 由相邻各点的连线读出；它基于多少次比对则无从得知。",
    noCrossing: "曲线若不经过 FAR = FRR，就没有 EER。",
    eer: (name, eer) => `曲线“${name}”与 FAR = FRR 相交，等错误率（EER）为 ${eer}。`,
    noEer: (name) => `曲线“${name}”不经过 FAR = FRR，因此没有 EER。`,
    many: (curves) => `${curves} 条曲线各自的 EER 见下表。`,
    noCounts: "文件只给出了错误率，没有分数，因此无法判断结果有多可靠，也无法推荐阈值。",
  },
};
