import { count } from "../../base/format.js";
import { type Language, MESSAGES } from "../../base/messages/index.js";
import { TERMS } from "../../base/messages/terms.js";
import type { LeftOut, Report, SystemReport } from "../../base/report.js";

/** What a system's figures rest on: its trials, its direction, and what was assumed. */
export function systemFacts(system: SystemReport, language: Language): string[] {
  const t = TERMS[language];
  return [
    t.trials(count(system.genuine), count(system.impostor)),
    system.higherIsGenuine ? t.higherIsGenuine : t.lowerIsGenuine,
    ...(system.unlistedAreImpostors ? [t.unlistedAreImpostors] : []),
  ];
}

export function describeLeftOut({ reason, count: trials, file, lines }: LeftOut, language: Language): string {
  const t = TERMS[language];
  // A newer eerlab's link may give a reason that this one has no words for.
  const reasons = MESSAGES[language].leftOut;
  const why = Object.hasOwn(reasons, reason) ? reasons[reason] : reason;
  const what = `${t.leftOut(count(trials))}${language === "zh" ? "：" : ": "}${why}`;
  return lines.length === 0
    ? what
    : t.withCounts(what, t.lines(file, lines.join(", "), lines.length === 5 && trials > 5));
}

/** Such as “sex = f and site = a or b”. Empty if there is no filter, or if an older link does not name it. */
export function describeFilters({ filters = [] }: Report, language: Language): string {
  const t = TERMS[language];
  const columns = [...new Set(filters.map(({ column }) => column))];
  const conditions = columns.map((name) => {
    const values = filters.filter(({ column }) => column === name).map(({ value }) => value || "“”");
    return `${/^\d+$/u.test(name) ? t.column(name) : name} = ${[...new Set(values)].join(t.orValue)}`;
  });
  return conditions.join(t.andColumn);
}

/** That only some rows count, if that is so. */
export function filterNote(report: Report, language: Language): string[] {
  const [t, named] = [TERMS[language], describeFilters(report, language)];
  return report.filtered ? [named ? t.filteredBy(named) : t.filtered] : [];
}
