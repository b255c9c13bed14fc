// The words on the charts of the benchmarks' sections.

export const protocolWordsEn = {
  threeClasses: "Genuine, impostor and spoof scores",
  spoof: "Spoof",
  openSet: "Open-set identification",
  fpir: "False positive identification rate",
  tpir: "True positive identification rate",
  chance: "Chance that it is the same person",
  reliability: "Reliability of the chances",
  predicted: "Predicted chance",
  observed: "Share that were genuine",
  calibrated: "Perfect calibration",
  people: "Each person’s mean scores",
  aPerson: "One person",
  mostErrors: "Largest share of errors",
  meanGenuine: "Mean genuine score",
  meanImpostor: "Mean impostor score",
};

export const protocolWordsZh: typeof protocolWordsEn = {
  threeClasses: "同人、冒充和伪造的分数分布",
  spoof: "伪造",
  openSet: "开集辨识",
  fpir: "错误辨识率",
  tpir: "正确辨识率",
  chance: "是同一人的概率",
  reliability: "概率的可靠性",
  predicted: "预测的概率",
  observed: "实际为同一人的比例",
  calibrated: "理想校准",
  people: "每个人的平均分数",
  aPerson: "每点代表一人",
  mostErrors: "错误占比最高的人",
  meanGenuine: "同人比对的平均分数",
  meanImpostor: "冒充比对的平均分数",
};
