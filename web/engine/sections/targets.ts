// The best point of this sample for each FAR target. The main figures hold them.
import { bothRates, ruleOf, table, targetName, tarOf } from "./common/tables.js";
import { percent } from "../base/format.js";
import { defineSection } from "./section.js";

const en = {
  title: "Operating points",
  hint: "What this sample reaches at each FAR target",
  table: "TAR at each FAR target",
  interpolated: "TAR, interpolated",
  noMargin: "These thresholds have no margin, so they are for reporting and not for deploying.",
};

const zh: typeof en = {
  title: "工作点",
  hint: "这份数据在各 FAR 目标下达到的水平",
  table: "各 FAR 目标下的 TAR",
  interpolated: "插值 TAR",
  noMargin: "这些阈值没有留余量，只适合用来报告结果，不宜用于部署。",
};

export default defineSection({
  name: "targets",
  words: { en, zh },
  place: "threshold",
  blocks(system, { t, words }) {
    const rows = system.atFar.map((entry) => [
      targetName(t, entry.target),
      tarOf(t, entry),
      ...(entry.measurable
        ? [percent(entry.tarInterpolated), ruleOf(t, system, entry), ...bothRates(t, entry, system)]
        : ["–", "–", "–", "–"]),
    ]);
    return [
      table(t, words.table, [t.farTarget, "TAR", words.interpolated, t.threshold, "FAR", "FRR"], rows, [
        words.noMargin,
      ]),
    ];
  },
});
