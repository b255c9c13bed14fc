// The figures with the marked labels corrected, always beside the originals. They are never shared.
import { readMarks, withMarks } from "./common/wrong-labels.js";
import { count, decimal, percent } from "../base/format.js";
import type { Terms } from "../base/messages/terms.js";
import type { LabelledFigures, WithMarks } from "../wasm/core.js";
import { errorRate, ruleOf, type Table, table } from "./common/tables.js";
import { defineSection, forEach } from "./section.js";

const en = {
  title: "Figures with your marks",
  hint: "Beside the originals",
  table: (trials: string) =>
    `The figures if the ${trials === "1" ? "marked trial is" : `${trials} marked trials are`} relabelled`,
  original: "Original",
  corrected: "With marks",
  at: (rule: string) => `FAR and FRR are at the threshold ${rule}.`,
  none: "The file of marks marks no trial.",
  flatters:
    "Checking only the errors flatters a system, because a wrong label that agrees with the system is never found. Report the original figures, unless you have also checked the trials that it got right.",
  unmatched: (marks: string) =>
    `${marks === "1" ? "One mark matches" : `${marks} marks match`} no trial that this system scored, and so ${marks === "1" ? "changes" : "change"} nothing here.`,
};

const zh: typeof en = {
  title: "按标记更正后的指标",
  hint: "与原始指标并列",
  table: (trials) => `按标记更正标签后的指标（共更正 ${trials} 次比对）`,
  original: "原始",
  corrected: "更正后",
  at: (rule) => `FAR 和 FRR 均为阈值 ${rule} 处的值。`,
  none: "标记文件中没有任何标记。",
  flatters:
    "只检查出错的比对，会使系统显得比实际更好，因为恰好与系统判断一致的错误标签不会被发现。除非也检查了系统判对的比对，否则请报告原始指标。",
  unmatched: (marks) => `有 ${marks} 个标记在这个系统的比对中找不到，因此不影响这里的指标。`,
};

export function marksBlocks(found: WithMarks, rule: string, t: Terms, words: typeof en): (Table | string)[] {
  const row = (name: string, cell: (figures: LabelledFigures) => string) => [
    name,
    cell(found.original),
    cell(found.corrected),
  ];
  const rows = [
    row("EER", ({ eer }) => percent(eer)),
    row("AUC", ({ auc }) => decimal(auc)),
    row("FAR", ({ falseAccepts, impostor }) => errorRate(t, falseAccepts, impostor)),
    row("FRR", ({ falseRejects, genuine }) => errorRate(t, falseRejects, genuine)),
  ];
  const head = [t.figure, words.original, words.corrected];
  const unmatched = found.trials.filter((trial) => !trial).length;
  return [
    ...(found.relabelled > 0
      ? [table(t, words.table(count(found.relabelled)), head, rows, [words.flatters, words.at(rule)])]
      : []),
    ...(unmatched > 0 ? [words.unmatched(count(unmatched))] : []),
  ];
}

export default defineSection({
  name: "marks",
  words: { en, zh },
  askedBy: "marks",
  followsThreshold: ["withMarks"],

  async compute({ scores, request, systems }) {
    const marks = request.marks ? await readMarks(scores, request.marks) : [];
    return forEach(systems, async (system, { atThreshold: { threshold } }) => ({
      withMarks: await withMarks(scores, { system, threshold }, marks),
    }));
  },

  blocks(system, { t, words }) {
    if (!system.withMarks) return [];
    if (system.withMarks.trials.length === 0) return [words.none];
    return marksBlocks(system.withMarks, ruleOf(t, system, system.atThreshold), t, words);
  },
});
