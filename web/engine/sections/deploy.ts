// The one threshold that eerlab advises for each FAR target, and how far the data backs it.
import * as v from "valibot";
import { FAR_SETTINGS, toCoreSettings } from "../analysis/settings.js";
import { pointsAsStrictAs } from "../analysis/shared-result.js";
import { count, percent } from "../base/format.js";
import type { Terms } from "../base/messages/terms.js";
import { at, type Report, type SystemReport, totalsOf } from "../base/report.js";
import type { Core } from "../core/core.js";
import type { Deployment, FarTarget } from "../wasm/core.js";
import { isFewInNumber, unitsName } from "./common/basis.js";
import * as form from "./common/forms.js";
import { bothRates, ruleOf, table, targetName } from "./common/tables.js";
import people from "./people.js";
import { always, defineSection, forEach } from "./section.js";
import { listedTargets } from "./targets.js";

const en = {
  title: "Which threshold should I use?",
  hint: "For each FAR target, and how sure you can be",
  table: "The threshold to use for each FAR target",
  verdict: "Does it meet the target?",
  withMargin: "With a margin",
  justMeets: "Just meets it here",
  both: (kind: string, claim: string) => `${kind}; ${claim}`,
  people: "95% confidence",
  trials: "95% confidence, if the trials are independent",
  likeThese: (needed: string) => `to be sure, test at least ${needed}`,
  fewPeople: (units: string) => `only ${units}, so no promise`,
  lopsided: "no promise, since one person is in so many trials",
  needsTrials: (needed: string) => `to leave a margin, test at least ${needed} impostor trials`,
  sample: "new data may miss it",
  older: "no promise",
  refuted: (far: string) => `No: the eval set has a FAR of ${far}`,
  unmeasurable: (needed: string) => `Too few trials to tell: test at least ${needed} impostor trials`,
  neverMeasurable: "No amount of data can show it",
  rejectsAll: "Only by rejecting everyone",
  outOfOrder:
    "A threshold that only just meets its target can be more lenient than the one above it, which has a margin.",
  olderNote:
    "An earlier eerlab made this result, and did not check how often each person recurs in the trials. Open the score files again to learn how sure these thresholds are.",
};

const zh: typeof en = {
  title: "该用哪个阈值？",
  hint: "各 FAR 目标对应的阈值，以及有多大把握",
  table: "各 FAR 目标的推荐阈值",
  verdict: "能否达标",
  withMargin: "留有余量",
  justMeets: "在本数据上刚好达标",
  both: (kind, claim) => `${kind}；${claim}`,
  people: "置信度 95%",
  trials: "若各次比对相互独立，置信度为 95%",
  likeThese: (needed) => `要有把握，至少需要测试 ${needed}`,
  fewPeople: (units) => `只测了 ${units}，不能保证`,
  lopsided: "同一个人参与的比对太多，不能保证",
  needsTrials: (needed) => `要留出余量，至少需要 ${needed} 次冒充比对`,
  sample: "换一批数据可能不达标",
  older: "不能保证",
  refuted: (far) => `不达标：评估集上的 FAR 为 ${far}`,
  unmeasurable: (needed) => `比对太少，无法判断：至少需要 ${needed} 次冒充比对`,
  neverMeasurable: "再多的数据也无法证明",
  rejectsAll: "只有全部拒绝才能达标",
  outOfOrder: "刚好达标的阈值没有余量，所以可能比上一行留有余量的阈值还宽松。",
  olderNote:
    "这份结果由较早版本的 eerlab 生成，当时没有检查每个人在比对中出现了多少次。重新打开分数文件，即可知道这些阈值有多大把握。",
};

export type Advice = FarTarget & { deploy: Deployment };

export const hasAdvice = (entry: SystemReport["atFar"][number]): entry is Advice =>
  entry.deploy !== undefined;

/** What may be said of an advised threshold. The table and the conclusion each have words for every one. */
export type Claim =
  "people" | "trials" | "likeThese" | "fewPeople" | "lopsided" | "needsTrials" | "sample" | "older";

export function claimOf(system: SystemReport, { deploy: { verdict }, impostorsNeeded }: Advice): Claim {
  if (verdict === "fewPeople") return isFewInNumber(system) ? verdict : "lopsided";
  if (verdict === "likeThese") return verdict;
  // An older link cannot show that its verdict would be today's.
  if (verdict === "people" || verdict === "trials") return system.recurrence ? verdict : "older";
  if (verdict === "resampled") return "older";
  return (impostorsNeeded ?? 0) > system.impostor ? "needsTrials" : "sample";
}

