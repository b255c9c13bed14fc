// The words on the charts of the benchmarks' sections.

export const protocolWordsEn = {
  threeClasses: "Three classes",
  spoof: "Spoof",
  openSet: "TPIR by FPIR",
  fpir: "False positive identification rate",
  tpir: "True positive identification rate",
  chance: "Chance of same person",
  reliability: "Reliability",
  predicted: "Predicted chance",
  observed: "Observed share",
  people: "Each person’s mean scores",
  aPerson: "A person",
  mostErrors: "Most errors",
  meanGenuine: "Mean genuine score",
  meanImpostor: "Mean impostor score",
};

export const protocolWordsZh: typeof protocolWordsEn = {
  threeClasses: "三类分数",
  spoof: "伪造",
  openSet: "TPIR 随 FPIR 的变化",
  fpir: "错误辨识率",
  tpir: "正确辨识率",
  chance: "是同一人的概率",
  reliability: "可靠性",
  predicted: "预测的概率",
  observed: "实际的比例",
  people: "每个人的平均分数",
  aPerson: "一个人",
  mostErrors: "错误最多的人",
  meanGenuine: "同人比对的平均分数",
  meanImpostor: "冒充比对的平均分数",
};
