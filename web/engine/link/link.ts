import type { Core } from "../core/core.js";
import type { Input } from "../input/input.js";
import { EerlabError } from "../base/problem.js";
import { type Report, toJson } from "../base/report.js";
import { sharedWith, TICKED } from "../sections/index.js";
import { SharedResult } from "../analysis/shared-result.js";
import { decodeFragment, encodeFragment, FORMAT_VERSION } from "./fragment.js";
import { thinner, withAdvisedPoints } from "./thinning.js";
import { read as readFormat1 } from "./v1/read.js";
import { read as readFormat2 } from "./v2/read.js";
import { write } from "./v2/write.js";

export const LONGEST_LINK = 8000;
const FEWEST_FREE_POINTS = 16;
const LARGEST_RESULT_FILE = 64 * 2 ** 20;
/** For all systems together. */
export const MOST_POINTS_IN_FILE = 200_000;
export const EVERY_TICK = TICKED.map(({ name }) => name);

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

/** A link whose fragment holds the result. The note and the ticked sections add to its length. */
export function makeLink(core: Core, report: Report, baseUrl: string, ticks: readonly string[] = []): string {
  const unknown = ticks.find((tick) => !EVERY_TICK.includes(tick));
  if (unknown !== undefined) throw new EerlabError({ code: "badOption", args: ["include", unknown] });
  const thinners = report.systems.map((system) => thinner(core, withAdvisedPoints(system)));
  const link = (freePoints: number, withTicks = ticks, note = report.note) => {
    const systems = thinners.map((thin) => thin(freePoints));
    return `${baseUrl.replace(/#.*/su, "")}#${encodeFragment(write({ ...report, note, systems }, sharedWith(withTicks)))}`;
  };
  const budget = Math.min(LONGEST_LINK, 800 + 1200 * report.systems.length);
  const plain = greatestFitting(FEWEST_FREE_POINTS, 1000, (points) => link(points, [], "").length <= budget);
  let result = link(plain);
  if (result.length > LONGEST_LINK)
    result = link(
      greatestFitting(FEWEST_FREE_POINTS, plain, (points) => link(points).length <= LONGEST_LINK),
    );
  if (result.length > LONGEST_LINK)
    throw new EerlabError({ code: "tooMuchForLink", args: [String(result.length), String(LONGEST_LINK)] });
  // Better that the sender hears of a link that cannot open than the reader.
  openLink(core, result);
  return result;
}

export function openLink(core: Core, link: string): SharedResult {
  return open(core, () => decodeFragment(link));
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
