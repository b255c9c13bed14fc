// What lies inside a figure's frame. Everything is cut to the frame here, so the files need no clipping paths.
import { at } from "../../base/report.js";
import {
  between,
  clipArea,
  clipLine,
  contains,
  distance,
  intoBox,
  nearestOn,
  type Spot,
} from "../charts/geometry.js";
import { labelPlacer } from "../charts/label-place.js";
import { positioner, trace } from "../charts/scales.js";
import type { ChartSpec } from "../charts/spec.js";
import type { Frame } from "./axes.js";
import { MARKER_RADIUS } from "./legend.js";
import { colourOnPaper, MARK_SHAPES, type Pen } from "./pens.js";
import { BLACK, markerAt, rectangle, type Shape, TO_BASELINE, WHITE } from "./shapes.js";
import type { Paper } from "./style.js";
import { measurer, wrap } from "./text.js";

export interface Plot {
  under: Shape[];
  over: Shape[];
  /** What a legend must not hide. */
  obstacles: Spot[][];
}

export const SHADE = { colour: BLACK, opacity: 0.07 };
/** Far enough that a narrow range of the axis leaves the slopes of lines that cross it as they are. */
const REACH = 1e6;
const MARKERS_ON_A_CURVE = 5;
/** In points. */
const TOO_SMALL_TO_SEE = 0.02;

/** Without the points that lie on the way between their neighbours. */
function simplified(line: Spot[]): Spot[] {
  const kept: Spot[] = [];
  for (const [index, spot] of line.entries()) {
    const [last, next] = [kept.at(-1), line[index + 1]];
    const nearest = last && next && nearestOn([[last, next]], spot);
    // A step that is small beside the way already gone would tilt that whole stretch, so only near-exact ones go.
    if (!nearest || distance(nearest, spot) * Math.max(1, distance(last, spot)) > TOO_SMALL_TO_SEE)
      kept.push(spot);
  }
  return kept;
}

/** Evenly along a curve, starting at `phase` of a step, so that curves which run together keep their markers apart. */
function spotsAlong(stretches: Spot[][], phase: number): Spot[] {
  const pieces = stretches.flatMap((line) =>
    line.slice(1).map((to, index) => [at(line, index), to] as const),
  );
  const step = pieces.reduce((sum, [from, to]) => sum + distance(from, to), 0) / MARKERS_ON_A_CURVE;
  const spots: Spot[] = [];
  let ahead = phase * step;
  for (const [from, to] of pieces) {
    const length = distance(from, to);
    for (; ahead < length; ahead += step) spots.push(between(from, to, ahead / length));
    ahead -= length;
  }
  return spots;
}

/** `edges` are those of bands, over which a label may lie. */
function seriesIn(
  spec: ChartSpec,
  pens: Pen[],
  { plot, toPage }: Frame,
  em: number,
): Plot & { edges: Spot[][] } {
  const lines = spec.series.map(({ points }) => trace(points, spec, REACH).map(toPage));
  const [fills, guides, curves, markers]: [Shape[], Shape[], Shape[], Shape[]] = [[], [], [], []];
  const [obstacles, edges]: [Spot[][], Spot[][]] = [[], []];
  for (const [index, series] of spec.series.entries()) {
    const [line, { colour, stroke, fill, marker }] = [at(lines, index), at(pens, index)];
    const stretches = series.scatter
      ? line.filter((spot) => contains(plot, spot)).map((spot) => [spot])
      : clipLine(line, plot).map(simplified);
    if (fill) {
      const back =
        series.fill === "toNext" ? (lines[index + 1] ?? []) : line.map(({ x }) => ({ x, y: plot.bottom }));
      fills.push({
        lines: [simplified(clipArea([...line, ...back.toReversed()], plot))],
        isClosed: true,
        fill,
      });
    }
    const isGuide = series.ink === "muted";
    if (stroke && stretches.length > 0) (isGuide ? guides : curves).push({ lines: stretches, stroke });
    if (series.width === 0) edges.push(...stretches);
    // A legend may lie over a dashed diagonal, but not over the threshold.
    else if (!isGuide || !series.dash) obstacles.push(...stretches);
    if (marker) {
      const spots = series.scatter ? stretches.flat() : spotsAlong(stretches, (0.3 + index * 0.618) % 1);
      for (const spot of spots) markers.push(markerAt(spot, marker, colour, MARKER_RADIUS * em));
    }
  }
  return { under: [...fills, ...guides], over: [...curves, ...markers], obstacles, edges };
}

export function plotOf(spec: ChartSpec, pens: Pen[], frame: Frame, paper: Paper): Plot {
  const { plot } = frame;
  const em = paper.fontSize;
  const small = 0.9 * em;
  const measure = measurer(paper.font, small);
  const positionOf = positioner(spec, REACH);
  const onPage = (point: Spot) => frame.toPage(positionOf(point));
  const { under, over, obstacles, edges } = seriesIn(spec, pens, frame, em);

  if (spec.shade) {
    const { x, y } = intoBox(onPage(spec.shade), plot);
    under.unshift(
      rectangle({ ...plot, right: x }, { fill: SHADE }),
      rectangle({ ...plot, left: x, top: y }, { fill: SHADE }),
    );
  }

  const write = (text: string, { x, y }: Spot) => {
    const box = { left: x - 1, right: x + measure(text) + 1, top: y - 0.6 * small, bottom: y + 0.6 * small };
    const backing = rectangle(box, { fill: { colour: WHITE, opacity: 0.8 } });
    over.push(backing, { text, x, y: y + TO_BASELINE * small, size: small, anchor: "start" });
    obstacles.push(...backing.lines);
    return box;
  };
  const marks = spec.marks
    .map((mark) => ({ ...mark, ...onPage(mark) }))
    .filter((mark) => contains(plot, mark));
  obstacles.push(...marks.map((mark) => [mark]));
  const place = labelPlacer(plot, obstacles, small);
  for (const mark of marks) {
    const nearest = mark.label ? intoBox(mark, write(mark.label, place(mark, measure(mark.label)))) : mark;
    if (distance(mark, nearest) > 0.8 * em)
      over.push({ lines: [[mark, nearest]], stroke: { colour: BLACK, width: em / 22 } });
    over.push(
      markerAt(mark, MARK_SHAPES[mark.shape], colourOnPaper(mark.ink, paper), 1.2 * MARKER_RADIUS * em),
    );
  }

  const noteLines =
    spec.note?.split("\n").flatMap((line) => wrap(line, plot.right - plot.left - em, measure)) ?? [];
  for (const [index, line] of noteLines.entries()) {
    const y = 0.6 * plot.top + 0.4 * plot.bottom + 1.3 * index * small;
    write(line, { x: (plot.left + plot.right - measure(line)) / 2, y });
  }
  return { under, over, obstacles: [...obstacles, ...edges] };
}
