import type { chartsEn } from "./charts-en.js";

export const chartsZh: typeof chartsEn = {
  charts: {
    describe: (title, y, x) => `${title}：纵轴为${y}，横轴为${x}。具体数值见下方表格。`,
    offAxis: (scores) => `${scores} 个分数在坐标轴之外，但已计入`,
    otherRates: "错误发现率和遗漏率",
    smooth: "平滑",
    logRoc: "对数坐标",
    overlay: "叠加其他系统",
    zoomIn: "放大",
    zoomOut: "缩小",
    resetZoom: "还原",
    pan: "平移",
    panHint: "开启后，拖动会移动视图。也可以用方向键。",
    figure: "插图",
    figureHint: "制作论文插图：SVG、PDF 或 PNG",
    zoomHint: "也可以按住 Ctrl 滚动，或按住 Shift 框选。",
  },
  chartExports: {
    figures: "插图",
    note: "选一张图表，设定尺寸、字体和文字，再保存为 SVG、PDF 或 PNG。",
  },
};
