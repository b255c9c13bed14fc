// FAR and FRR at the chosen threshold, with their intervals.
import { intervalName, rateCells, rateNotes, ruleOf, table } from "./common/tables.js";
import { count, percent, range, score } from "../base/format.js";
import * as form from "./common/forms.js";
import people from "./people.js";
import { defineSection } from "./section.js";

const en = {
  title: "Error rates",
  hint: "At the chosen threshold",
  withMissing: (trials: string) => `FRR with ${trials} unscored genuine attempts counted as rejected`,
  notShared: "The shared result has no intervals over people at this threshold.",
};

const zh: typeof en = {
  title: "错误率",
  hint: "在所选阈值下",
  withMissing: (trials) => `把 ${trials} 次没有分数的同人尝试计为拒绝后的 FRR`,
  notShared: "分享的结果里没有这个阈值下按人估计的区间。",
};

export default defineSection({
  name: "errors",
  words: { en, zh },
  followsThreshold: ["overPeople"],
  needs: [people],

  async compute({ scores: { trials }, systems }) {
    const thresholds = systems.map(({ atThreshold }) => atThreshold.threshold);
    const found = await trials.pass("startRatesOverPeople", [thresholds], "ratesOverPeople");
    return { systems: found.map((overPeople) => (overPeople ? { overPeople } : undefined)) };
  },

  shared: "always",
  wire: {
    schema: form.rateIntervals,
    write: (system) => system.overPeople,
    read: (overPeople) => ({ overPeople }),
  },

  place: { within: "deploy" },
  followsReader: true,
  blocks(system, { t, words }) {
    const { between, atThreshold: rates } = system;
    if (system.people === undefined) return [];
    if (between) {
      const { threshold, strict, lenient } = between;
      const [far, frr] = [
        range([strict.far ?? 0, lenient.far ?? 0]),
        range([lenient.frr ?? 0, strict.frr ?? 0]),
      ];
      return [t.between(score(threshold), far, frr)];
    }
    const overPeople = system.asShared ? undefined : system.overPeople;
    const { far, frr } = rateCells(t, { ...system, overPeople }, system.people);
    const rows = [
      ["FAR", ...far],
      ["FRR", ...frr],
    ];
    if (rates.frrWithMissing !== null)
      rows.push([words.withMissing(count(system.missingGenuine)), percent(rates.frrWithMissing), "–"]);
    const notes = system.people && !overPeople ? [words.notShared] : rateNotes(t, system.people);
    return [
      table(
        t,
        t.atThreshold(ruleOf(t, system, rates)),
        [t.figure, t.value, intervalName(t, system.people)],
        rows,
        notes,
      ),
    ];
  },
});
