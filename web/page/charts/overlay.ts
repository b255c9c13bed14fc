// What is drawn on a chart besides its lines: shading, marks, notes and the threshold.
import type { Chart, Plugin } from "chart.js";
import { clamp } from "../../engine/base/clamp.js";
import type { Box, Spot } from "../../engine/present/charts/geometry.js";
import { labelPlacer, type PlaceLabel } from "../../engine/present/charts/label-place.js";
import { colourOf, type Palette } from "../../engine/present/charts/palette.js";
import { positioner } from "../../engine/present/charts/scales.js";
import type { Axis, ChartSpec, Cursor, Mark } from "../../engine/present/charts/spec.js";

export interface Look {
  palette: Palette;
  fontSize: number;
  fontFamily: string;
}

export interface Scene {
  spec: ChartSpec;
  cursor?: Cursor;
  look: Look;
}

export function toPixels(
  chart: Chart,
  spec: ChartSpec,
): (point: { x: number; y: number }) => [number, number] {
  const positionOf = positioner(spec);
  return (point) => {
    const { x, y } = positionOf(point);
    return [chart.scales.x?.getPixelForValue(x) ?? 0, chart.scales.y?.getPixelForValue(y) ?? 0];
  };
}

/**
 * Keeps a label on its mark's side of the cursor's line, or it would seem to belong to the cursor.
 * Where that side has no room, the label covers the line.
 */
function placerFor(chart: Chart, { spec, look }: Scene, cursorX: number | undefined): PlaceLabel {
  const lines = chart
    .getSortedVisibleDatasetMetas()
    .flatMap(({ data, index }) => (spec.series[index]?.scatter ? data.map((dot) => [dot]) : [data]));
  const within = (part: Partial<Box>) => labelPlacer({ ...chart.chartArea, ...part }, lines, look.fontSize);
  const anywhere = within({});
  if (cursorX === undefined) return anywhere;
  const [before, after] = [within({ right: cursorX }), within({ left: cursorX })];
  return (mark, width) => {
    // A mark that the line runs through may have its label on either side.
    if (Math.abs(mark.x - cursorX) < look.fontSize / 2) return anywhere(mark, width);
    const spot = (mark.x < cursorX ? before : after)(mark, width);
    const fits = mark.x < cursorX ? spot.x + width < cursorX : spot.x + width < chart.chartArea.right;
    return fits ? spot : anywhere(mark, width);
  };
}

function drawLabel(
  { ctx, chartArea }: Chart,
  { palette, fontSize }: Look,
  label: string,
  { x, y }: Spot,
  colour: string,
): void {
  const { width } = ctx.measureText(label);
  const left = clamp(
    x + width + 2 > chartArea.right ? x - width - 16 : x,
    chartArea.left + 2,
    chartArea.right,
  );
  const middle = clamp(y, chartArea.top + fontSize * 0.7, chartArea.bottom - fontSize * 0.7);
  ctx.globalAlpha = 0.94;
  ctx.fillStyle = palette.surface;
  ctx.fillRect(left - 2, middle - fontSize * 0.6, width + 4, fontSize * 1.2);
  ctx.globalAlpha = 1;
  ctx.fillStyle = colour;
  ctx.fillText(label, left, middle);
}

/** Where a mark stands, or the nearest place on the chart's edge. */
function spotOf(chart: Chart, spec: ChartSpec, mark: Mark): Spot & { isOutside: boolean } {
  const { left, right, top, bottom } = chart.chartArea;
  const [atX, atY] = toPixels(chart, spec)(mark);
  const [x, y] = [clamp(atX, left, right), clamp(atY, top, bottom)];
  return { x, y, isOutside: Math.abs(x - atX) + Math.abs(y - atY) > 1 };
}

function drawMark(chart: Chart, { spec, look }: Scene, mark: Mark): void {
  const { ctx } = chart;
  const { x, y, isOutside } = spotOf(chart, spec, mark);
  const colour = colourOf(mark.ink, look.palette);
  const radius = look.fontSize * (mark.shape === "ring" ? 0.3 : 0.4);
  const isHollow = mark.shape === "ring" || isOutside;
  ctx.beginPath();
  if (mark.shape === "diamond") {
    ctx.moveTo(x, y - radius * 1.3);
    ctx.lineTo(x + radius * 1.3, y);
    ctx.lineTo(x, y + radius * 1.3);
    ctx.lineTo(x - radius * 1.3, y);
  } else {
    ctx.arc(x, y, radius, 0, 2 * Math.PI);
  }
  ctx.closePath();
  ctx.fillStyle = isHollow ? look.palette.surface : colour;
  ctx.strokeStyle = isHollow ? colour : look.palette.surface;
  ctx.lineWidth = look.fontSize / 8;
  ctx.fill();
  ctx.stroke();
}

