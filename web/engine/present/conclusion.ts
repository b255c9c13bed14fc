// What a report comes to, in at most four sentences: how good, how sure, which threshold, and what would mislead.
import {
  entriesOf,
  oddOnesOut,
  overallOf,
  rankedOn,
  ranking,
  setNamesOf,
  systemNamesOf,
  systemOf,
} from "../base/entries.js";
import { count, percent, plainPercent } from "../base/format.js";
import type { Language } from "../base/messages/index.js";
import { TERMS, type Terms } from "../base/messages/terms.js";
import {
  type CrossCheck,
  type Entry,
  type Report,
  seenBy,
  type SystemReport,
  type Threshold,
} from "../base/report.js";
import { classWords } from "../sections/classes.js";
import { isFew, isFewInNumber, unitsName, unitsOf } from "../sections/common/basis.js";
import { describeFilters } from "../sections/common/facts.js";
import { joined, oneIn, ruleOf } from "../sections/common/tables.js";
import { type Advice, claimOf, hasAdvice, refutingFar } from "../sections/deploy.js";
import { matchSentences } from "../sections/matched.js";
import { chosenTargets } from "../sections/targets.js";
import { CONCLUSION_WORDS, type ConclusionWords } from "./conclusion-words.js";
import { verdictSentences } from "./verdict.js";

const MOST_SENTENCES = 4;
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
  if (report.devSet !== undefined && system.set !== report.devSet) return undefined;
  // An experiment asks which system is best, and not yet which threshold. Nobody deploys a coin toss.
  const mayDeploy = system.set === undefined && system.eer < NEAR_CHANCE;
  const [target = mayDeploy ? system.suggestedFar : undefined] = chosenTargets(report, system);
  return system.atFar.filter(hasAdvice).find((entry) => entry.target === target);
}

/** Whether the conclusion itself calls the figures rough. */
export function isCalledRough(system: SystemReport): boolean {
  return isFew(system) || system.eerPoint.rough;
}

/** Those on its set, itself among them. `ranked` is empty unless it can be ranked with the others. */
function fieldOf({ report, system }: Story): { all: Entry[]; ranked: Entry[] } {
  const all = entriesOf(report).filter(({ set }) => set === system.set);
  const ranked = rankedOn(all, system.set);
  return { all, ranked: ranked.includes(system) ? ranked : [] };
}

/** Empty if there is only one. */
function nameIn({ report, system, words }: Story): string {
  if (system.set !== undefined) return words.onSet(systemOf(system), system.set);
  return entriesOf(report).length + (report.references?.length ?? 0) > 1 ? system.name : "";
}

function itsEer(story: Story): string {
  const { system, words } = story;
  const [eer, name, { ranked }] = [percent(system.eer), nameIn(story), fieldOf(story)];
  if (!name) return words.eer(eer);
  const isBest = ranked.length > 1 && ranked.every((other) => other === system || other.eer > system.eer);
  const said = isBest
    ? words.best(systemOf(system), count(ranked.length), eer)
    : words.eerOf(systemOf(system), eer);
  return system.set === undefined ? said : words.withinSet(system.set, said);
}

