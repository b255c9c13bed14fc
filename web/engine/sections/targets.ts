// The best point of this sample for each FAR target. The main figures hold them.
import * as v from "valibot";
import { percent } from "../base/format.js";
import type { Report, SystemReport } from "../base/report.js";
import { rate } from "./common/forms.js";
import { bothRates, ruleOf, table, targetName, tarOf } from "./common/tables.js";
import { defineSection } from "./section.js";

const en = {
  title: "How well does it do at each FAR?",
  hint: "The thresholds that just meet each target here",
  table: "Thresholds that just meet each FAR target here",
  interpolated: "TAR, interpolated",
  noMargin:
    "TAR is the share of genuine trials that are accepted, and the interpolated TAR is read from the ROC at exactly the target. These thresholds have no margin: quote them in a paper, but expect new data to miss the target about half the time.",
};

const zh: typeof en = {
  title: "这份数据在各 FAR 下表现如何？",
  hint: "在本数据上刚好达标的阈值",
  table: "在本数据上刚好达到各 FAR 目标的阈值",
  interpolated: "插值 TAR",
  noMargin:
    "TAR 是同人比对中被接受的比例，插值 TAR 是 ROC 曲线在目标 FAR 处的值。这些阈值没有余量，适合写进论文；换一批数据，约有一半的概率不达标。",
};

/** The FAR targets that the user set. In an older link, they are those that are no default power of ten. */
export function chosenTargets({ chosenFar }: Report, { atFar }: SystemReport): number[] {
  return (
    chosenFar ?? atFar.map(({ target }) => target).filter((far) => !far.toExponential().startsWith("1e"))
  );
}

/** A target that nobody chose and the data cannot measure is not worth a row. */
export function listedTargets(report: Report, system: SystemReport): SystemReport["atFar"] {
  const chosen = chosenTargets(report, system);
  return system.atFar.filter(({ target, measurable }) => measurable || chosen.includes(target));
}

export default defineSection({
  name: "targets",
  words: { en, zh },
  place: "threshold",

  shared: "always",
  wireAcross: {
    schema: v.array(rate),
    write: (report) => report.chosenFar,
    read: (chosenFar) => ({ chosenFar }),
  },

  blocks(system, { report, t, words }) {
    const rows = listedTargets(report, system).map((entry) => [
      targetName(t, entry.target),
      tarOf(t, entry),
      ...(entry.measurable
        ? [percent(entry.tarInterpolated), ruleOf(t, system, entry), ...bothRates(t, entry, system)]
        : ["–", "–", "–", "–"]),
    ]);
    if (rows.length === 0) return [];
    return [
      table(t, words.table, [t.farTarget, "TAR", words.interpolated, t.threshold, "FAR", "FRR"], rows, [
        words.noMargin,
      ]),
    ];
  },
});
