// A requirement's limits and confidence, and the names of systems, checked as the user gave them.
import { LIMITED, type Limits } from "../../base/decisions.js";
import { systemOf } from "../../base/entries.js";
import { EerlabError } from "../../base/problem.js";
import type { Entry } from "../../base/report.js";
import type { Limit } from "../../wasm/core.js";

export const USUAL_CONFIDENCE = 0.95;
const MOST_NAMES_LISTED = 12;

export const isLimit = (rate: number) => rate > 0 && rate < 1;
export const isConfidence = (level: number) => level >= 0.5 && level <= 0.9999;

export function badLimit(text: string, figures: readonly string[] = LIMITED): EerlabError {
  return new EerlabError({ code: "badLimit", args: [text, figures.join(", ")] });
}

export function checkedLimits(limits: Limits, figures: readonly Limit["figure"][] = LIMITED): Limit[] {
  const given = Object.entries<number | undefined>(limits).flatMap(([name, limit]) => {
    if (limit === undefined) return [];
    const figure = figures.find((known) => known === name);
    if (!figure || !isLimit(limit)) throw badLimit(`${name}=${limit}`, figures);
    return { figure, limit };
  });
  if (given.length === 0) throw badLimit("", figures);
  return given;
}

export function checkedConfidence(level = USUAL_CONFIDENCE): number {
  if (!isConfidence(level)) throw new EerlabError({ code: "badConfidence", args: [String(level)] });
  return level;
}

type Named = Pick<Entry, "name" | "system">;

/** The place of the entry with this name, or else of that system's first entry. It is −1 if there is none. */
export function placeNamed(systems: readonly Named[], name: string): number {
  const own = systems.findIndex((entry) => entry.name === name);
  return own >= 0 ? own : systems.findIndex(({ system }) => system === name);
}

/** As `placeNamed`, but it refuses a name that none has. */
export function systemNamed(systems: readonly Named[], name: string): number {
  const place = placeNamed(systems, name);
  if (place >= 0) return place;
  const names = [...new Set(systems.map((entry) => `“${systemOf(entry)}”`))];
  const listed = names.length > MOST_NAMES_LISTED ? [...names.slice(0, MOST_NAMES_LISTED), "…"] : names;
  throw new EerlabError({ code: "unknownSystem", args: [name, listed.join(", ")] });
}
