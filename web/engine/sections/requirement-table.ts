// Every system's checks, as one table.
import { type Check, type Requirement, VERDICTS } from "../base/decisions.js";
import { count, fromPercent, percent, plainPercent } from "../base/format.js";
import type { Terms } from "../base/messages/terms.js";
import type { SystemReport } from "../base/report.js";
import { ENOUGH_PEOPLE } from "../wasm/enough.js";
import { type Sampled, unitsName } from "./common/basis.js";
import { ruleOf, table } from "./common/tables.js";
import type { RequirementWords } from "./requirement-words.js";
import type { Block, View } from "./section.js";

const MOST_GROUP_CHECKS = 100;
const MOST_DECIMALS = 12;

export type Checked = SystemReport & { requirement: Requirement };

export const isChecked = (system: SystemReport): system is Checked => system.requirement !== undefined;

/** The trials that the checks were made on. */
export const checkedSet = (system: Checked): Sampled => (system.requirement.onEval && system.eval) || system;

/** Empty if the threshold decides nothing. */
export function ruleChecked(t: Terms, system: Checked): string {
  const { checks, threshold, shortThreshold = threshold } = system.requirement;
  return checks.every(({ figure }) => figure === "eer")
    ? ""
    : ruleOf(t, system, { threshold: shortThreshold });
}

/** With as many decimals as it takes to show whether it is within the limit. */
export function beside(limit: number, rate: number): string {
  const looksWithin = (decimals: number) => fromPercent(parseFloat(percent(rate, decimals))) <= limit;
  let decimals = 2;
  while (decimals < MOST_DECIMALS && looksWithin(decimals) !== rate <= limit) decimals++;
  return percent(rate, decimals);
}

/** The worse verdict first, and then the rate that is further up towards its limit, or past it. */
export function worseFirst(a: Check, b: Check): number {
  return VERDICTS.indexOf(b.verdict) - VERDICTS.indexOf(a.verdict) || b.value / b.limit - a.value / a.limit;
}

function listedChecks({ checks }: Requirement): Check[] {
  const ofGroups = checks.filter(({ group }) => group !== null);
  const worst = new Set(ofGroups.toSorted(worseFirst).slice(0, MOST_GROUP_CHECKS));
  return checks.filter((check) => check.group === null || worst.has(check));
}

function verdictCell(
  t: Terms,
  words: RequirementWords,
  system: Checked,
  { verdict, basis, more }: Check,
): string {
  if (verdict !== "unproven")
    return verdict === "met" && basis === "likeThese" ? words.likeThese : words[verdict];
  if (!more) return words.withCause(words.unproven, basis === "lopsided" ? words.lopsided : words.tooClose);
  return words.withCause(
    words.unproven,
    more.people > 0
      ? words.addPeople(unitsName(t, checkedSet(system), more.people), count(more.trials))
      : words.addTrials(count(more.trials)),
  );
}

function figureCells(t: Terms, { figure, limit, value, bound, errors, trials }: Check): string[] {
  const measured = beside(limit, value);
  return [
    `${figure.toUpperCase()} ≤ ${plainPercent(limit)}`,
    figure === "eer" ? measured : t.withCounts(measured, t.countOf(count(errors), count(trials))),
    bound === null ? "–" : beside(limit, bound),
  ];
}

function notesOn(words: RequirementWords, requirement: Requirement, name: string): string[] {
  const { checks, confidence, hasUnscored, thresholdFrom, groups } = requirement;
  const has = (...bases: Check["basis"][]) => checks.some(({ basis }) => bases.includes(basis));
  const ofGroups = checks.filter(({ group }) => group !== null).length;
  const notes = [
    checks.some(({ bound }) => bound !== null) && words.rule(plainPercent(confidence)),
    has("trials") && words.ifIndependent,
    has("people", "likeThese") && words.overPeople,
    has("fewPeople") && words.fewPeople(count(ENOUGH_PEOPLE)),
    checks.some(({ verdict, basis }) => verdict === "met" && basis === "likeThese") && words.likeTheseNote,
    has("value") && words.byValue,
    hasUnscored && words.unscored,
    thresholdFrom === "advice" && words.advised,
    checks.some(({ more }) => more) && words.moreNote,
    ofGroups > MOST_GROUP_CHECKS && words.groupsCut(count(MOST_GROUP_CHECKS), count(ofGroups)),
    groups &&
      ofGroups === 0 &&
      words.groupsNotShared(name, count(groups.met), count(groups.unproven), count(groups.missed)),
  ];
  return notes.filter((note) => typeof note === "string");
}

export function requirementTable({ report, t, words }: View<RequirementWords>): Block[] {
  const systems = report.systems.filter(isChecked);
  const [first] = systems;
  if (!first) return [];
  const hasSeveral = report.systems.length > 1;
  const hasRules = hasSeveral && systems.some((system) => ruleChecked(t, system));
  const hasGroups = systems.some(({ requirement }) => requirement.checks.some(({ group }) => group !== null));
  const labels = (system: string, rule: string, group: string) => [
    ...(hasSeveral ? [system] : []),
    ...(hasRules ? [rule] : []),
    ...(hasGroups ? [group] : []),
  ];
  const rows = systems.flatMap((system) => {
    const rule = ruleChecked(t, system);
    if (system.requirement.checks.length === 0)
      return [
        [...labels(system.name, "–", "–"), "–", "–", "–", words.withCause(words.unproven, words.notInEval)],
      ];
    return listedChecks(system.requirement).map((check) => [
      ...labels(system.name, rule, check.group === null ? words.allTrials : check.group || words.blank),
      ...figureCells(t, check),
      verdictCell(t, words, system, check),
    ]);
  });
  const leading = [...labels(t.system, t.threshold, words.group), words.limit];
  const head = [...leading, words.measured, words.bound, words.verdict];
  const title = words.table(hasSeveral ? "" : ruleChecked(t, first), first.requirement.onEval);
  const notes = new Set(
    systems.flatMap(({ requirement, name }) => notesOn(words, requirement, hasSeveral ? name : "")),
  );
  return [table(t, title, head, rows, [...notes], [...leading.keys(), head.length - 1])];
}
