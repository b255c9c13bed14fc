// How each series is drawn on paper, where colour may be lost: no two share both a dash and a marker.
import { at } from "../../base/report.js";
import { colourOf, LIGHT } from "../charts/palette.js";
import { dashOf, type Ink, type Mark, type Series } from "../charts/spec.js";
import { BLACK, type Marker, type Path, type Stroke } from "./shapes.js";
import type { Paper } from "./style.js";

export interface Pen extends Pick<Path, "fill"> {
  colour: string;
  stroke?: Stroke;
  marker?: Marker;
}

const CIRCLE = { corners: 20, turn: 0 };
const DIAMOND = { corners: 4, turn: 0 };
const SQUARE = { corners: 4, turn: 1 / 8 };
const triangle = (turn: number) => ({ corners: 3, turn });
const OUTLINES = [CIRCLE, SQUARE, triangle(0), DIAMOND, triangle(1 / 2), triangle(1 / 4)];
const MARKERS = [true, false].flatMap((isHollow) => OUTLINES.map((outline) => ({ ...outline, isHollow })));

export const MARK_SHAPES: Record<Mark["shape"], Marker> = {
  dot: { ...CIRCLE, isHollow: false },
  ring: { ...CIRCLE, isHollow: true },
  diamond: { ...DIAMOND, isHollow: false },
};

const GREYS = [BLACK, "#6e6e6e"];
const GUIDE = "#8c8c8c";
/** More curves than this are too many to tell apart by their dashes. */
const MOST_WITHOUT_MARKERS = 3;

export function colourOnPaper(ink: Ink, { greyscale }: Paper): string {
  return ink === "muted" ? GUIDE : greyscale || ink === "text" ? BLACK : colourOf(ink, LIGHT);
}

export function pensFor(all: Series[], paper: Paper): Pen[] {
  // Lines that look alike on screen belong together, as a system's FAR and FRR do.
  const kinOf = ({ ink, dash = [], scatter }: Series) => [ink, scatter, ...dash].join();
  const kins = [...new Set(all.filter(({ ink, width }) => ink !== "muted" && width !== 0).map(kinOf))];
  const weight = paper.fontSize / 8;
  return all.map((series) => {
    const place = kins.indexOf(kinOf(series));
    const colour =
      paper.greyscale && place >= 0 ? at(GREYS, place % GREYS.length) : colourOnPaper(series.ink, paper);
    const fill = series.fill && { colour, opacity: paper.greyscale && place === 0 ? 0.28 : 0.16 };
    const marker = at(MARKERS, place % MARKERS.length);
    if (series.scatter) return { colour, marker };
    if (series.width === 0) return { colour, fill };
    const dash = (place < 0 ? (series.dash ?? []) : dashOf(place)).map((length) => 0.6 * weight * length);
    const isOneOfMany = place >= 0 && kins.length > MOST_WITHOUT_MARKERS;
    const width = weight * (place < 0 ? 0.5 : isOneOfMany || fill ? 0.8 : 1.1);
    return {
      colour,
      fill,
      stroke: { colour, width, dash },
      marker: isOneOfMany && !fill ? marker : undefined,
    };
  });
}
