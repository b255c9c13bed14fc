// Bootstrap intervals on the figures that no one threshold fixes.
import * as v from "valibot";
import { FAR_SETTINGS } from "../analysis/settings.js";
import { basisNotes, intervalName, isFew, unitsName } from "./common/basis.js";
import { costName, marked, table, tarOf } from "./common/tables.js";
import { count, decimal, plainPercent, range } from "../base/format.js";
import * as form from "./common/forms.js";
import type { SystemReport } from "../base/report.js";
import type { Intervals } from "../wasm/core.js";
import paper from "./paper.js";
import people from "./people.js";
import { defineSection, Stopped } from "./section.js";

const en = {
  title: "How sure are these figures?",
  hint: "The range in which each true value is likely to lie",
  tick: "Intervals",
  table: "How sure the figures are",
  byPeople: (resamples: string, people: string) =>
    `The ranges come from a bootstrap: the ${people} were drawn again at random ${resamples} times, and each figure was computed on every draw.`,
  byTrials: (resamples: string) =>
    `The ranges come from a bootstrap: the trials were drawn again at random ${resamples} times, and each figure was computed on every draw.`,
  noErrors:
    "No errors were seen at the EER, so each range ends at the most that so many trials could have missed.",
};

const zh: typeof en = {
  title: "这些数字有多可靠？",
  hint: "各指标的真实值可能所在的范围",
  tick: "区间",
  table: "各指标的可靠程度",
  byPeople: (resamples, people) =>
    `上述范围用自助法（bootstrap）求得：对这 ${people}有放回地随机重抽 ${resamples} 次，每次重新计算各指标。`,
  byTrials: (resamples) =>
    `上述范围用自助法（bootstrap）求得：对全部比对有放回地随机重抽 ${resamples} 次，每次重新计算各指标。`,
  noErrors: "EER 处没有出现错误，因此区间的端点取这么多次比对仍可能漏掉的最大错误率。",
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
  uses: [...FAR_SETTINGS, "dcf"],
  needs: [people, paper],

  async compute({ scores, request, onProgress }) {
    const found = await scores.resample(request, onProgress);
    if (!found) throw new Stopped();
    return { systems: found.map(withIntervals) };
  },

  wire: {
    schema,
    // Parsing drops `fewPeople`, and the groups' names that a link of format 1 holds here.
    write: (system) => system.intervals && v.parse(schema, system.intervals),
    read: (found, system) => withIntervals({ ...found, fewPeople: isFew(system) }),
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
    const { people: drawn, resamples } = found;
    return [
      table(t, words.table, [t.figure, t.value, intervalName(t, system)], rows, [
        drawn > 0
          ? words.byPeople(count(resamples), unitsName(t, system, drawn))
          : words.byTrials(count(resamples)),
        ...basisNotes(t, system),
        ...(system.eer === 0 ? [words.noErrors] : []),
      ]),
    ];
  },
});
