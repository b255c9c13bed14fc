// What a report comes to, in at most four sentences: how good, how sure, which threshold, and what would mislead.
import { count, percent, plainPercent } from "../base/format.js";
import type { Language } from "../base/messages/index.js";
import { TERMS, type Terms } from "../base/messages/terms.js";
import {
  at,
  type CrossCheck,
  ranking,
  type Report,
  type SystemReport,
  type Threshold,
} from "../base/report.js";
import { classWords } from "../sections/classes.js";
import { isFew, isFewInNumber, unitsName, unitsOf } from "../sections/common/basis.js";
import { describeFilters } from "../sections/common/facts.js";
import { oneIn, ruleOf } from "../sections/common/tables.js";
import { type Advice, claimOf, hasAdvice, refutingFar } from "../sections/deploy.js";
import { chosenTargets } from "../sections/targets.js";
import { CONCLUSION_WORDS, type ConclusionWords } from "./conclusion-words.js";

const NEAR_CHANCE = 0.45;
/** Above this, “1 in 4” is too far from the rate that the slider shows. */
const COARSEST_ODDS = 0.125;

/** One system of a report, and the words to tell of it. */
interface Story {
  report: Report;
  place: number;
  system: SystemReport;
  language: Language;
  t: Terms;
  words: ConclusionWords;
}

/** The FAR target that the conclusion speaks of: the user's, or else one that the data shows with confidence. */
export function leadingAdvice(report: Report, system: SystemReport): Advice | undefined {
  const [target = system.suggestedFar] = chosenTargets(report, system);
  return system.atFar.filter(hasAdvice).find((entry) => entry.target === target);
}

/** Whether the conclusion itself calls the figures rough. */
export function isCalledRough(system: SystemReport): boolean {
  return isFew(system) || system.eerPoint.rough;
}

/** A row that one system could not score still belongs to the trials that they share. */
function haveSameTrials(systems: SystemReport[]): boolean {
  const isOne = (of: (system: SystemReport) => string | number) => new Set(systems.map(of)).size === 1;
  return (
    isOne(({ genuine, impostor }) => `${genuine} ${impostor}`) ||
    isOne(({ genuine, impostor, skipped }) => genuine + impostor + skipped)
  );
}

function itsEer({ report: { systems }, system, words }: Story): string {
  const [eer, all] = [percent(system.eer), count(systems.length)];
  if (systems.length === 1) return words.eer(eer);
  const isBest = systems.every((other) => other === system || other.eer > system.eer);
  return isBest && haveSameTrials(systems)
    ? words.best(system.name, all, eer)
    : words.eerOf(system.name, eer);
}

function atTheEer({ system, t, words }: Story): string {
  const { eer, eerPoint } = system;
  const rule = ruleOf(t, system, eerPoint);
  if (eer === 0) return words.perfect(rule);
  if (eer >= NEAR_CHANCE) return words.chance;
  const share = (rate: number | null) =>
    !rate ? "" : rate > COARSEST_ODDS ? words.portion(`${Math.round(100 * rate)}%`) : oneIn(t, rate);
  return words.balanced(rule, share(eerPoint.far), share(eerPoint.frr));
}

function whatItRestsOn({ system, t, words }: Story): string {
  const trials = words.trials(count(system.genuine + system.impostor));
  if (isFewInNumber(system)) return words.roughOn(unitsName(t, system));
  if (isFew(system)) return words.roughOnOnePerson;
  const basis = unitsOf(system) > 0 ? words.trialsOf(trials, unitsName(t, system)) : trials;
  const { rough, falseAccepts, falseRejects } = system.eerPoint;
  const rarer = falseAccepts < falseRejects ? words.falseAccepts : words.falseRejects;
  return rough ? words.fewErrors(basis, rarer) : words.restsOn(basis);
}

/** How it stands against the other systems, if there are any. */
function itsStanding({ report, place, system, words }: Story): string[] {
  const { systems, leads } = report;
  const others = ranking(report).filter((other) => other !== place);
  if (others.length === 0) return [];
  if (!haveSameTrials(systems)) return [words.otherTrials];
  const named = (other: number) => words.rival(at(systems, other).name, percent(at(systems, other).eer));
  const next = at(others, 0);
  if (at(systems, next).eer < system.eer) return [words.behind(named(next))];
  if (at(systems, next).eer === system.eer) return [words.level(at(systems, next).name)];
  if (!leads) return [words.untested(named(next))];
  const rival = others.find((other) => !leads[place]?.includes(other));
  if (rival !== undefined) return [words.unclear(named(rival))];
  if (systems.some(isFew)) return [words.seemsClear(named(next))];
  return [words[systems.every(unitsOf) ? "clear" : "clearIfIndependent"](named(next))];
}

