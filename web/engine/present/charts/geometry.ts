// Lines and boxes on a plane, in whatever unit the caller draws in.
import { clamp } from "../../base/clamp.js";

export interface Spot {
  x: number;
  y: number;
}

/** `top` is the lesser y. */
export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export const distance = (a: Spot, b: Spot) => Math.hypot(a.x - b.x, a.y - b.y);

export function between(from: Spot, to: Spot, share: number): Spot {
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

export function intoBox({ x, y }: Spot, { left, right, top, bottom }: Box): Spot {
  return { x: clamp(x, left, right), y: clamp(y, top, bottom) };
}

export function contains(box: Box, spot: Spot): boolean {
  return distance(spot, intoBox(spot, box)) <= 1e-6 * (box.right - box.left);
}

export function overlaps(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** The same line, with a point wherever it crosses the line of one of the box's sides. */
function cutAtSides(line: Spot[], { left, right, top, bottom }: Box): Spot[] {
  return line.flatMap((to, index) => {
    const from = line[index - 1] ?? to;
    const shares = [
      ...[left, right].map((x) => (x - from.x) / (to.x - from.x)),
      ...[top, bottom].map((y) => (y - from.y) / (to.y - from.y)),
    ];
    const cuts = shares.filter((share) => share > 0 && share < 1).sort((a, b) => a - b);
    return [...cuts.map((share) => between(from, to, share)), to];
  });
}

/** The stretches of a line that lie in the box. */
export function clipLine(line: Spot[], box: Box): Spot[][] {
  const stretches: Spot[][] = [[]];
  for (const spot of cutAtSides(line, box)) {
    if (contains(box, spot)) stretches.at(-1)?.push(spot);
    else if (stretches.at(-1)?.length) stretches.push([]);
  }
  return stretches.filter((stretch) => stretch.length > 1);
}

export function clipArea(outline: Spot[], box: Box): Spot[] {
  return cutAtSides([...outline, ...outline.slice(0, 1)], box).map((spot) => intoBox(spot, box));
}

/** Whether any part of a line, or a lone point, lies in the box. */
export function touches(line: Spot[], { left, right, top, bottom }: Box): boolean {
  return line.some((to, index) => {
    const from = line[index - 1] ?? to;
    if (Math.max(from.x, to.x) < left || Math.min(from.x, to.x) > right) return false;
    if (Math.max(from.y, to.y) < top || Math.min(from.y, to.y) > bottom) return false;
    const sides = [left, right].flatMap((x) =>
      [top, bottom].map((y) => (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x)),
    );
    return Math.min(...sides) <= 0 && Math.max(...sides) >= 0;
  });
}

export function nearestOn(lines: Spot[][], target: Spot): Spot | undefined {
  let nearest: Spot | undefined;
  for (const line of lines) {
    for (const [index, to] of line.entries()) {
      const from = line[index - 1] ?? to;
      const along = (target.x - from.x) * (to.x - from.x) + (target.y - from.y) * (to.y - from.y);
      const spot = between(from, to, clamp(along / distance(from, to) ** 2 || 0, 0, 1));
      if (!nearest || distance(spot, target) < distance(nearest, target)) nearest = spot;
    }
  }
  return nearest;
}
