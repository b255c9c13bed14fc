// A report's charts as files for print, made with no DOM or canvas. Import it on demand.
import type { Language } from "../../base/messages/index.js";
import type { Report } from "../../base/report.js";
import type { ChartName } from "../charts/catalogue.js";
import { CHART_WORDS } from "../charts/words.js";
import { compose } from "./compose.js";
import { layOut } from "./layout.js";
import type { Drawing } from "./shapes.js";
import { type FigureStyle, USUAL_PAPER } from "./style.js";
import { svgOf } from "./svg.js";

export { FigureError } from "./compose.js";

export function drawFigure(
  report: Report,
  chart: ChartName,
  language: Language,
  style: FigureStyle = {},
): Drawing {
  const whole = { ...USUAL_PAPER, ...style };
  return layOut(compose(report, chart, language, whole), whole);
}

/** Throws `FigureError` if the report has no such chart. */
export function figureAsSvg(
  report: Report,
  chart: ChartName,
  language: Language,
  style?: FigureStyle,
): string {
  return svgOf(drawFigure(report, chart, language, style), language);
}

/** Throws `FigureError` too for text that its font lacks, such as Chinese. */
export async function figureAsPdf(
  report: Report,
  chart: ChartName,
  language: Language,
  style?: FigureStyle,
): Promise<Uint8Array<ArrayBuffer>> {
  const drawing = drawFigure(report, chart, language, style);
  const { pdfOf } = await import("./pdf.js");
  return pdfOf(drawing, CHART_WORDS[language]);
}
