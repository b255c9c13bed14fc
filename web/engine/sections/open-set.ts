// Identification where some probes belong to nobody in the gallery. `ranks` computes it, in the same pass.
import * as v from "valibot";
import { errorRate, marked, table } from "./common/tables.js";
import { count, plainPercent, rule } from "../base/format.js";
import * as form from "./common/forms.js";
import type { OpenSetPoint } from "../wasm/core.js";
import { defineSection } from "./section.js";

const en = {
  title: "Open-set identification",
  hint: "TPIR at FPIR",
  target: "FPIR target",
  note: (mated: string, nonMated: string) =>
    `Here some probes belong to nobody in the gallery. Of the ${mated} probes whose person is in it, TPIR is the share that rank that person first and are accepted. Of the ${nonMated} whose person is not, FPIR is the share that are wrongly accepted.`,
};

const zh: typeof en = {
  title: "开集辨识",
  hint: "给定 FPIR 时的 TPIR",
  target: "FPIR 目标",
  note: (mated, nonMated) =>
    `这里有些测试样本不属于底库中的任何人。本人在底库中的测试样本有 ${mated} 个，其中本人排第一且被接受的比例是 TPIR。本人不在底库中的有 ${nonMated} 个，其中被误接受的比例是 FPIR。`,
};

const points = v.array(v.strictTuple([form.threshold, form.count, form.count]));

export default defineSection({
  name: "openSet",
  words: { en, zh },

  shared: { with: "ranks" },
  wire: {
    schema: v.object({
      mated: form.count,
      nonMated: form.count,
      targets: v.array(form.rate),
      best: points,
      curve: points,
    }),
    write({ openSet }) {
      if (!openSet) return undefined;
      const { mated, nonMated, atFpir, curve } = openSet;
      const written = (list: OpenSetPoint[]): v.InferOutput<typeof points> =>
        list.map(({ threshold, falsePositives, found }) => [threshold, falsePositives, mated - found]);
      const targets = atFpir.map(({ target }) => target);
      return { mated, nonMated, targets, best: written(atFpir), curve: written(curve) };
    },
    read({ best, curve, ...rest }, _system, core) {
      form.require(rest.mated > 0 && rest.nonMated > 0 && best.length >= rest.targets.length);
      const read = (list: typeof best) =>
        list.map(([threshold, falseAccepts, falseRejects]) => {
          form.require(falseAccepts <= rest.nonMated && falseRejects <= rest.mated);
          return { threshold, falseAccepts, falseRejects };
        });
      return { openSet: core.openSet({ ...rest, best: read(best), curve: read(curve) }) };
    },
  },

  place: { within: "ranks" },
  blocks({ openSet, higherIsGenuine }, { t, words }) {
    if (!openSet) return [];
    const { mated, nonMated } = openSet;
    // The first row stays, to say that not even the loosest target can be measured.
    const rows = openSet.atFpir
      .filter(({ measurable }, row) => measurable || row === 0)
      .map(({ target, measurable, rough, threshold, found, tpir, falsePositives }) => [
        plainPercent(target),
        ...(measurable
          ? [
              t.withCounts(marked(tpir, rough), t.countOf(count(found), count(mated))),
              errorRate(t, falsePositives, nonMated),
              rule(threshold, higherIsGenuine, t.rejectAll),
            ]
          : [t.notMeasurable, "–", "–"]),
      ]);
    const head = [words.target, "TPIR", "FPIR", t.threshold];
    return [table(t, words.title, head, rows, [words.note(count(mated), count(nonMated))])];
  },
});
