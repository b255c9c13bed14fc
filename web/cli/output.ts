import type { Language } from "../engine/base/messages/index.js";
import { entriesOf, standingsOf, systemOf } from "../engine/base/entries.js";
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
  const systems = entriesOf(report).map((entry) => ({
    name: entry.name,
    system: systemOf(entry),
    set: entry.set ?? null,
    ...("curve" in entry
      ? withSharedApart(entry as SystemReport)
      : { ...entry, after: undefined, figuresOnly: true }),
    curve: undefined,
    distribution: undefined,
    shortThresholds: undefined,
  }));
  const forThePage = { reading: undefined, table: undefined, figuresOnly: undefined };
  const folder = report.folder && {
    ...report.folder,
    passedOver: report.folder.passedOver.map(({ file, code }) => ({ file, code })),
  };
  const conclusion = conclusionOf(report, language);
  return `${toJson({ conclusion, ...report, ...forThePage, folder, systems, ...standingsOf(report) }, 2)}\n`;
}
