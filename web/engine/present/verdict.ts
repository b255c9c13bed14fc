// The two sentences with which a requirement leads the conclusion: the verdict, and how sure it is or what it needs.
import { type Check, VERDICTS } from "../base/decisions.js";
import { entriesOf } from "../base/entries.js";
import { count, percent, plainPercent } from "../base/format.js";
import type { Language } from "../base/messages/index.js";
import { TERMS, type Terms } from "../base/messages/terms.js";
import type { Report, SystemReport } from "../base/report.js";
import { classWords } from "../sections/classes.js";
import { unitsName } from "../sections/common/basis.js";
import {
  beside,
  type Checked,
  checkedSet,
  isChecked,
  ruleChecked,
  worseFirst,
} from "../sections/requirement-table.js";
import { VERDICT_WORDS, type VerdictWords } from "./verdict-words.js";

const MOST_NAMED = 2;

interface Telling {
  system: Checked;
  t: Terms;
  words: VerdictWords;
}

/** Those that give the verdict: on all the trials, or else the worst group's. A link may lack the groups. */
function decidingChecks({ requirement: { checks, verdict } }: Checked): Check[] {
  const worst = checks.filter((check) => check.verdict === verdict);
  const ofAll = worst.filter(({ group }) => group === null);
  return ofAll.length > 0 ? ofAll : worst.toSorted(worseFirst).slice(0, 1);
}

function theVerdict({ system, t, words }: Telling, name: string, deciding: Check[]): string {
  const { verdict, onEval, checks, hasUnscored } = system.requirement;
  const opening = words.opening(words[verdict](name), ruleChecked(t, system), onEval);
  if (checks.length === 0) return words.because(opening, [words.notInEval]);
  const figures = deciding.map(({ figure, group, limit, value }) =>
    words.figure({
      figure: figure.toUpperCase(),
      group,
      value: beside(limit, value),
      limit: plainPercent(limit),
      countsUnscored: hasUnscored && figure !== "far" && group === null,
    }),
  );
  return figures.length > 0 ? words.because(opening, figures) : opening;
}

/** A limit on one rate alone can be met at any cost in the other. */
function theOtherRate({ system: { requirement }, words }: Telling): string[] {
  const limited = requirement.checks.map(({ figure }) => figure);
  const { rates, verdict } = requirement;
  if (!rates || verdict === "missed" || limited.includes("far") === limited.includes("frr")) return [];
  return [
    limited.includes("far") ? words.other("FRR", percent(rates.frr)) : words.other("FAR", percent(rates.far)),
  ];
}

function theGroups({ system: { requirement }, words }: Telling): string[] {
  const { groups, verdict } = requirement;
  if (!groups?.[verdict]) return [];
  const all = groups.met + groups.unproven + groups.missed;
  return [words.groups(verdict, count(groups[verdict]), count(all))];
}

function theUnchecked({ system: { requirement }, words }: Telling): string[] {
  const { groups = 0, names = [] } = requirement.unchecked ?? {};
  return groups > 0 ? [words.unchecked(groups > MOST_NAMED ? [] : names, count(groups))] : [];
}

/** Any of them can set the command's exit status, so none goes unsaid. */
function theOthers({ system, words }: Telling, report: Report): string[] {
  return VERDICTS.toReversed().flatMap((verdict) => {
    const names = entriesOf(report)
      .filter((other) => other !== system && other.requirement?.verdict === verdict)
      .map(({ name }) => name);
    if (names.length === 0) return [];
    const subject =
      names.length > MOST_NAMED
        ? words[system.set === undefined ? "systems" : "entries"](count(names.length))
        : words.names(names);
    return [words.others(verdict, subject, names.length > 1)];
  });
}

function howSure({ system, t, words }: Telling): string[] {
  const { checks, confidence } = system.requirement;
  const level = plainPercent(confidence);
  const [neediest] = checks.toSorted((a, b) => (b.peopleNeeded ?? 0) - (a.peopleNeeded ?? 0));
  const has = (basis: Check["basis"]) => checks.some((check) => check.basis === basis);
  const byValue = has("value") ? [words.byValue] : [];
  if (neediest?.peopleNeeded) {
    const units = (people: number) => unitsName(t, checkedSet(system), people);
    return [
      words.likeThese(units(neediest.people), units(neediest.peopleNeeded), neediest.group),
      ...byValue,
    ];
  }
  // The groups that a link lacks may each have had too few people for the confidence.
  const lacksGroups = system.requirement.groups && checks.every(({ group }) => group === null);
  if (has("people"))
    return [words.holds(level, unitsName(t, checkedSet(system)), Boolean(lacksGroups)), ...byValue];
  return has("trials") ? [words.holdsIfIndependent(level), ...byValue] : [words.onlyByValue];
}

function whatItNeeds({ system, t, words }: Telling, deciding: Check[]): string[] {
  const units = (people: number) => unitsName(t, checkedSet(system), people);
  const clauses = deciding.map(({ figure, basis, more }) => {
    const name = figure.toUpperCase();
    if (!more) return basis === "lopsided" ? words.lopsided : words.tooClose(name);
    const trials = words.trials(count(more.trials), figure === "frr");
    return words.needs(
      name,
      more.people > 0 ? words.peopleWith(units(more.people), trials) : words.more(trials),
    );
  });
  return [...new Set(clauses)];
}

/** Each sentence as its clauses. None if the system was held against no requirement. */
export function verdictSentences(report: Report, system: SystemReport, language: Language): string[][] {
  if (!isChecked(system)) return [];
  const telling = {
    system,
    t: TERMS[language],
    words: VERDICT_WORDS[language](...classWords(report, language)),
  };
  const deciding = decidingChecks(system);
  const others = theOthers(telling, report);
  const verdict = [
    theVerdict(telling, entriesOf(report).length > 1 ? system.name : "", deciding),
    ...theOtherRate(telling),
    ...theGroups(telling),
    ...others,
  ];
  const sequels = {
    met: () => howSure(telling),
    unproven: () => whatItNeeds(telling, deciding),
    missed: () => [],
  };
  const unchecked = theUnchecked(telling);
  // After the other systems' verdicts, it must say again whose it is.
  const sequel = (unchecked.length > 0 ? unchecked : sequels[system.requirement.verdict]()).map(
    (clause, place) =>
      place === 0 ? telling.words.starting(clause, others.length > 0 ? system.name : "") : clause,
  );
  return [verdict, sequel];
}
