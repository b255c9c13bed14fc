// FAR and FRR at the chosen threshold, with their intervals.
import { basisNotes, intervalName, rateCells, unitsOf } from "./common/basis.js";
import { ruleOf, table } from "./common/tables.js";
import { count, percent, range, score } from "../base/format.js";
import * as form from "./common/forms.js";
import people from "./people.js";
import { defineSection } from "./section.js";

const en = {
  title: "Error rates",
  hint: "At the chosen threshold",
  table: (rule: string) => `FAR and FRR at the threshold ${rule}`,
  withMissing: (trials: string) => `FRR if the ${trials} genuine attempts with no score count as rejected`,
  notShared: "This shared result has the ranges only at the sender’s threshold.",
};

const zh: typeof en = {
  title: "错误率",
  hint: "在所选阈值下",
  table: (rule) => `阈值 ${rule} 处的 FAR 和 FRR`,
  withMissing: (trials) => `把 ${trials} 次没有分数的同人尝试计为拒绝后的 FRR`,
  notShared: "这份分享的结果只有分享者所选阈值下的区间。",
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
    const { far, frr } = rateCells(t, { ...system, overPeople }, system);
    const rows = [
      ["FAR", ...far],
      ["FRR", ...frr],
    ];
    if (rates.frrWithMissing !== null)
      rows.push([words.withMissing(count(system.missingGenuine)), percent(rates.frrWithMissing), "–"]);
    const notes = unitsOf(system) > 0 && !overPeople ? [words.notShared] : basisNotes(t, system);
    return [
      table(
        t,
        words.table(ruleOf(t, system, rates)),
        [t.figure, t.value, intervalName(t, system)],
        rows,
        notes,
      ),
    ];
  },
});
