// Bootstrap intervals on the figures that no one threshold fixes.
import * as v from "valibot";
import { costName, intervalName, isFew, marked, peopleNote, table, tarOf } from "./common/tables.js";
import { count, decimal, plainPercent, range } from "../base/format.js";
import * as form from "./common/forms.js";
import type { SystemReport } from "../base/report.js";
import type { Intervals } from "../wasm/core.js";
import paper from "./paper.js";
import { defineSection, Stopped } from "./section.js";

const en = {
  title: "How sure is it?",
  hint: "Bootstrap intervals and a band on the DET",
  tick: "Intervals",
  table: "How sure it is",
  byPeople: (resamples: string, people: string) =>
    `Bootstrap: ${resamples} resamples of ${people} people, with a fixed seed.`,
  byTrials: (resamples: string) =>
    `Bootstrap: ${resamples} resamples of trials, with a fixed seed. No people could be told from the trials; if people recur in them, the true intervals are wider.`,
  noErrors:
    "No errors were seen at the EER, so each interval ends at a bound on those that could have gone unseen.",
};

const zh: typeof en = {
  title: "结果有多可靠？",
  hint: "自助法区间和 DET 上的区间带",
  tick: "区间",
  table: "结果有多可靠",
  byPeople: (resamples, people) => `自助法：对 ${people} 人重采样 ${resamples} 次，随机种子固定。`,
  byTrials: (resamples) =>
    `自助法：对比对重采样 ${resamples} 次，随机种子固定。数据中看不出比对属于哪些人；若同一人出现多次，真实区间会更宽。`,
  noErrors: "EER 处没有出现错误，因此各区间的端点取自可能漏看的错误的上界。",
};

function withIntervals(found: Intervals): Partial<SystemReport> {
  return { eerInterval: found.eer, intervals: found };
}

const schema = v.object({
  people: form.count,
  resamples: form.count,
  eer: form.interval,
  auc: form.interval,
  minDcf: v.array(form.interval),
  atFar: v.array(v.object({ target: form.rate, tar: form.interval })),
  det: v.array(v.object({ far: form.rate, frr: form.interval })),
});

export default defineSection({
  name: "intervals",
  words: { en, zh },
  place: "paper",
  askedBy: "intervals",
  uses: ["far", "extraFar", "dcf"],
  needs: [paper],

  async compute({ scores, request, onProgress }) {
    const found = await scores.resample(request, onProgress);
    if (!found) throw new Stopped();
    return { systems: found.map(withIntervals) };
  },

  wire: {
    schema,
    // Parsing drops `fewPeople`, and the groups' names that a link of format 1 holds here.
    write: (system) => system.intervals && v.parse(schema, system.intervals),
    read: (found) => withIntervals({ ...found, fewPeople: isFew(found.people) }),
  },

  blocks(system, { t, words }) {
    const found = system.intervals;
    if (!found) return [];
    const rows = [
      ["EER", marked(system.eer, system.eerPoint.rough), range(found.eer)],
      ["AUC", decimal(system.auc), range(found.auc, decimal)],
      ...(system.minDcf ?? []).flatMap((cost, index) => {
        const interval = found.minDcf[index];
        return interval ? [[costName(t, "minDCF", cost), decimal(cost.value), range(interval, decimal)]] : [];
      }),
      ...system.atFar.flatMap((entry) => {
        const interval = entry.measurable && found.atFar.find(({ target }) => target === entry.target);
        return interval ? [[t.tarAt(plainPercent(entry.target)), tarOf(t, entry), range(interval.tar)]] : [];
      }),
    ];
    const { people, resamples } = found;
    return [
      table(t, words.table, [t.figure, t.value, intervalName(t, people)], rows, [
        people > 0 ? words.byPeople(count(resamples), count(people)) : words.byTrials(count(resamples)),
        ...peopleNote(t, people),
        ...(system.eer === 0 ? [words.noErrors] : []),
      ]),
    ];
  },
});
