// The legend of an exported chart. Chart.js's own draws each dash twice, and has no key for a band or a mark.
import type { Plugin } from "chart.js";
import type { Look } from "./overlay.js";
import { colourOf } from "./palette.js";
import type { ChartSpec, Series } from "./spec.js";

type Entry = Omit<Series, "points"> & { isRing?: boolean };

const KEY_WIDTH = 24;
const ROW_HEIGHT = 14;
const GAP = 4;

function entriesOf({ series, marks, shade }: ChartSpec): Entry[] {
  const rings = marks.filter(({ shape }) => shape === "ring");
  return [
    ...series,
    ...rings.map(({ label = "", ink }): Entry => ({ label, ink, isRing: true })),
    { label: shade?.label ?? "", ink: "grid", fill: "below", width: 0 } satisfies Entry,
  ].filter(({ label }) => label !== "");
}

function drawKey(ctx: CanvasRenderingContext2D, entry: Entry, look: Look, x: number, y: number): void {
  const colour = colourOf(entry.ink, look.palette);
  const weight = look.fontSize / 12;
  ctx.fillStyle = entry.ink === "grid" ? colour : `${colour}2b`;
  if (entry.fill) ctx.fillRect(x, y - 4, KEY_WIDTH, 8);
  if (entry.width === 0) return;
  ctx.strokeStyle = colour;
  ctx.lineWidth = (entry.isRing ? 1.5 : (entry.width ?? 2)) * weight;
  ctx.setLineDash((entry.printDash ?? entry.dash ?? []).map((length) => length * weight));
  ctx.beginPath();
  if (entry.isRing) {
    ctx.arc(x + KEY_WIDTH - 5, y, 0.3 * look.fontSize, 0, 2 * Math.PI);
  } else {
    ctx.moveTo(x, entry.fill ? y - 4 : y);
    ctx.lineTo(x + KEY_WIDTH, entry.fill ? y - 4 : y);
  }
  ctx.stroke();
}

/** Centred rows, at most `width` wide, along the chart's bottom edge. */
export function printLegend(
  spec: ChartSpec,
  look: Look,
  width: number,
): { height: number; plugin: Plugin<"line"> } {
  const font = `${look.fontSize}px ${look.fontFamily}`;
  const ruler = Object.assign(new OffscreenCanvas(1, 1).getContext("2d") ?? {}, {
    font,
  }) as OffscreenCanvasRenderingContext2D;
  const widthOf = (entries: Entry[]) =>
    entries.reduce((sum, { label }) => sum + KEY_WIDTH + 4 * GAP + ruler.measureText(label).width, 0);
  const rows: Entry[][] = [];
  for (const entry of entriesOf(spec)) {
    const last = rows.at(-1);
    if (last && widthOf([...last, entry]) <= width) last.push(entry);
    else rows.push([entry]);
  }
  const height = rows.length * ROW_HEIGHT + GAP;

  const afterDraw: Plugin<"line">["afterDraw"] = ({ ctx, height: bottom }) => {
    for (const [index, row] of rows.entries()) {
      const y = bottom - height + (index + 0.5) * ROW_HEIGHT;
      for (const [place, entry] of row.entries()) {
        const x = Math.max(0, width - widthOf(row)) / 2 + GAP + widthOf(row.slice(0, place));
        ctx.save();
        drawKey(ctx, entry, look, x, y);
        Object.assign(ctx, { font, fillStyle: look.palette.text, textAlign: "left", textBaseline: "middle" });
        ctx.fillText(entry.label, x + KEY_WIDTH + GAP, y);
        ctx.restore();
      }
    }
  };
  return { height, plugin: { id: "printLegend", afterDraw } };
}