/** What the mean over the sets says. */
function overTheSets({ report, words }: Story): string[] {
  const entries = entriesOf(report);
  const overall = overallOf(entries);
  const [first, second] = overall;
  // A mean that has the training set in it says nothing of the system.
  if (!first || setNamesOf(entries).some((set) => /train|训练/iu.test(set))) return [];
  const [sets, mean] = [count(setNamesOf(entries).length), percent(first.meanEer)];
  const unranked = systemNamesOf(entries).filter((name) => overall.every(({ system }) => system !== name));
  const lacking =
    unranked.length > 0 ? [words.noMean(unranked.length > 2 ? [] : unranked, count(unranked.length))] : [];
  if (!second) return [words.meanOf(first.system, sets, mean), ...lacking];
  return second.meanEer > first.meanEer ? [words.lowestMean(first.system, sets, mean), ...lacking] : [];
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
function itsStanding(story: Story): string[] {
  const { report, place, system, words } = story;
  const { systems, leads } = report;
  const { all, ranked } = fieldOf(story);
  const others = ranked.filter((other) => other !== system);
  const [next] = others;
  if (all.length === 1) return [];
  if (!next && system.set !== undefined) return [words.otherTrialsInSet];
  if (!next) {
    const [odd, ...more] = oddOnesOut(all);
    return [odd && more.length === 0 ? words.oddOneOut(odd.name) : words.otherTrials];
  }
  const named = (other: Entry) => words.rival(systemOf(other), percent(other.eer));
  if (next.eer < system.eer) return [words.behind(named(next))];
  if (next.eer === system.eer) return [words.level(systemOf(next))];
  if (!leads || report.figuresOnly) return [words.untested(named(next))];
  const rival = others.find((other) => !leads[place]?.some((led) => systems[led] === other));
  if (rival) return [words.unclear(named(rival))];
  const field = systems.filter((other) => ranked.includes(other));
  if (field.some(isFew)) return [words.seemsClear(named(next))];
  return [words[field.every(unitsOf) ? "clear" : "clearIfIndependent"](named(next))];
}

function whatToUse(story: Story, advice: Advice, confidence = ""): string {
  const { system, t, words } = story;
  const { target, deploy, impostorsNeeded } = advice;
  const far = plainPercent(target);
  if (deploy.verdict === "unmeasurable" && impostorsNeeded !== null)
    return words.unmeasurable(far, count(system.impostor), count(impostorsNeeded));
  if (deploy.verdict === "unmeasurable") return words.neverMeasurable(far);
  if (deploy.threshold === null) return words.rejectsAll(far);
  if (refutingFar(system, advice) !== undefined) return words.suggested(far, ruleOf(t, system, deploy));
  return words.advice({
    far,
    name: nameIn(story) && systemOf(system),
    rule: ruleOf(t, system, deploy),
    meets: deploy.hasMargin ? words.withMargin : words.justMeets,
    confidence,
    frr: percent(deploy.falseRejects / system.genuine),
    hasUnscored: system.missingGenuine > 0,
  });
}

function atDevThreshold({ report: { devSet }, system, t, words }: Story): string[] {
  const { atDev, set, genuine, impostor } = system;
  if (!atDev || devSet === undefined || set === devSet) return [];
  const [far, frr] = [percent(atDev.falseAccepts / impostor), percent(atDev.falseRejects / genuine)];
  return [words.atDev(devSet, ruleOf(t, system, atDev), far, frr)];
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
  const { requirement, matched } = system;
  const decided = advice?.deploy ?? requirement ?? system.eerPoint;
  const check = checkAt(system, decided.threshold ?? system.eerPoint.threshold);
  // A verdict and a match have counted the attempts with no score, and a verdict is itself on the eval set.
  const frrWithMissing = !advice && (requirement ?? matched) ? null : check.frrWithMissing;
  const [spoof, set] = [check.spoof, !advice && requirement ? undefined : check.eval];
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
  const eer = words.eerAt(nameIn(story), percent(system.eer), ruleOf(t, system, system.eerPoint));
  const isChosen = advice && chosenTargets(report, system).length > 0;
  const verdict = verdictSentences(report, system, story.language);
  if (verdict.length > 0)
    return isChosen
      ? [...verdict, [whatToUse(story, advice)], caveats]
      : [...verdict, [eer, ...itsStanding(story)], whatWouldMislead(story)];
  if (isChosen) {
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
    advice ? [whatToUse(story, advice, confidence)] : atDevThreshold(story),
    caveats,
  ];
}

function ofReferences({ references = [] }: Report, t: Terms): string {
  const [only, other] = references;
  if (!only || other) return joined([t.references.many(count(references.length)), t.references.noCounts]);
  const { name, eer } = only;
  return joined([
    eer === null ? t.references.noEer(name) : t.references.eer(name, percent(eer)),
    t.references.noCounts,
  ]);
}

/** Of the best system, unless another's place is given. It uses only what every link holds. */
export function conclusionOf(report: Report, language: Language, place = ranking(report)[0] ?? 0): string {
  const [t, system] = [TERMS[language], report.systems[place]];
  if (!system) return ofReferences(report, t);
  const words = CONCLUSION_WORDS[language](...classWords(report, language));
  const story = { report: seenBy(report, system), place, system, language, t, words };
  const replacing = system.requirement ? [] : matchSentences(system, language);
  if (replacing.length > 0) {
    const eer = words.eerAt(nameIn(story), percent(system.eer), ruleOf(t, system, system.eerPoint));
    const rest = [[eer, ...itsStanding(story)], whatWouldMislead(story)].filter(
      (clauses) => clauses.length > 0,
    );
    return joined([...replacing, words.paragraph(rest)]);
  }
  const own = sentencesOf(story).filter((clauses) => clauses.length > 0);
  const overall = own.length < MOST_SENTENCES ? overTheSets(story) : [];
  const leads = overall.length > 0 && !system.requirement && chosenTargets(report, system).length === 0;
  return words.paragraph(
    (leads ? [overall, ...own] : [...own, overall]).filter((clauses) => clauses.length > 0),
  );
}
