// Accuracy as LFW reports it: at its best, and over folds that did not choose their threshold.
import * as v from "valibot";
import { ruleOf, table } from "./common/tables.js";
import { byName, count, percent } from "../base/format.js";
import * as form from "./common/forms.js";
import { EerlabError } from "../base/problem.js";
import { at, pointOf, totalsOf } from "../base/report.js";
import { isFoldCount, MOST_FOLDS } from "../analysis/settings.js";
import type { Fold } from "../wasm/core.js";
import { defineSection, forEach, type Job } from "./section.js";

/** For each system. A column of folds goes before a number of them. */
async function splitIntoFolds({ scores: { trials }, facts, request, systems }: Job): Promise<Fold[][]> {
  const runs = facts.depths.some(({ hasFolds }) => hasFolds) ? undefined : request.folds;
  if (runs === undefined && !facts.depths.some(({ hasFolds }) => hasFolds)) return [];
  if (runs !== undefined) {
    const fewest = Math.min(...systems.map(({ genuine, impostor }) => genuine + impostor));
    if (!isFoldCount(runs)) throw new EerlabError({ code: "badFolds", args: [runs, MOST_FOLDS].map(String) });
    if (runs > fewest)
      throw new EerlabError({ code: "moreFoldsThanTrials", args: [runs, fewest].map(String) });
  }
  const all = await trials.pass("startFolds", [runs ?? 0], "folds");
  const alone = all.find((folds) => folds.length === 1);
  if (alone) throw new EerlabError({ code: "oneFold", args: [at(alone, 0).name] });
  return all;
}

const en = {
  title: "Accuracy",
  hint: "At its best, and over folds as LFW reports it",
  best: "Best accuracy at any one threshold",
  overFolds: (folds: string) => `Mean ± standard deviation over ${folds} folds`,
  standardError: "Standard error of that mean",
  note: "The trials are split into parts, called folds, and each fold is tested at the threshold that works best on the others. LFW asks for the mean and its standard error. The best accuracy is too hopeful, because the same trials chose its threshold.",
  each: (accuracies: string) => `The folds’ accuracies are ${accuracies}.`,
  oneClass:
    "Some folds hold only one class, so their accuracies say little. The rows may be sorted by label; give a column of folds instead.",
};

const zh: typeof en = {
  title: "准确率",
  hint: "最佳值，以及 LFW 式的多折结果",
  best: "单一阈值下的最高准确率",
  overFolds: (folds) => `${folds} 折的均值 ± 标准差`,
  standardError: "该均值的标准误",
  note: "把比对分成若干份（称为“折”），每一折都用在其余各折上最好的阈值来测试。LFW 要求报告均值及其标准误。最高准确率的阈值由同一批比对选出，因此偏乐观。",
  each: (accuracies) => `各折的准确率依次为 ${accuracies}。`,
  oneClass: "有些折只含一类比对，它们的准确率说明不了什么。文件可能按标签排过序；请改为指定一列作为折。",
};

export default defineSection({
  name: "accuracy",
  words: { en, zh },
  uses: ["folds"],

  async compute(job) {
    const { scores } = job;
    const all = await splitIntoFolds(job);
    return forEach(job.systems, async (index, system) => {
      const points = (all[index] ?? [])
        .sort((a, b) => byName(a.name, b.name))
        .map((fold) => ({ ...pointOf(fold), ...totalsOf(fold) }));
      const best = await scores.trials.ask("fewestErrors", index);
      return {
        bestAccuracy: {
          ...best,
          accuracy: await scores.calculate("accuracy", { ...best, ...totalsOf(system) }),
        },
        folds: points.length > 0 ? { ...(await scores.calculate("overFolds", points)), points } : undefined,
      };
    });
  },

  shared: { with: "paper" },
  wire: {
    schema: v.object({ best: form.point, folds: v.optional(v.pipe(v.array(form.counts), v.minLength(2))) }),
    write: ({ bestAccuracy, folds }) =>
      bestAccuracy && {
        best: pointOf(bestAccuracy),
        folds: folds?.points.map((point) => form.writeCounts(point, point)),
      },
    read({ best, folds }, system, core) {
      form.require(best.falseAccepts <= system.impostor && best.falseRejects <= system.genuine);
      const points = folds?.map((counts) => {
        const { genuine, impostor, atThreshold } = form.readCounts(counts, core);
        form.require(genuine + impostor > 0);
        return { ...pointOf(atThreshold), genuine, impostor };
      });
      return {
        bestAccuracy: { ...best, accuracy: core.accuracy({ ...best, ...totalsOf(system) }) },
        folds: points && { ...core.overFolds(points), points },
      };
    },
  },

  place: { within: "paper" },
  // Alone, the best accuracy would only make a plain result busier.
  blocks(system, { t, words }) {
    const { bestAccuracy, folds } = system;
    if (!bestAccuracy || !folds) return [];
    const rows = [
      [words.overFolds(count(folds.points.length)), `${percent(folds.mean)} ± ${percent(folds.std)}`, ""],
      [words.standardError, percent(folds.standardError), ""],
      [words.best, percent(bestAccuracy.accuracy), ruleOf(t, system, bestAccuracy)],
    ];
    const notes = [words.note, words.each(folds.accuracies.map((value) => percent(value)).join(", "))];
    return [
      table(t, words.title, [t.figure, t.value, t.threshold], rows, notes),
      ...(folds.points.some(({ genuine, impostor }) => genuine * impostor === 0) ? [words.oneClass] : []),
    ];
  },
});
