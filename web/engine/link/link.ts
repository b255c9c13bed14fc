import type { Input } from "../input/input.js";
import type { Core } from "../core.js";
import { EerlabError } from "../problem.js";
import { at, type Report, type SystemReport, toJson, totalsOf } from "../report.js";
import { pointsAsStrictAs, SharedResult } from "../shared-result.js";
import { decodeFragment, encodeFragment, FORMAT_VERSION } from "./fragment.js";
import { fromWire } from "./from-wire.js";
import { type Section, SECTIONS } from "./sections.js";
import { toWire } from "./to-wire.js";

export const LONGEST_LINK = 8000;
const ALWAYS_WHOLE = 101;
const FEWEST_FREE_POINTS = 16;
const LARGEST_RESULT_FILE = 64 * 2 ** 20;
/** For all systems together. */
export const MOST_POINTS_IN_FILE = 200_000;

/** Thins one system's curve to any size, keeping every point that a figure names. */
function thinner(core: Core, system: SystemReport): (freePoints: number) => SystemReport {
  const { curve, atFar, distribution } = system;
  if (curve.length <= ALWAYS_WHOLE) return () => system;
  const named = [system.eerPoint, system.atThreshold, ...atFar, ...atFar.flatMap(({ safe }) => safe ?? [])];
  const indices = named.map(({ threshold }) => pointsAsStrictAs(system, threshold) - 1);
  const required = [...new Set([0, 1, ...indices, curve.length - 1])].sort((a, b) => a - b);
  const order = core.orderByVisibility(curve, totalsOf(system), required, [
    at(distribution.edges, 0),
    at(distribution.edges, -1),
  ]);
  return (freePoints) => {
    const kept = order.slice(0, required.length + freePoints).sort((a, b) => a - b);
    const points = kept.map((index, place) => {
      const point = at(curve, index);
      return { ...point, afterGap: point.afterGap || index > (kept[place - 1] ?? 0) + 1 };
    });
    return { ...system, curve: points };
  };
}

/** The greatest value from `low` to `high` that fits, or `low` if none does. */
function greatestFitting(low: number, high: number, fits: (value: number) => boolean): number {
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** A link whose fragment holds the result. The deeper `sections` add to its length. */
export function makeLink(
  core: Core,
  report: Report,
  baseUrl: string,
  sections: readonly Section[] = [],
): string {
  const thinners = report.systems.map((system) => thinner(core, system));
  const link = (freePoints: number, withSections: readonly Section[]) => {
    const systems = thinners.map((thin) => thin(freePoints));
    return `${baseUrl.replace(/#.*/su, "")}#${encodeFragment(toWire({ ...report, systems }, withSections))}`;
  };
  const budget = Math.min(LONGEST_LINK, 800 + 1200 * report.systems.length);
  const plain = greatestFitting(FEWEST_FREE_POINTS, 1000, (points) => link(points, []).length <= budget);
  let result = link(plain, sections);
  if (result.length > LONGEST_LINK) {
    result = link(
      greatestFitting(FEWEST_FREE_POINTS, plain, (points) => link(points, sections).length <= LONGEST_LINK),
      sections,
    );
  }
  if (result.length > LONGEST_LINK)
    throw new EerlabError({ code: "tooMuchForLink", args: [String(result.length), String(LONGEST_LINK)] });
  return result;
}

export function openLink(core: Core, link: string): SharedResult {
  return new SharedResult(
    core,
    fromWire(core, () => decodeFragment(link)),
  );
}

export function makeResultFile(report: Report, sections: readonly Section[] = SECTIONS): string {
  return `${toJson({ format: "eerlab-result", version: FORMAT_VERSION, result: toWire(report, sections) })}\n`;
}

export async function openResultFile(core: Core, input: Input): Promise<SharedResult> {
  const file = input.name;
  if (input.size > LARGEST_RESULT_FILE) throw new EerlabError({ code: "resultTooLarge", file });
  const text = await new Response(input.stream()).text();
  if (!text.slice(0, 200).includes("eerlab-result"))
    throw new EerlabError({ code: "notScores", file, args: ["json"] });
  const parse = () => {
    const { version, result } = JSON.parse(text) as { version: unknown; result: unknown };
    if (typeof version === "number" && version > FORMAT_VERSION)
      throw new EerlabError({ code: "resultTooNew", args: [String(version)] });
    return result;
  };
  try {
    return new SharedResult(core, fromWire(core, parse));
  } catch (error) {
    throw error instanceof EerlabError ? new EerlabError({ ...error.problem, file }) : error;
  }
}
