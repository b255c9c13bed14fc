// The module's options for a requirement, a threshold for each system, and a match.
import type { Request } from "../analysis/settings.js";
import type { Limits } from "../base/decisions.js";
import { systemOf } from "../base/entries.js";
import { at, type Report, type SystemReport, type Threshold } from "../base/report.js";
import { systemNamed } from "../sections/common/limits.js";
import { matchRefusal } from "../sections/matched.js";
import { inScoresType, type Sources, withGivenNames } from "./sources.js";

export interface DecisionOptions {
  /** For every system, or for each by its name. Default: each one's EER point. */
  threshold?: Threshold | Record<string, Threshold>;
  require?: Limits;
  /** Of the requirement's bounds. Default: 0.95. */
  confidence?: number;
  /** The name of the system that others are compared with. Default: the first. */
  baseline?: string;
  /** Finds each system's threshold that keeps the baseline's FAR. */
  match?: boolean;
}

const isByName = (given: DecisionOptions["threshold"]) => typeof given === "object" && given !== null;

/** `asRead` gives the systems under the core's names, which may be shorter than those given with arrays. */
export function decisionsOf(
  sources: Sources,
  options: DecisionOptions,
  asRead: () => SystemReport[],
): Request {
  const { threshold, baseline, match } = options;
  const rounded = (value: Threshold | undefined) => value && inScoresType(sources, value);
  const read = isByName(threshold) || baseline !== undefined ? asRead() : [];
  const readName = (name: string) => {
    const given = withGivenNames(sources, read);
    const place = systemNamed(given, name);
    return at(given, place).name === name ? at(read, place).name : name;
  };
  return {
    thresholds: isByName(threshold) ? undefined : rounded(threshold),
    thresholdsByName: Object.entries(isByName(threshold) ? threshold : {}).map(
      ([name, value]) => [readName(name), rounded(value)] as const,
    ),
    match: match && (baseline === undefined || readName(baseline)),
  };
}

/** For a report whose systems have their given names. Refuses a match that has no answer. */
export function withBaseline(report: Report, { baseline: name, match }: DecisionOptions): Report {
  const baseline = name === undefined ? report.baseline : systemNamed(report.systems, name);
  if (!match) return { ...report, baseline };
  const today = systemOf(at(report.systems, baseline));
  const refusal = matchRefusal(report, today);
  if (refusal) throw refusal;
  const systems = report.systems.map(({ matched, ...system }) =>
    matched ? { ...system, matched: { ...matched, baseline: today } } : system,
  );
  return { ...report, baseline, systems };
}
