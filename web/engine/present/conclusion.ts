// What a report comes to: how good, what threshold at what cost, and how far to trust it.
import { isFew, oneIn, ruleOf, targetName } from "../sections/common/tables.js";
import { count, percent, plainPercent } from "../base/format.js";
import type { Language } from "../base/messages/index.js";
import { TERMS } from "../base/messages/terms.js";
import { at, type Report, type SystemReport } from "../base/report.js";
import { classWords } from "../sections/classes.js";
import { isUnderOnePerson } from "../sections/deploy.js";
import type { Deployment } from "../wasm/core.js";
import { type Classes, CONCLUSION_WORDS } from "./conclusion-words.js";

type Advice = SystemReport["atFar"][number] & { deploy: Deployment };

const NEAR_CHANCE = 0.45;

/** The systems' places, the lowest EER first. */
export function ranking({ systems }: Report): number[] {
  return systems.map((_, place) => place).sort((a, b) => at(systems, a).eer - at(systems, b).eer);
}

/**
 * The FAR target to speak of. One that the user chose comes before the usual powers of ten. Of those up to 1%, it
 * is the strictest with a margin that costs at most 10% FRR, else the loosest if it costs at most half.
 */
export function adviceOf({ atFar, genuine }: SystemReport): Advice | undefined {
  const usable = atFar
    .filter((entry): entry is Advice => typeof entry.deploy?.threshold === "number")
    .sort((a, b) => b.target - a.target);
  const own = usable.filter(({ target }) => !target.toExponential().startsWith("1e"));
  const pool = own.length > 0 ? own : usable;
  const within = (frr: number) =>
    pool.filter(({ target, deploy }) => target <= 0.01 && deploy.falseRejects <= frr * genuine);
  return within(0.1).findLast(({ deploy }) => deploy.hasMargin) ?? within(0.5)[0] ?? pool[0];
}

function howGood({ eer, genuine, impostor }: SystemReport, classes: Classes, language: Language): string {
  const words = CONCLUSION_WORDS[language];
  if (eer === 0) return words.perfect(count(genuine + impostor), classes);
  if (eer >= NEAR_CHANCE) return words.chance(percent(eer), classes);
  return words.balanced(percent(eer), oneIn(TERMS[language], eer), classes);
}

function whoLeads(report: Report, language: Language): string {
  const [t, words] = [TERMS[language], CONCLUSION_WORDS[language]];
  const { systems, leads } = report;
  const [first = 0, ...others] = ranking(report);
  const rival = others.find((other) => !leads?.[first]?.includes(other));
  const [best, next] = [at(systems, first), at(systems, rival ?? at(others, 0))];
  const level = systems.filter(({ eer }) => eer === best.eer).map(({ name }) => name);
  if (level.length > 1) {
    const more = level.length > 2 ? count(level.length - 2) : "";
    return words.level(level.slice(0, 2), more, count(systems.length), percent(best.eer));
  }
  const people = systems.map((system) => system.people);
  const clear = people.some(isFew) ? "clearButFew" : people.every(Boolean) ? "clear" : "clearIfIndependent";
  const lead = words[!leads ? "untested" : rival === undefined ? clear : "unclear"];
  const eer = best.eer > 0 ? t.withCounts(percent(best.eer), words.errs(oneIn(t, best.eer))) : "0%";
  const isUneven = systems.some(
    ({ genuine, impostor }) => genuine !== best.genuine || impostor !== best.impostor,
  );
  return words.best(
    best.name,
    count(systems.length),
    eer,
    lead(next.name, percent(next.eer)) + (isUneven ? words.otherTrials : ""),
  );
}

function howSure(system: SystemReport, advice: Advice, classes: Classes, language: Language): string {
  const words = CONCLUSION_WORDS[language];
  const { verdict } = advice.deploy;
  const needed = advice.impostorsNeeded ?? 0;
  if (verdict === "people" && isUnderOnePerson(advice.target, system))
    return words.peopleLikeThese(count(system.people ?? 0));
  if (verdict === "people" || verdict === "fewPeople") return words[verdict](count(system.people ?? 0));
  if (verdict === "trials") return system.people === null ? words.peopleUnknown : words.trials;
  if (verdict === "resampled") return words.resampled;
  return needed > system.impostor ? words.needsMore(count(needed), classes) : words.sample;
}

function whatToDo(report: Report, system: SystemReport, classes: Classes, language: Language): string[] {
  const [t, words] = [TERMS[language], CONCLUSION_WORDS[language]];
  const advice = adviceOf(system);
  if (!advice) {
    const [loosest] = system.atFar.toSorted((a, b) => b.target - a.target);
    if (!loosest?.deploy) return [];
    const far = plainPercent(loosest.target);
    return [
      loosest.deploy.verdict === "unmeasurable"
        ? words.unmeasurable(count(system.impostor), far, classes)
        : words.rejectsAll(far),
    ];
  }
  const { falseRejects } = advice.deploy;
  const cost = t.withCounts(
    percent(falseRejects / system.genuine),
    t.countOf(count(falseRejects), count(system.genuine)),
  );
  const rule = ruleOf(t, system, advice.deploy);
  return [
    words.advice(
      targetName(t, advice.target),
      rule,
      report.systems.length > 1 ? system.name : "",
      cost,
      classes,
    ),
    howSure(system, advice, classes, language),
  ];
}

/** Two or three sentences. They use only what every link holds, and nothing that depends on the system in view. */
export function conclusionOf(report: Report, language: Language): string {
  const [genuine, impostor] = classWords(report, language);
  const classes = { genuine, impostor };
  const best = at(report.systems, at(ranking(report), 0));
  return CONCLUSION_WORDS[language].sentences(
    report.systems.length > 1 ? whoLeads(report, language) : howGood(best, classes, language),
    ...whatToDo(report, best, classes, language),
  );
}