/** The eval set's FAR at the advised threshold, if it misses the target. */
export function refutingFar({ crossChecks }: SystemReport, { target, deploy }: Advice): number | undefined {
  const far = crossChecks?.find(({ threshold }) => threshold === deploy.threshold)?.eval?.far ?? 0;
  return far > target ? far : undefined;
}

function verdictIn(t: Terms, words: typeof en, system: SystemReport, advice: Advice): string {
  const { deploy, impostorsNeeded, peopleNeeded } = advice;
  if (deploy.verdict === "unmeasurable")
    return impostorsNeeded === null ? words.neverMeasurable : words.unmeasurable(count(impostorsNeeded));
  if (deploy.threshold === null) return words.rejectsAll;
  const refuted = refutingFar(system, advice);
  if (refuted !== undefined) return words.refuted(percent(refuted));
  const claims = {
    ...words,
    likeThese: words.likeThese(unitsName(t, system, peopleNeeded ?? 0)),
    fewPeople: words.fewPeople(unitsName(t, system)),
    needsTrials: words.needsTrials(count(impostorsNeeded ?? 0)),
  };
  return words.both(deploy.hasMargin ? words.withMargin : words.justMeets, claims[claimOf(system, advice)]);
}

const paired = ({ atFar }: SystemReport, advice: Deployment[]): Advice[] =>
  atFar.map((entry, target) => ({ ...entry, deploy: at(advice, target) }));

/** A link's advice keeps the verdicts that it was made with. `claimOf` says what they may claim today. */
export function withSharedAdvice(core: Core, system: SystemReport, advice: Deployment[]): SystemReport {
  const atFar = paired(system, advice);
  return { ...system, atFar, suggestedFar: core.suggestedTarget(atFar, totalsOf(system)) ?? undefined };
}

export const adviceOf = ({ atFar }: SystemReport) => atFar.flatMap((entry) => entry.deploy ?? []);

/** The rows of its table. */
export const listedAdvice = (report: Report, system: SystemReport) =>
  listedTargets(report, system).filter(hasAdvice);

const verdictName = v.picklist([
  "unmeasurable",
  "fewPeople",
  "likeThese",
  "people",
  "trials",
  "sample",
  "resampled",
]);

export default defineSection({
  name: "deploy",
  words: { en, zh },
  place: "threshold",
  eager: always,
  uses: FAR_SETTINGS,
  needs: [people],

  async compute({ scores, request, systems }) {
    const found = await scores.trials.pass("startDeploy", [toCoreSettings(request)], "deploy");
    return forEach(systems, async (index, system) => {
      const atFar = paired(system, at(found, index));
      const suggested = await scores.calculate("suggestedTarget", atFar, totalsOf(system));
      return { atFar, suggestedFar: suggested ?? undefined };
    });
  },

  shared: "always",
  wire: {
    schema: v.object({ verdicts: v.array(verdictName), points: v.array(form.count) }),
    write(system) {
      const advice = adviceOf(system);
      if (advice.length === 0) return undefined;
      return {
        verdicts: advice.map((point) => point.verdict),
        points: advice.map(({ threshold }) => pointsAsStrictAs(system, threshold) - 1),
      };
    },
    read: ({ verdicts, points }, system, core) =>
      withSharedAdvice(
        core,
        system,
        points.map((index, target) =>
          core.advised(at(system.curve, index), at(verdicts, target), at(system.atFar, target)),
        ),
      ),
  },

  blocks(system, { report, t, words }) {
    const listed = listedAdvice(report, system);
    if (listed.length === 0) return [];
    const rows = listed.map((advice) => {
      const { target, deploy } = advice;
      const figures =
        deploy.threshold === null
          ? ["–", "–", "–"]
          : [ruleOf(t, system, deploy), ...bothRates(t, deploy, system)];
      return [targetName(t, target), ...figures, verdictIn(t, words, system, advice)];
    });
    const isOutOfOrder = listed.some(({ target, deploy }, row) => {
      const above = listed[row - 1];
      return above && above.target > target && above.deploy.falseRejects > deploy.falseRejects;
    });
    const notes = [
      ...(isOutOfOrder ? [words.outOfOrder] : []),
      ...(listed.some((advice) => claimOf(system, advice) === "older") ? [words.olderNote] : []),
    ];
    return [
      table(t, words.table, [t.farTarget, t.threshold, "FAR", "FRR", words.verdict], rows, notes, [0, 4]),
    ];
  },
});
