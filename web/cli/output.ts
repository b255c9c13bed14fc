import type { Language } from "../engine/base/messages/index.js";
import { conclusionOf } from "../engine/present/conclusion.js";
import { type Report, type SystemReport, toJson } from "../engine/base/report.js";
import { SECTIONS } from "../engine/sections/index.js";

const AT_ONE_THRESHOLD = SECTIONS.flatMap(({ followsThreshold = [] }) => followsThreshold);

/** Once a link's threshold has moved, a script must not take the sender's figures for those at the new one. */
function withSharedApart(system: SystemReport): object {
  if (!system.asShared) return system;
  const keysWith = (value: (key: keyof SystemReport) => unknown) =>
    Object.fromEntries(AT_ONE_THRESHOLD.map((key) => [key, value(key)]));
  return {
    ...system,
    ...keysWith(() => undefined),
    atThreshold: system.between ? null : system.atThreshold,
    asShared: { atThreshold: system.asShared, ...keysWith((key) => system[key]) },
  };
}

/** The report without what only the page needs. */
export function asJson(report: Report, language: Language): string {
  const systems = report.systems.map((system) => ({
    ...withSharedApart(system),
    curve: undefined,
    distribution: undefined,
    shortThresholds: undefined,
  }));
  return `${toJson({ conclusion: conclusionOf(report, language), ...report, reading: undefined, table: undefined, systems }, 2)}\n`;
}
