// Whether each system keeps within the user's limits, on all its trials and in each group.
import { chosenThreshold, toCoreSettings } from "../analysis/settings.js";
import type { TrialSet } from "../analysis/trial-set.js";
import { type Check, type Requirement, type Verdict, VERDICTS, worstOf } from "../base/decisions.js";
import { byName } from "../base/format.js";
import { EerlabError } from "../base/problem.js";
import { at, type Threshold } from "../base/report.js";
import type { Limit } from "../wasm/core.js";
import { checkedConfidence, checkedLimits } from "./common/limits.js";
import { shortestOf } from "./digits.js";
import people from "./people.js";
import { requirementTable } from "./requirement-table.js";
import { requirementWire, verdictOf } from "./requirement-wire.js";
import { en, zh } from "./requirement-words.js";
import { defineSection, forEach, type Job } from "./section.js";

/** For each system, the threshold to deploy. Where the trials are too few for one, it just meets the FAR on them. */
export async function thresholdsFor(trials: TrialSet, far: number, confidence: number): Promise<Threshold[]> {
  await trials.findPeople();
  const advice = await trials.pass("startDeployFor", [far, confidence], "deploy");
  const plainly = async (index: number) =>
    at((await trials.ask("figures", index, toCoreSettings({ far: [far], mostPoints: 2 }))).atFar, 0)
      .threshold;
  return Promise.all(advice.map(async (own, index) => at(own, 0).threshold ?? plainly(index)));
}

type Place = Pick<Requirement, "threshold" | "thresholdFrom">;

async function placesOf({ scores, request, systems }: Job, confidence: number): Promise<Place[]> {
  const far = request.require?.far;
  const isOwn = systems.map(
    (system, index) => request.requireAtThreshold ?? chosenThreshold(request, index, system) !== undefined,
  );
  const advised =
    far && isOwn.includes(false) ? await thresholdsFor(scores.trials, far, confidence) : undefined;
  return systems.map(({ atThreshold: { threshold } }, index) => {
    if (isOwn[index]) return { threshold, thresholdFrom: "user" };
    return advised
      ? { threshold: at(advised, index), thresholdFrom: "advice" }
      : { threshold, thresholdFrom: "eer" };
  });
}

async function checksOn(trials: TrialSet, thresholds: Threshold[], limits: Limit[], confidence: number) {
  const depths = await Promise.all(thresholds.map((_, index) => trials.ask("depth", index)));
  if (depths.some(({ hasGroups }) => hasGroups)) await trials.keepTrials();
  await trials.findPeople();
  const found = await trials.pass("startRequirement", [thresholds, limits, confidence], "requirement");
  return found.map((checks) =>
    checks.sort((a, b) =>
      a.group === null || b.group === null
        ? Number(b.group === null) - Number(a.group === null)
        : byName(a.group, b.group),
    ),
  );
}

/** The groups that have a check among `wanted` and lack it among `made`. */
function uncheckedGroups(wanted: Check[], made: Check[]): string[] {
  const nameOf = ({ figure, group }: Check) => JSON.stringify([figure, group?.toLowerCase()]);
  const done = new Set(made.map(nameOf));
  return [...new Set(wanted.flatMap((check) => (done.has(nameOf(check)) ? [] : (check.group ?? []))))];
}

function groupsByVerdict(checks: Check[], unchecked: string[]): Requirement["groups"] {
  const worst = new Map<string, Verdict>(unchecked.map((group) => [group, "unproven"]));
  for (const { group, verdict } of checks)
    if (group !== null) worst.set(group, worstOf([verdict, worst.get(group) ?? verdict]));
  if (worst.size === 0) return undefined;
  const [met = 0, unproven = 0, missed = 0] = VERDICTS.map(
    (verdict) => [...worst.values()].filter((own) => own === verdict).length,
  );
  return { met, unproven, missed };
}

async function ratesOn(trials: TrialSet, index: number, threshold: Threshold) {
  const { far, frr, frrWithMissing } = await trials.ask("ratesAt", index, threshold);
  return { rates: { far: far ?? 0, frr: frrWithMissing ?? frr ?? 0 }, hasUnscored: frrWithMissing !== null };
}

export default defineSection({
  name: "requirement",
  words: { en, zh },
  place: "threshold",
  askedBy: "require",
  uses: ["require", "confidence", "requireAtThreshold", "thresholds", "thresholdsByName"],
  followsThreshold: ["requirement"],
  needs: [people],

  async compute(job) {
    const { scores, facts, request, systems } = job;
    if (!request.require) return {};
    const [limits, confidence] = [checkedLimits(request.require), checkedConfidence(request.confidence)];
    const places = await placesOf(job, confidence);

    const trials = (facts.evalPartners && scores.evalTrials) ?? scores.trials;
    const partners = facts.evalPartners ?? systems.map((_, index) => index);
    const thresholds = Array.from(
      { length: await trials.ask("systemCount") },
      (_, partner) => places[partners.indexOf(partner)]?.threshold ?? null,
    );
    const checked = await checksOn(trials, thresholds, limits, confidence);
    const hasGroups = facts.depths.some((depth) => depth.hasGroups);
    const onFirstSet =
      facts.evalPartners && hasGroups
        ? await checksOn(
            scores.trials,
            places.map(({ threshold }) => threshold),
            limits,
            confidence,
          )
        : [];

    return forEach(systems, async (index, system) => {
      const [place, partner] = [at(places, index), partners[index]];
      const checks = partner === undefined ? [] : at(checked, partner);
      if (
        partner !== undefined &&
        at(facts.depths, index).hasGroups &&
        !(await trials.ask("depth", partner)).hasGroups
      )
        throw new EerlabError({ code: "evalWithoutGroups" });
      const names = partner === undefined ? [] : uncheckedGroups(onFirstSet[index] ?? [], checks);
      const found = {
        ...place,
        shortThreshold:
          place.thresholdFrom === "advice"
            ? await shortestOf(job, index, system, place.threshold)
            : undefined,
        confidence,
        onEval: facts.evalPartners !== undefined,
        checks,
        groups: groupsByVerdict(checks, names),
        unchecked: names.length > 0 ? { groups: names.length, names } : undefined,
        ...(partner === undefined ? { hasUnscored: false } : await ratesOn(trials, partner, place.threshold)),
      };
      return { requirement: { verdict: verdictOf(found), ...found } };
    });
  },

  shared: "always",
  wire: requirementWire,
  blocksAcross: requirementTable,
});
