// A chart on screen: loaded on demand, since it brings Chart.js with it.
import type { Plugin } from "chart.js";
import zoomPlugin from "chartjs-plugin-zoom";
import type { Threshold } from "../../engine/base/report.js";
import { clamp } from "../../engine/base/clamp.js";
import { configurationOf, type LineChart, newChart } from "./adapter.js";
import { drawCursor, type Scene, toPixels } from "./overlay.js";
import type { Box, Spot } from "../../engine/present/charts/geometry.js";
import { extentOf, valueAt } from "../../engine/present/charts/scales.js";
import type { Range } from "../../engine/present/charts/spec.js";
import { extentsOf, LEAST_SHARE, panned, toUnit, WHOLE, withCursor, withCurve, zoomed } from "./zoom.js";

/** The part of each axis that is in view, in its own values. */
export type Zoom = Record<"x" | "y", { min: number; max: number }>;

export class LiveChart {
  #scene: Scene;
  #view = WHOLE;
  readonly #chart: LineChart;
  /** The chart without its cursor, so that dragging copies pixels instead of drawing every curve again. */
  readonly #backdrop = document.createElement("canvas");

  constructor(
    canvas: HTMLCanvasElement,
    scene: Scene,
    private readonly onZoom: (zoom?: Zoom) => void,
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
    const limitOf = ([min, max]: Range) => ({ min, max, minRange: LEAST_SHARE * (max - min) });
    const onZoomComplete = () => this.#setView(withCurve(this.#scene.spec, this.#view));
    const onZoom = ({ trigger }: { trigger: string }) => {
      if (trigger !== "api") this.#view = this.#viewDrawn();
    };
    Object.assign(configuration.options?.plugins ?? {}, {
      zoom: {
        limits: { x: limitOf(extentOf(this.#scene.spec.x)), y: limitOf(extentOf(this.#scene.spec.y)) },
        zoom: {
          wheel: { enabled: true, modifierKey: "ctrl" },
          drag: { enabled: true, modifierKey: "shift" },
          onZoom,
          onZoomComplete,
        },
      },
    });
    return configuration;
  }

  #viewDrawn(): Box {
    const { x, y } = this.#chart.scales;
    if (!x || !y || !this.#chart.isZoomedOrPanned()) return WHOLE;
    const unitOf = toUnit(this.#scene.spec);
    const [from, to] = [unitOf({ x: x.min, y: y.max }), unitOf({ x: x.max, y: y.min })];
    return { left: from.x, top: from.y, right: to.x, bottom: to.y };
  }

  #setView(view: Box): void {
    const { spec } = this.#scene;
    const extents = extentsOf(spec, view);
    this.#view = view;
    for (const along of ["x", "y"] as const) {
      const [min, max] = extents[along];
      this.#chart.zoomScale(along, { min, max }, "none");
    }
    // With the digits that tell the two ends well apart, and no more.
    const rangeOf = (along: "x" | "y") => {
      const [min, max] = extents[along].map((end) => valueAt(end, spec[along].scale)) as Range;
      const digits = clamp(Math.ceil(Math.log10(Math.abs(max) / (max - min))) + 3, 3, 15);
      return { min: Number(min.toPrecision(digits)), max: Number(max.toPrecision(digits)) };
    };
    this.onZoom(view === WHOLE ? undefined : { x: rangeOf("x"), y: rangeOf("y") });
  }

  /** The zoom lasts for as long as the axes do, and follows the threshold. */
  show(scene: Scene): void {
    const [before, view] = [this.#scene, this.#view];
    const hasMoved = JSON.stringify(scene.cursor) !== JSON.stringify(before.cursor);
    const isRedrawn = scene.spec !== before.spec || scene.look !== before.look;
    this.#scene = scene;
    if (isRedrawn) {
      if (view !== WHOLE) this.#chart.resetZoom("none");
      const { data, options = {} } = this.#configuration();
      Object.assign(this.#chart, { data, options });
      this.#chart.update();
    } else if (hasMoved) this.#redrawCursor();
    if (view === WHOLE) return;

    const [axes, axesBefore] = [scene, before].map(({ spec }) => JSON.stringify(extentsOf(spec, WHOLE)));
    const next = axes !== axesBefore ? WHOLE : hasMoved ? withCursor(scene.spec, view, scene.cursor) : view;
    if (isRedrawn || next !== view) this.#setView(next);
  }

  zoomBy(factor: number): void {
    this.#setView(zoomed(this.#scene.spec, this.#view, factor, this.#scene.cursor));
  }

  /** Moves the view by this many pixels. */
  panBy({ x, y }: Spot): void {
    const { width, height } = this.#chart.chartArea;
    this.#setView(panned(this.#scene.spec, this.#view, { x: x / width, y: y / height }));
  }

  resetZoom(): void {
    this.#setView(WHOLE);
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
