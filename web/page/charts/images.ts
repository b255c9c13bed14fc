// A chart as a file: 3.5 inches wide, which is one column of a paper, with 8-point type.
import { Legend, type Plugin } from "chart.js";
import { Context } from "svgcanvas";
import { type Configuration, configurationOf, newChart } from "./adapter.js";
import { drawCursor } from "./overlay.js";
import { LIGHT } from "./palette.js";
import type { ChartSpec, Cursor } from "./spec.js";

const WIDTH = 336;
const PIXELS_PER_INCH = 96;
const PRINT_DOTS_PER_INCH = 600;
const LOOK = {
  palette: { ...LIGHT, muted: "#333333", grid: "#dddddd" },
  fontSize: 10.5,
  fontFamily: "Helvetica, Arial, sans-serif",
  forPrint: true,
};

function heightOf(spec: ChartSpec): number {
  const legendWidth = spec.series.reduce((sum, { label }) => sum + (label ? 46 + 6 * label.length : 0), 0);
  return 262 + 17 * Math.ceil(legendWidth / 270);
}

function printConfiguration(
  spec: ChartSpec,
  cursor: Cursor | undefined,
  devicePixelRatio: number,
): Configuration {
  const scene = { spec, cursor, look: LOOK };
  const configuration = configurationOf(() => scene);
  const cursorLayer: Plugin<"line"> = { id: "cursor", afterDraw: (chart) => drawCursor(chart, scene) };
  const font = { size: LOOK.fontSize, family: LOOK.fontFamily };
  const labels = {
    font,
    color: "#000000",
    boxWidth: 26,
    boxHeight: 0,
    padding: 6,
    filter: ({ text }: { text: string }) => text !== "",
  };
  return {
    ...configuration,
    plugins: [...(configuration.plugins ?? []), cursorLayer, Legend as Plugin<"line">],
    options: {
      ...configuration.options,
      responsive: false,
      events: [],
      devicePixelRatio,
      plugins: {
        legend: {
          ...Legend.defaults,
          position: "bottom",
          labels: { ...(Legend.defaults?.labels as object), ...labels },
        },
      },
    },
  };
}

export async function chartAsPng(spec: ChartSpec, cursor?: Cursor): Promise<Blob> {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: heightOf(spec) });
  const chart = newChart(canvas, printConfiguration(spec, cursor, PRINT_DOTS_PER_INCH / PIXELS_PER_INCH));
  const image = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  chart.destroy();
  return image ?? new Blob();
}

export function chartAsSvg(spec: ChartSpec, cursor?: Cursor): string {
  const size = { width: WIDTH, height: heightOf(spec) };
  const context = new Context(size);
  // Chart.js takes anything that has a context, and the context that points back to it.
  const canvas = { ...size, style: {}, getContext: () => context };
  Object.assign(context, { canvas });
  const chart = newChart(canvas as unknown as HTMLCanvasElement, printConfiguration(spec, cursor, 1));
  const svg = context.getSvg();
  svg.setAttribute("viewBox", `0 0 ${size.width} ${size.height}`);
  const text = new XMLSerializer().serializeToString(svg);
  chart.destroy();
  // XML has no way to write control characters.
  return text.replace(/\p{Cc}/gu, " ");
}
