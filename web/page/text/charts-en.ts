export const chartsEn = {
  charts: {
    describe: (title: string, y: string, x: string) =>
      `${title}: ${y} against ${x}. The tables below have the numbers.`,
    offAxis: (scores: string) => `Off the axis, but counted: ${scores}`,
    otherRates: "False discovery and omission",
    smooth: "Smooth",
    logRoc: "Log axis",
    overlay: "Other systems",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    resetZoom: "Reset",
    pan: "Pan",
    panHint: "While this is on, dragging moves the view. The arrow keys move it too.",
    figure: "Figure",
    figureHint: "Make a figure for a paper: SVG, PDF or PNG",
    zoomHint: "You can also hold Ctrl and scroll, or hold Shift and drag a box.",
  },
  chartExports: {
    figures: "Figures",
    note: "Pick a chart, set its size, font and labels, and save it as SVG, PDF or PNG.",
  },
};
