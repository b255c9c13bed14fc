import type { chartsEn } from "./charts-en.js";

export const chartsZh: typeof chartsEn = {
  charts: {
    threshold: "FAR 和 FRR 随阈值的变化",
    distribution: "分数分布",
    errorRate: "错误率",
    shareOfClass: "占本类的比例",
    rank: "名次",
    identificationRate: "辨识率",
    describe: (title, y, x) => `${title}：纵轴为${y}，横轴为${x}。具体数值见下方表格。`,
    smoothed: (name) => `${name}（已平滑）`,
    offTheChart: (name) => `${name}（无错误）`,
    offAxis: (scores) => `${scores} 个分数在坐标轴之外，但已计入`,
    allInfinite: "所有分数都是无穷大。",
    noOverlap: "两类分数完全不重叠，\nDET 上没有错误可画。",
    onlyEdges: "每个工作点都有一个错误率为 0% 或 100%，\n这种坐标轴画不出来，请看 ROC。",
    band: "95% 置信带",
    shade: "错误不足 30 次",
    otherRates: "错误发现率和遗漏率",
    smooth: "平滑",
    logRoc: "对数坐标",
    overlay: "叠加其他系统",
    zoomIn: "放大",
    zoomOut: "缩小",
    resetZoom: "还原",
    zoomHint: "也可以按住 Ctrl 滚动，或按住 Shift 框选。",
  },
  chartExports: {
    charts: "图表",
    chartsNote: "白底，单栏宽度（3.5 英寸），灰度打印也能分辨。PNG 为 600 dpi。",
    withMarks: "标出阈值和 minDCF",
  },
};