const marksInView = (chart: Chart, spec: ChartSpec) =>
  spec.marks.filter((mark) => !spotOf(chart, spec, mark).isOutside);

/** Gives the line's place, if the cursor has one. */
function drawCursorLine(chart: Chart, { spec, look }: Scene, { x, label }: Cursor): number | undefined {
  if (x === undefined) return undefined;
  const { ctx, chartArea } = chart;
  const pixel = clamp(toPixels(chart, spec)({ x, y: 0 })[0], chartArea.left, chartArea.right);
  ctx.strokeStyle = look.palette.text;
  ctx.lineWidth = look.fontSize / 10;
  ctx.beginPath();
  ctx.moveTo(pixel, chartArea.top);
  ctx.lineTo(pixel, chartArea.bottom);
  ctx.stroke();
  const beside = { x: pixel + 8, y: chartArea.top + look.fontSize * 1.3 };
  if (label) drawLabel(chart, look, label, beside, look.palette.text);
  return pixel;
}

function drawShade(chart: Chart, { spec, look }: Scene): void {
  if (!spec.shade) return;
  const { ctx, chartArea: area } = chart;
  const [atX, atY] = toPixels(chart, spec)(spec.shade);
  const [x, y] = [clamp(atX, area.left, area.right), clamp(atY, area.top, area.bottom)];
  ctx.save();
  ctx.globalAlpha = 0.09;
  ctx.fillStyle = look.palette.muted;
  ctx.fillRect(area.left, area.top, x - area.left, area.height);
  ctx.fillRect(x, y, area.right - x, area.bottom - y);
  ctx.restore();
}

function withText({ ctx }: Chart, { fontSize, fontFamily }: Look, draw: () => void): void {
  ctx.save();
  ctx.font = `${fontSize}px ${fontFamily}`;
  ctx.textBaseline = "middle";
  ctx.textAlign = "left";
  draw();
  ctx.restore();
}

/** Draws the cursor, and every mark's label, since a label must keep clear of the cursor. */
export function drawCursor(chart: Chart, scene: Scene): void {
  const { spec, cursor = { marks: [] }, look } = scene;
  withText(chart, look, () => {
    const place = placerFor(chart, scene, drawCursorLine(chart, scene, cursor));
    // A dot that the axes cannot hold waits on their edge. One that a zoom left out is simply out of view.
    const holds = ({ min, max }: Axis, value: number) => value >= min && value <= max;
    const dots = cursor.marks.filter(
      (mark) => !holds(spec.x, mark.x) || !holds(spec.y, mark.y) || !spotOf(chart, spec, mark).isOutside,
    );
    for (const mark of dots) drawMark(chart, scene, mark);
    for (const mark of [...marksInView(chart, spec), ...dots]) {
      if (!mark.label) continue;
      const spot = place(spotOf(chart, spec, mark), chart.ctx.measureText(mark.label).width);
      drawLabel(chart, look, mark.label, spot, colourOf(mark.ink, look.palette));
    }
  });
}

function drawNotes({ ctx, chartArea }: Chart, { spec, look }: Scene): void {
  ctx.fillStyle = look.palette.muted;
  ctx.textAlign = "center";
  for (const [index, line] of (spec.note?.split("\n") ?? []).entries()) {
    ctx.fillText(
      line,
      chartArea.left + chartArea.width / 2,
      chartArea.top + chartArea.height * 0.4 + index * look.fontSize * 1.5,
    );
  }
}

/** Draws all but the cursor and the labels. `scene` is asked at each draw, because a chart keeps its plugins for life. */
export function overlay(scene: () => Scene): Plugin<"line"> {
  return {
    id: "overlay",
    beforeDatasetsDraw: (chart) => drawShade(chart, scene()),
    afterDatasetsDraw(chart) {
      const now = scene();
      withText(chart, now.look, () => {
        for (const mark of marksInView(chart, now.spec)) drawMark(chart, now, mark);
        drawNotes(chart, now);
      });
    },
  };
}
