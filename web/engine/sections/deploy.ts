// The one threshold that eerlab advises for each FAR target, and how far the data backs it.
import * as v from "valibot";
import { bothRates, peopleNote, ruleOf, table, targetName } from "./common/tables.js";
import { count } from "../base/format.js";
import * as form from "./common/forms.js";
import { at, type SystemReport } from "../base/report.js";
import { toCoreSettings } from "../analysis/settings.js";
import { pointsAsStrictAs } from "../analysis/shared-result.js";
import type { Deployment, FarTarget } from "../wasm/core.js";
import people from "./people.js";
import { always, defineSection } from "./section.js";

const en = {
  title: "Which threshold do I deploy?",
  hint: "With a verdict, and a check on an eval set",
  table: "Threshold to deploy",
  verdict: "Verdict",
  people: "Shown with 95% confidence, over people",
  peopleLikeThese: "Holds for people like these; one rare, far worse person would break it",
  trials: "Shown with 95% confidence, if the trials are independent",
  fewPeople: "Cautious, but too few people to promise it",
  fewPeopleNoMargin: "Met only on this sample, of too few people",
  resampled:
    "Has a margin from resampling people, which can fall short if a few are much worse than the rest",
  sample: "Met only on this sample",
  needsMore: (needed: string) =>
    `Met only on this sample; showing it takes at least ${needed} impostor trials`,
  unmeasurable: (needed: string) => `Not measurable; showing it takes at least ${needed} impostor trials`,
  neverMeasurable: "No amount of data can show it",
  rejectsAll: "Only rejecting everyone meets it",
  oneSided:
    "Confidence here is one-sided, so the two-sided interval on FAR may reach a little past the target.",
  outOfOrder: "A threshold with no margin can be more lenient than one with a margin for a looser target.",
  peopleUnknown:
    "This result is from an earlier eerlab, which did not record whether people recur in the trials. If they do, these thresholds may be too lenient.",
};

const zh: typeof en = {
  title: "部署时用哪个阈值？",
  hint: "给出结论，并可在评估集上检验",
  table: "部署用的阈值",
  verdict: "结论",
  people: "按人估计，有 95% 的把握达标",
  peopleLikeThese: "对与这些人相似的人群成立；只要有一个罕见的、差得多的人，就可能不达标",
  trials: "若各次比对相互独立，有 95% 的把握达标",
  fewPeople: "已留余量，但人数太少，不能保证达标",
  fewPeopleNoMargin: "仅在本样本上达标，且人数太少",
  resampled: "余量由按人重采样得出；若少数人远差于其他人，余量可能不够",
  sample: "仅在本样本上达标",
  needsMore: (needed) => `仅在本样本上达标；要有把握，至少需要 ${needed} 次冒充比对`,
  unmeasurable: (needed) => `无法测量；要有把握，至少需要 ${needed} 次冒充比对`,
  neverMeasurable: "再多的数据也无法证明",
  rejectsAll: "只有全部拒绝才能达标",
  oneSided: "这里的置信度按单侧计算，因此 FAR 的双侧区间可能略微超出目标。",
  outOfOrder: "没有余量的阈值，可能比目标更宽松但留了余量的阈值还要宽松。",
  peopleUnknown:
    "这份结果来自较早版本的 eerlab，没有记录同一个人是否出现在多次比对中。若是，这些阈值可能过于宽松。",
};

/** One more person who is always accepted would alone exceed so small a target. */
export function isUnderOnePerson(target: number, { people: named }: SystemReport): boolean {
  return target * (named ?? 0) < 1;
}

function verdictIn(
  words: typeof en,
  entry: FarTarget,
  { verdict, threshold, hasMargin }: Deployment,
  system: SystemReport,
): string {
  const needed = entry.impostorsNeeded;
  if (verdict === "unmeasurable")
    return needed === null ? words.neverMeasurable : words.unmeasurable(count(needed));
  if (threshold === null) return words.rejectsAll;
  if (verdict === "sample" && needed !== null && needed > system.impostor)
    return words.needsMore(count(needed));
  if (verdict === "people" && isUnderOnePerson(entry.target, system)) return words.peopleLikeThese;
  return verdict === "fewPeople" && !hasMargin ? words.fewPeopleNoMargin : words[verdict];
}

function withAdvice(system: SystemReport, advice: Deployment[]): Partial<SystemReport> {
  return { atFar: system.atFar.map((entry, target) => ({ ...entry, deploy: at(advice, target) })) };
}

export const adviceOf = ({ atFar }: SystemReport) => atFar.flatMap((entry) => entry.deploy ?? []);
const verdictName = v.picklist(["unmeasurable", "fewPeople", "people", "trials", "sample", "resampled"]);

export default defineSection({
  name: "deploy",
  words: { en, zh },
  place: "threshold",
  eager: always,
  uses: ["far", "extraFar"],
  needs: [people],

  async compute({ scores: { trials }, request, systems }) {
    const found = await trials.pass("startDeploy", [toCoreSettings(request)], "deploy");
    return {
      systems: found.map((advice, index) => withAdvice(at(systems, index), advice)),
    };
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
      withAdvice(
        system,
        points.map((index, target) =>
          core.advised(at(system.curve, index), at(verdicts, target), at(system.atFar, target)),
        ),
      ),
  },

  blocks(system, { t, words }) {
    const advice = adviceOf(system);
    if (advice.length === 0) return [];
    const rows = advice.map((point, target) => {
      const entry = at(system.atFar, target);
      const figures =
        point.threshold === null
          ? ["–", "–", "–"]
          : [ruleOf(t, system, point), ...bothRates(t, point, system)];
      return [targetName(t, entry.target), ...figures, verdictIn(words, entry, point, system)];
    });
    const isOutOfOrder = advice.some(({ falseRejects }, row) => {
      const [above, own] = [system.atFar[row - 1], at(system.atFar, row)];
      return above?.deploy && above.target > own.target && above.deploy.falseRejects > falseRejects;
    });
    const notes = [
      ...(isOutOfOrder ? [words.outOfOrder] : []),
      ...(system.people === null ? [words.peopleUnknown] : peopleNote(t, system.people)),
      ...(advice.some(({ verdict }) => verdict === "people" || verdict === "trials") ? [words.oneSided] : []),
    ];
    return [
      table(t, words.table, [t.farTarget, t.threshold, "FAR", "FRR", words.verdict], rows, notes, [0, 4]),
    ];
  },
});
