import type { Core } from "../core/core.js";
import type { Input } from "../input/input.js";
import { EerlabError } from "../base/problem.js";
import { entriesOf } from "../base/entries.js";
import { type CurvePoint, type Report, toJson } from "../base/report.js";
import { usualColumns } from "../present/columns.js";
import { hasSets } from "../present/sets-table.js";
import { SECTIONS, sharedWith, TICKED, tickOf } from "../sections/index.js";
import { SharedResult } from "../analysis/shared-result.js";
import { decodeFragment, encodeFragment, FORMAT_VERSION, LONGEST_FRAGMENT } from "./fragment.js";
import { byClaim, thinReference, withCurvesOf } from "./making-room.js";
import { thinner, withAdvisedPoints } from "./thinning.js";
import { read as readFormat1 } from "./v1/read.js";
import { read as readFormat2 } from "./v2/read.js";
import { write } from "./v2/write.js";

export const LONGEST_LINK = 8000;
const FEWEST_FREE_POINTS = 16;
const MOST_FREE_POINTS = 1000;
/** With no more systems than this, a link holds every curve or is refused. */
const MOST_ALWAYS_DRAWN = 6;
/** A curve that takes another system's room has at least these. */
const POINTS_WORTH_DRAWING = 40;
const LARGEST_RESULT_FILE = 64 * 2 ** 20;
/** For all systems together. */
export const MOST_POINTS_IN_FILE = 200_000;
export const EVERY_TICK = TICKED.map(({ name }) => name);

/** The curves that came in a link. They were thinned once, and are passed on as they are. */
const received = new WeakSet<CurvePoint[]>();

