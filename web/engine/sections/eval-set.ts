// A second set of trials, at the threshold fixed on the first.
import * as v from "valibot";
import { describeLeftOut } from "./common/facts.js";
import { basisNotes, intervalName, rateCells } from "./common/basis.js";
import { ruleOf, table } from "./common/tables.js";
import { percent } from "../base/format.js";
import * as form from "./common/forms.js";
import { at } from "../base/report.js";
import { toCoreSettings } from "../analysis/settings.js";
import people from "./people.js";
import { always, defineSection, forEach } from "./section.js";

const en = {
  title: "The eval set",
  hint: "Trials that did not choose the threshold",
  table: (rule: string) => `The threshold ${rule} on the eval set`,
  note: "The threshold was chosen on the development set, so the eval set shows what to expect in use. HTER is the mean of FAR and FRR.",
  set: "Set",
  first: "Development",
  second: "Eval",
  leftOut: (what: string) => `Eval set: ${what}.`,
  withMissing: (rate: string) =>
    `If the genuine attempts that have no score count as rejected, the eval set’s FRR is ${rate}.`,
  none: "The eval set has no scores of this system.",
};

const zh: typeof en = {
  title: "评估集",
  hint: "没有参与选阈值的比对",
  table: (rule) => `阈值 ${rule} 在评估集上的表现`,
  note: "阈值是在开发集上选定的，所以评估集的结果更接近实际使用。HTER 是 FAR 与 FRR 的平均值。",
  set: "数据集",
  first: "开发集",
  second: "评估集",
  leftOut: (what) => `评估集：${what}。`,
  withMissing: (rate) => `把没有分数的同人尝试计为拒绝后，评估集的 FRR 为 ${rate}。`,
  none: "评估集里没有这个系统的分数。",
};

export default defineSection({
  name: "eval",
  words: { en, zh },
  applies: ({ evalPartners }) => evalPartners !== undefined,
  eager: always,
  followsThreshold: ["eval"],
  needs: [people],

  async compute({ scores: { evalTrials: trials }, facts: { evalPartners = [] }, systems }) {
    if (!trials) return {};
    await trials.findPeople();
    const thresholds = Array.from(
      { length: await trials.ask("systemCount") },
      (_, partner) => systems[evalPartners.indexOf(partner)]?.atThreshold.threshold ?? null,
    );
    const overPeople = await trials.pass("startRatesOverPeople", [thresholds], "ratesOverPeople");
    return forEach(systems, async (index) => {
      const partner = evalPartners[index];
      if (partner === undefined) return undefined;
      const { genuine, impostor, missingGenuine, skipped, leftOut } = await trials.ask(
        "figures",
        partner,
        toCoreSettings({ mostPoints: 2 }),
      );
      const named = await trials.ask("people", partner);
      const atThreshold = await trials.ask("ratesAt", partner, at(thresholds, partner));
      return {
        eval: {
          genuine,
          impostor,
          missingGenuine,
          skipped,
          leftOut,
          people: named,
          recurrence: await trials.ask("recurrence", partner),
          atThreshold,
          overPeople: overPeople[partner] ?? undefined,
        },
      };
    });
  },

  // The conclusion rests on it: without it, a link could promise what the eval set has disproved.
  shared: "always",
  wire: {
    schema: v.object({
      counts: form.counts,
      leftOut: form.leftOut,
      people: form.count,
      recurrence: v.optional(form.recurrence),
      overPeople: v.optional(form.rateIntervals),
    }),
    write: ({ eval: set }) =>
      set && {
        counts: form.writeCounts(set, set.atThreshold, set.missingGenuine),
        leftOut: form.writeLeftOut(set.leftOut),
        people: set.people,
        recurrence: set.recurrence && form.writeRecurrence(set.recurrence),
        overPeople: set.overPeople,
      },
    read: ({ counts, leftOut, recurrence, ...rest }, _system, core) => ({
      eval: {
        ...form.readCounts(counts, core),
        ...form.readLeftOut(leftOut),
        ...rest,
        recurrence: recurrence && form.readRecurrence(recurrence),
      },
    }),
  },

  place: { within: "deploy" },
  blocks(system, { report, language, t, words }) {
    const set = system.eval;
    if (!set) return report.systems.some((other) => other.eval) ? [words.none] : [];
    const rows = (
      [
        [words.first, system],
        [words.second, set],
      ] as const
    ).map(([name, trials]) => {
      const { far, frr } = rateCells(t, trials, trials);
      return [name, ...far, ...frr, percent(trials.atThreshold.hter)];
    });
    const interval = intervalName(t, system, set);
    const { frrWithMissing } = set.atThreshold;
    const leftOut = [
      ...set.leftOut.map((entry) => words.leftOut(describeLeftOut(entry, language))),
      ...(frrWithMissing === null ? [] : [words.withMissing(percent(frrWithMissing))]),
    ];
    const notes = [words.note, ...basisNotes(t, system, set)];
    const head = [words.set, "FAR", interval, "FRR", interval, "HTER"];
    return [table(t, words.table(ruleOf(t, system, set.atThreshold)), head, rows, notes), ...leftOut];
  },
});
