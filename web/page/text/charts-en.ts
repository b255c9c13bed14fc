export const chartsEn = {
  charts: {
    describe: (title: string, y: string, x: string) =>
      `${title}: ${y} against ${x}. The tables below have the numbers.`,
    roc: "ROC curve",
    det: "DET curve",
    offAxis: (scores: string) => `Scores too far out to draw: ${scores}. They still count in every rate.`,
    smooth: "Smooth",
    logAxis: "Log axis",
    overlay: "Show the other systems",
    costs: "Mark minDCF on the DET curve",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    resetZoom: "Reset",
    pan: "Pan",
    panHint:
      "While this is on, dragging moves the view and not the threshold. The arrow keys move the view too.",
    figure: "Save figure",
    figureHint: "Set the size and labels of this chart, and save it as SVG, PDF or PNG.",
    zoomHint: "To zoom, you can also hold Ctrl and scroll, or hold Shift and drag a box.",
  },
  wrongDenominators: {
    title: "Two rates that are often mistaken for FAR and FRR",
    show: "Show the false discovery and false omission rates",
    why: "FAR divides the false accepts by all impostor trials, and FRR divides the false rejects by all genuine trials. Some tutorials divide by all accepted and all rejected trials instead, which gives the dashed lines. Those change with the share of impostors in the test, so the point where they cross is not the EER.",
  },
  chartExports: {
    figures: "Figures",
    note: "Choose a chart. You can then set its size, font and labels, and save it as SVG, PDF or PNG.",
  },
  sweep: {
    title: "Errors at each threshold",
    threshold: (operator: string) => `Threshold (accept ${operator})`,
    show: "Thresholds to list",
    everyPoint: "Every score in the data",
    keptPoints: "Those that this shared result holds",
    grid: "An evenly spaced grid",
    from: "From",
    to: "To",
    step: "Step",
    stricter: "Stricter thresholds",
    moreLenient: "More lenient thresholds",
    allInExport: "To save every row as CSV, choose Export at the top of the page.",
    badGrid: (rows: string) =>
      `“To” must be at least “From”, and “Step” must be above 0. The grid can have at most ${rows} rows.`,
  },
};