/** The greatest value from `low` to `high` that fits, or `low` if none does. */
function greatestFitting(low: number, high: number, fits: (value: number) => boolean): number {
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Refuses anything that is not a whole, consistent result. */
function open(core: Core, parse: () => { version: unknown; result: unknown }): SharedResult {
  try {
    const { version, result } = parse();
    if (typeof version === "number" && version > FORMAT_VERSION)
      throw new EerlabError({ code: "resultTooNew", args: [String(version)] });
    return new SharedResult(core, (version === 1 ? readFormat1 : readFormat2)(core, result));
  } catch (error) {
    throw error instanceof EerlabError ? error : new EerlabError({ code: "resultDamaged" });
  }
}

/** What a link has unless the sender says otherwise. A reader passes on all that they were sent. */
export function usualTicks({ reading, table, systems }: Report): string[] {
  if (!reading || systems.some(({ isShared }) => isShared)) return EVERY_TICK;
  const columns = table?.columns ?? (hasSets({ systems }) ? usualColumns(systems) : []);
  const has = (kinds: RegExp) => columns.some((column) => kinds.test(column));
  return [
    "groups",
    ...(has(/^mindcf/u) ? ["paper"] : []),
    ...(has(/^(intervals|differences)$/u) ? ["intervals"] : []),
  ];
}

/** A link whose fragment holds the result. The note and the ticked sections add to its length. */
export function makeLink(
  core: Core,
  report: Report,
  baseUrl: string,
  ticks: readonly string[] = usualTicks(report),
): string {
  const known = [...EVERY_TICK, ...sharedWith([]).map(({ name }) => name)];
  const unknown = ticks.find((tick) => !known.includes(tick));
  if (unknown !== undefined) throw new EerlabError({ code: "badOption", args: ["include", unknown] });
  const whole = writer(core, report, baseUrl);
  // Curves give way before a column of the table does.
  const ofTable = hasSets(report) ? ticks.filter((tick) => tick === "paper") : [];
  const isCrowded =
    entriesOf(report).length > MOST_ALWAYS_DRAWN &&
    !report.systems.every(({ curve }) => received.has(curve)) &&
    whole(FEWEST_FREE_POINTS, ofTable).length > LONGEST_LINK;
  if (!isCrowded) return fitted(core, report, whole, ticks);
  const claims = byClaim(report);
  const withCurves = (curves: number) => withCurvesOf(report, claims.slice(0, curves));
  const fits = (curves: number) =>
    writer(core, withCurves(curves), baseUrl)(POINTS_WORTH_DRAWING, ticks).length <= LONGEST_LINK;
  const fewer = withCurves(greatestFitting(1, 2 * MOST_ALWAYS_DRAWN, fits));
  return fitted(core, fewer, writer(core, fewer, baseUrl), ticks);
}

type Writer = (freePoints: number, ticks: readonly string[], note?: string) => string;

function writer(core: Core, report: Report, baseUrl: string): Writer {
  const thinners = report.systems.map((system) => thinner(core, withAdvisedPoints(system)));
  return (freePoints, ticks, note = report.note) => {
    const systems = thinners.map((thin) => thin(freePoints));
    const references = report.references?.map((curve) => thinReference(curve, freePoints));
    const wire = write({ ...report, note, systems, references }, sharedWith(ticks));
    return `${baseUrl.replace(/#.*/su, "")}#${encodeFragment(wire)}`;
  };
}

/** With as many points as there is room for. */
function fitted(core: Core, report: Report, written: Writer, ticks: readonly string[]): string {
  const link = (freePoints: number, withTicks = ticks, note?: string) => written(freePoints, withTicks, note);
  const isPassedOn = report.systems.length > 0 && report.systems.every(({ curve }) => received.has(curve));
  const budget = Math.min(
    LONGEST_LINK,
    800 + 1200 * (entriesOf(report).length + (report.references?.length ?? 0)),
  );
  // The page adds the ranks of any matrix unasked, so the curve makes room for them.
  const unasked = ticks.filter((tick) => tick === "ranks");
  const points = isPassedOn
    ? MOST_FREE_POINTS
    : greatestFitting(
        FEWEST_FREE_POINTS,
        MOST_FREE_POINTS,
        (free) => link(free, unasked, "").length <= budget,
      );
  let result = link(points);
  // A reader's address, note or threshold may take a full link past the limit. That must not stop them.
  const limit = isPassedOn ? LONGEST_FRAGMENT : LONGEST_LINK;
  if (result.length > limit)
    result = link(greatestFitting(FEWEST_FREE_POINTS, points, (free) => link(free).length <= limit));
  if (result.length > limit)
    throw new EerlabError({ code: "tooMuchForLink", args: [String(result.length), String(limit)] });
  // Better that the sender hears of a link that cannot open than the reader.
  openLink(core, result);
  return result;
}

/** As `makeLink`, but it gives up the largest of the `optional` ticks until the rest fit, and says which. */
export function fittingLink(
  core: Core,
  report: Report,
  baseUrl: string,
  ticks: readonly string[],
  optional = ticks,
): { link: string; dropped: string[]; curvesLeftOut: number } {
  try {
    const link = makeLink(core, report, baseUrl, ticks);
    return {
      link,
      dropped: [],
      curvesLeftOut: report.systems.length - openLink(core, link).report.systems.length,
    };
  } catch (error) {
    if (!(error instanceof EerlabError) || error.problem.code !== "tooMuchForLink") throw error;
    const sizeOf = (tick: string) => toJson(write(report, sharedWith([tick]))).length;
    const [largest] = ticks
      .filter((tick) => optional.includes(tick) && holdsSection(report, tick))
      .sort((a, b) => sizeOf(b) - sizeOf(a));
    if (largest === undefined) throw error;
    const rest = ticks.filter((tick) => tick !== largest);
    const made = fittingLink(core, report, baseUrl, rest, optional);
    return { ...made, dropped: [largest, ...made.dropped] };
  }
}

/** Whether the report has figures for this tick. */
export function holdsSection(report: Report, tick: string): boolean {
  return SECTIONS.filter((section) => tickOf(section) === tick).some(
    ({ wire, wireAcross }) =>
      wireAcross?.write(report) !== undefined ||
      report.systems.some((system) => wire?.write(system) !== undefined),
  );
}

export function openLink(core: Core, link: string): SharedResult {
  const shared = open(core, () => decodeFragment(link));
  for (const { curve } of shared.report.systems) received.add(curve);
  return shared;
}

export function makeResultFile(report: Report, ticks: readonly string[] = EVERY_TICK): string {
  const result = write({ ...report, systems: report.systems.map(withAdvisedPoints) }, sharedWith(ticks));
  const text = `${toJson({ format: "eerlab-result", version: FORMAT_VERSION, result })}\n`;
  if (new Blob([text]).size > LARGEST_RESULT_FILE) throw new EerlabError({ code: "tooMuchForFile" });
  return text;
}

export async function openResultFile(core: Core, input: Input): Promise<SharedResult> {
  const file = input.name;
  if (input.size > LARGEST_RESULT_FILE) throw new EerlabError({ code: "resultTooLarge", file });
  const text = await new Response(input.stream()).text();
  if (!text.slice(0, 200).includes("eerlab-result"))
    throw new EerlabError({ code: "notScores", file, args: ["json"] });
  try {
    return open(core, () => JSON.parse(text) as { version: unknown; result: unknown });
  } catch (error) {
    throw error instanceof EerlabError ? new EerlabError({ ...error.problem, file }) : error;
  }
}
