// A chart as a file: 3.5 inches wide, which is one column of a paper, with 8-point type.
import { BasicPlatform, type Plugin } from "chart.js";
import { Context } from "svgcanvas";
import { type Configuration, configurationOf, newChart } from "./adapter.js";
import { drawCursor } from "./overlay.js";
import { LIGHT } from "./palette.js";
import { printLegend } from "./print-legend.js";
import type { ChartSpec, Cursor } from "./spec.js";

const WIDTH = 336;
const PLOT_HEIGHT = 258;
const PIXELS_PER_INCH = 96;
const PRINT_DOTS_PER_INCH = 600;
const LOOK = {
  palette: { ...LIGHT, text: "#000000", muted: "#333333", grid: "#e4e4e4" },
  fontSize: 10.5,
  fontFamily: "Helvetica, Arial, sans-serif",
  forPrint: true,
};

function forPrint(spec: ChartSpec, cursor: Cursor | undefined, devicePixelRatio: number) {
  const legend = printLegend(spec, LOOK, WIDTH);
  // The legend names the rings, where a label would hide part of a curve.
  const marks = spec.marks.map((mark) => (mark.shape === "ring" ? { ...mark, label: undefined } : mark));
  const scene = { spec: { ...spec, marks }, cursor, look: LOOK };
  const onScreen = configurationOf(() => scene);
  const cursorLayer: Plugin<"line"> = { id: "cursor", afterDraw: (chart) => drawCursor(chart, scene) };
  const configuration: Configuration = {
    ...onScreen,
    platform: BasicPlatform,
    plugins: [...(onScreen.plugins ?? []), cursorLayer, legend.plugin],
    options: {
      ...onScreen.options,
      responsive: false,
      events: [],
      devicePixelRatio,
      layout: { padding: { top: 8, right: 10, bottom: legend.height } },
    },
  };
  return { size: { width: WIDTH, height: PLOT_HEIGHT + legend.height }, configuration };
}

export async function chartAsPng(spec: ChartSpec, cursor?: Cursor): Promise<Blob> {
  const { size, configuration } = forPrint(spec, cursor, PRINT_DOTS_PER_INCH / PIXELS_PER_INCH);
  const canvas = Object.assign(document.createElement("canvas"), size);
  const chart = newChart(canvas, configuration);
  const image = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  chart.destroy();
  return image ?? new Blob();
}

export function chartAsSvg(spec: ChartSpec, cursor?: Cursor): string {
  const { size, configuration } = forPrint(spec, cursor, 1);
  const context = new Context(size);
  // Chart.js takes anything that has a context, and the context that points back to it.
  const canvas = { ...size, style: {}, getContext: () => context };
  Object.assign(context, { canvas });
  const chart = newChart(canvas as unknown as HTMLCanvasElement, configuration);
  const svg = context.getSvg();
  svg.setAttribute("viewBox", `0 0 ${size.width} ${size.height}`);
  // Many converters ignore `dominant-baseline`.
  for (const label of svg.querySelectorAll("text[dominant-baseline=central]")) {
    label.removeAttribute("dominant-baseline");
    label.setAttribute("dy", String(0.35 * LOOK.fontSize));
  }
  const text = new XMLSerializer().serializeToString(svg);
  chart.destroy();
  // XML has no way to write control characters.
  return text.replace(/\p{Cc}/gu, " ");
}