function whatToUse({ report, system, t, words }: Story, advice: Advice, confidence = ""): string {
  const { target, deploy, impostorsNeeded } = advice;
  const far = plainPercent(target);
  if (deploy.verdict === "unmeasurable" && impostorsNeeded !== null)
    return words.unmeasurable(far, count(system.impostor), count(impostorsNeeded));
  if (deploy.verdict === "unmeasurable") return words.neverMeasurable(far);
  if (deploy.threshold === null) return words.rejectsAll(far);
  if (refutingFar(system, advice) !== undefined) return words.suggested(far, ruleOf(t, system, deploy));
  return words.advice({
    far,
    name: report.systems.length > 1 ? system.name : "",
    rule: ruleOf(t, system, deploy),
    meets: deploy.hasMargin ? words.withMargin : words.justMeets,
    confidence,
    frr: percent(deploy.falseRejects / system.genuine),
    hasUnscored: system.missingGenuine > 0,
  });
}

/** For a target that the user set. */
function howFarItHolds({ system, t, words }: Story, advice: Advice): string {
  const units = unitsName(t, system);
  return {
    people: words.holds(units),
    trials: words.holdsIfIndependent(count(system.impostor)),
    likeThese: words.likeThese(units, unitsName(t, system, advice.peopleNeeded ?? 0)),
    fewPeople: words.fewPeople(units),
    lopsided: words.lopsided,
    needsTrials: words.needsTrials(count(advice.impostorsNeeded ?? 0)),
    sample: words.sample,
    older: words.older,
  }[claimOf(system, advice)];
}

/** An older link knows these only at its sender's threshold. */
function checkAt(system: SystemReport, threshold: Threshold): CrossCheck {
  const sent = system.asShared ?? system.atThreshold;
  return (
    system.crossChecks?.find((check) => check.threshold === threshold) ?? {
      threshold: sent.threshold,
      frrWithMissing: sent.frrWithMissing,
      eval: system.eval?.atThreshold,
      spoof: system.spoof,
    }
  );
}

function whatWouldMislead({ report, system, language, t, words }: Story, advice?: Advice): string[] {
  const threshold = advice?.deploy.threshold ?? system.eerPoint.threshold;
  const check = checkAt(system, threshold);
  const { frrWithMissing, spoof, eval: set } = check;
  const isRefuted = advice !== undefined && refutingFar(system, advice) !== undefined;
  const effects = [
    ...(frrWithMissing === null
      ? []
      : [words.unscored(percent(frrWithMissing), count(system.missingGenuine))]),
    ...(spoof?.accepted ? [words.spoofs(percent(spoof.accepted / spoof.count), count(spoof.count))] : []),
    ...(set
      ? [isRefuted ? words.refuted(percent(set.far)) : words.onEval(percent(set.far), percent(set.frr))]
      : []),
  ];
  const filter = describeFilters(report, language);
  const caveats = [
    ...(report.filtered ? [filter ? words.filter(filter) : words.someFilter] : []),
    ...(effects.length > 0 ? [words.effects(ruleOf(t, system, check), effects)] : []),
  ];
  return caveats.length > 0 ? [words.caveats(caveats)] : [];
}

/** Each sentence, as its clauses. */
function sentencesOf(story: Story): string[][] {
  const { report, system, t, words } = story;
  const advice = leadingAdvice(report, system);
  const caveats = whatWouldMislead(story, advice);
  if (advice && chosenTargets(report, system).length > 0) {
    const name = report.systems.length > 1 ? system.name : "";
    const eer = words.eerAt(name, percent(system.eer), ruleOf(t, system, system.eerPoint));
    return advice.deploy.threshold === null || refutingFar(system, advice) !== undefined
      ? [[whatToUse(story, advice)], caveats, [eer], [whatItRestsOn(story), ...itsStanding(story)]]
      : [[whatToUse(story, advice)], [howFarItHolds(story, advice)], caveats, [eer, ...itsStanding(story)]];
  }
  const claim = advice && claimOf(system, advice);
  const confidence =
    claim === "people" || claim === "trials" ? words.confidence[claim] : words.confidence.older;
  return [
    [words.explained(itsEer(story), atTheEer(story))],
    [whatItRestsOn(story), ...itsStanding(story)],
    advice ? [whatToUse(story, advice, confidence)] : [],
    caveats,
  ];
}

/** Of the best system, unless another's place is given. It uses only what every link holds. */
export function conclusionOf(report: Report, language: Language, place = at(ranking(report), 0)): string {
  const words = CONCLUSION_WORDS[language](...classWords(report, language));
  const story = { report, place, system: at(report.systems, place), language, t: TERMS[language], words };
  return words.paragraph(sentencesOf(story).filter((clauses) => clauses.length > 0));
}
