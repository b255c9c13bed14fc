import {
  Chart,
  type ChartConfiguration,
  type ChartDataset,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  type Scale,
  Tooltip,
} from "chart.js";
import { type Look, overlay, type Scene } from "./overlay.js";
import { colourOf } from "../../engine/present/charts/palette.js";
import { extentOf, ticksFor, trace } from "../../engine/present/charts/scales.js";
import { measurer } from "../../engine/present/figure/text.js";
import type { Axis, ChartSpec, Point, Series } from "../../engine/present/charts/spec.js";

Chart.register(LineController, LineElement, PointElement, LinearScale, Filler, Tooltip);

export type LineChart = Chart<"line", Point[]>;
type Configuration = ChartConfiguration<"line", Point[]>;

function scaleOf(axis: Axis, { palette, fontSize, fontFamily }: Look, isHorizontal: boolean) {
  const [min, max] = extentOf(axis);
  const font = { size: fontSize, family: fontFamily };
  let labels = new Map<number, string>();
  return {
    type: "linear" as const,
    min,
    max,
    title: { display: true, text: axis.label, color: palette.muted, font },
    grid: { color: palette.grid, tickLength: 5 },
    border: { color: palette.muted },
    ticks: {
      color: palette.muted,
      font,
      maxRotation: 0,
      autoSkip: false,
      callback: (value: number | string) => labels.get(Number(value)),
    },
    afterBuildTicks(scale: Scale) {
      const pixels = (isHorizontal ? scale.chart.width : scale.chart.height) - 6 * fontSize;
      // A label is centred on its axis, and may run a little past each end before the canvas cuts it off.
      const isTooLong = measurer("sans", fontSize)(axis.label) > pixels + 2 * fontSize;
      (scale as LinearScale).options.title.text = isTooLong ? (axis.shortLabel ?? axis.label) : axis.label;
      const ticks = ticksFor(
        axis,
        [scale.min, scale.max],
        pixels,
        (label) => fontSize * (isHorizontal ? 0.58 * label.length + 1.2 : 1.9),
      );
      labels = new Map(ticks.map(({ value, label }) => [value, label]));
      scale.ticks = ticks.map(({ value }) => ({ value }));
    },
  };
}

function datasetOf(series: Series, spec: ChartSpec, look: Look): ChartDataset<"line", Point[]> {
  const colour = colourOf(series.ink, look.palette);
  const weight = look.fontSize / 12;
  return {
    label: series.label,
    data: trace(series.points, spec),
    borderColor: colour,
    backgroundColor: `${colour}2b`,
    borderWidth: (series.width ?? 2) * weight,
    borderDash: (series.dash ?? []).map((length) => length * weight),
    borderJoinStyle: "round",
    fill: series.fill === "below" ? "start" : series.fill === "toNext" ? "+1" : false,
    clip: 2,
    ...(series.scatter && {
      showLine: false,
      pointRadius: 3 * weight,
      pointHoverRadius: 5 * weight,
      pointBorderWidth: weight,
      clip: 6,
    }),
  };
}

export function configurationOf(scene: () => Scene): Configuration {
  const { spec, look } = scene();
  const font = { size: look.fontSize, family: look.fontFamily };
  return {
    type: "line",
    data: { datasets: spec.series.map((series) => datasetOf(series, spec, look)) },
    plugins: [overlay(scene)],
    options: {
      animation: false,
      maintainAspectRatio: false,
      layout: { padding: { top: 8, right: 10 } },
      elements: { point: { radius: 0, hoverRadius: 0, hitRadius: 0 } },
      interaction: { mode: "nearest", intersect: false },
      events: ["mousemove", "mouseout"],
      scales: { x: scaleOf(spec.x, look, true), y: scaleOf(spec.y, look, false) },
      plugins: {
        tooltip: {
          displayColors: false,
          bodyFont: font,
          filter: (item, index, items) =>
            items.findIndex(({ raw }) => (raw as Point).tip) === index &&
            (item.raw as Point).tip !== undefined,
          callbacks: { title: () => "", label: ({ raw }) => (raw as Point).tip?.() ?? "" },
        },
      },
    },
  };
}

export function newChart(canvas: HTMLCanvasElement, configuration: Configuration): LineChart {
  return new Chart(canvas, configuration);
}
