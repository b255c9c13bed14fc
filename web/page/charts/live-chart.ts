// A chart on screen: loaded on demand, since it brings Chart.js with it.
import type { Plugin } from "chart.js";
import zoomPlugin from "chartjs-plugin-zoom";
import type { Threshold } from "../../engine/report.js";
import { clamp } from "../clamp.js";
import { configurationOf, type LineChart, newChart } from "./adapter.js";
import { drawCursor, type Scene, toPixels } from "./overlay.js";
import { extentOf } from "./scales.js";

export class LiveChart {
  #scene: Scene;
  readonly #chart: LineChart;
  /** The chart without its cursor, so that dragging copies pixels instead of drawing every curve again. */
  readonly #backdrop = document.createElement("canvas");

  constructor(
    canvas: HTMLCanvasElement,
    scene: Scene,
    private readonly onZoom: (isZoomed: boolean) => void,
  ) {
    this.#scene = scene;
    const configuration = this.#configuration();
    const cursorLayer: Plugin<"line"> = {
      id: "cursor",
      afterDatasetsDraw: (chart) => {
        const { width, height } = chart.canvas;
        Object.assign(this.#backdrop, { width, height });
        if (width * height > 0) this.#backdrop.getContext("2d")?.drawImage(chart.canvas, 0, 0);
        drawCursor(chart, this.#scene);
      },
      // While dragging, the readout says what a tooltip would, and searching for one costs time.
      beforeEvent: (_chart, { event }) =>
        event.native instanceof MouseEvent && event.native.buttons === 1 ? false : undefined,
    };
    this.#chart = newChart(canvas, {
      ...configuration,
      plugins: [...(configuration.plugins ?? []), cursorLayer, zoomPlugin],
    });
  }

  #redrawCursor(): void {
    const { ctx, width, height } = this.#chart;
    if (this.#backdrop.width * this.#backdrop.height === 0) return;
    ctx.clearRect(0, 0, width, height);
    ctx.save();
    ctx.resetTransform();
    ctx.drawImage(this.#backdrop, 0, 0);
    ctx.restore();
    drawCursor(this.#chart, this.#scene);
  }

  #configuration() {
    const configuration = configurationOf(() => this.#scene);
    const limitOf = ([min, max]: [number, number]) => ({ min, max, minRange: (max - min) / 1e4 });
    const onZoomComplete = () => this.onZoom(this.#chart.isZoomedOrPanned());
    Object.assign(configuration.options?.plugins ?? {}, {
      zoom: {
        limits: { x: limitOf(extentOf(this.#scene.spec.x)), y: limitOf(extentOf(this.#scene.spec.y)) },
        zoom: {
          wheel: { enabled: true, modifierKey: "ctrl" },
          drag: { enabled: true, modifierKey: "shift" },
          onZoomComplete,
        },
      },
    });
    return configuration;
  }

  show(scene: Scene): void {
    const before = this.#scene;
    this.#scene = scene;
    if (scene.spec === before.spec && scene.look === before.look) {
      if (scene.cursor !== before.cursor) this.#redrawCursor();
      return;
    }
    this.resetZoom();
    const { data, options = {} } = this.#configuration();
    Object.assign(this.#chart, { data, options });
    this.#chart.update();
  }

  /** About the threshold's mark, which is where the user is looking. */
  zoomBy(factor: number): void {
    const { spec, cursor } = this.#scene;
    const { left, right, top, bottom } = this.#chart.chartArea;
    const [x, y] = toPixels(
      this.#chart,
      spec,
    )(cursor?.marks[0] ?? { x: cursor?.x ?? spec.x.min, y: spec.y.min });
    this.#chart.zoom({
      x: factor,
      y: factor,
      focalPoint: { x: clamp(x, left, right), y: clamp(y, top, bottom) },
    });
    this.onZoom(this.#chart.isZoomedOrPanned());
  }

  resetZoom(): void {
    if (this.#chart.isZoomedOrPanned()) this.#chart.resetZoom("none");
    this.onZoom(false);
  }

  /** The threshold that the pointer is at, and how far apart two pixels are in score. */
  pick(x: number, y: number): { threshold: Threshold; resolution?: number } | undefined {
    const { spec } = this.#scene;
    const scale = this.#chart.scales.x;
    if (spec.picks === "x" && scale) {
      const value = scale.getValueForPixel(x) ?? 0;
      return {
        threshold: clamp(value, scale.min, scale.max),
        resolution: (scale.max - scale.min) / scale.width,
      };
    }
    const pixelsOf = toPixels(this.#chart, spec);
    let nearest: { threshold: Threshold; distance: number } | undefined;
    for (const point of Array.isArray(spec.picks) ? spec.picks : []) {
      const [atX, atY] = pixelsOf(point);
      const distance = Math.hypot(atX - x, atY - y);
      if (point.threshold !== undefined && distance < (nearest?.distance ?? Infinity))
        nearest = { threshold: point.threshold, distance };
    }
    return nearest;
  }

  resize(): void {
    this.#chart.resize();
  }

  destroy(): void {
    this.#chart.destroy();
  }
}
