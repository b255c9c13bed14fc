// Paired differences between systems that scored the same trials.
import * as v from "valibot";
import { basisNotes, intervalName, isFew } from "./common/basis.js";
import { table } from "./common/tables.js";
import { between, plainPercent, points, signed } from "../base/format.js";
import * as form from "./common/forms.js";
import { at, type Interval, totalsOf } from "../base/report.js";
import type { Difference } from "../wasm/core.js";
import intervals from "./intervals.js";
import { defineSection } from "./section.js";

const en = {
  title: "Is one system really better?",
  hint: "The differences on the same trials, and how sure they are",
  table: (baseline: string) => `How each system differs from ${baseline}`,
  eer: "EER difference, points",
  auc: "AUC difference",
  tarTable: (baseline: string) => `How each system’s TAR differs from ${baseline}, in percentage points`,
  conclusion: "Its EER is",
  lower: "clearly lower",
  higher: "clearly higher",
  seemsLower: "seemingly lower",
  seemsHigher: "seemingly higher",
  unclear: "not clearly different",
  howToRead: "A difference whose range includes zero could be chance.",
  many: "Among many comparisons, about one in twenty looks clear by chance.",
  notPaired: (baseline: string) =>
    `The systems that are not listed were tested on other trials than ${baseline}, so they cannot be compared with it trial by trial. Compare their own intervals.`,
};

const zh: typeof en = {
  title: "某个系统真的更好吗？",
  hint: "同一批比对上的差异，以及差异是否可靠",
  table: (baseline) => `各系统与 ${baseline} 的差异`,
  eer: "EER 之差（百分点）",
  auc: "AUC 之差",
  tarTable: (baseline) => `各系统与 ${baseline} 的 TAR 之差（百分点）`,
  conclusion: "它的 EER",
  lower: "显著更低",
  higher: "显著更高",
  seemsLower: "似乎更低",
  seemsHigher: "似乎更高",
  unclear: "没有显著差异",
  howToRead: "若区间包含 0，差异就可能只是偶然。",
  many: "比较的次数很多时，大约每二十次就有一次偶然显得显著。",
  notPaired: (baseline) =>
    `未列出的系统与 ${baseline} 用的不是同一批比对，无法逐次配对比较。可以比较它们各自的区间。`,
};

const OPPOSITE = { lower: "higher", unclear: "unclear", higher: "lower" } as const;

function reversed({
  first,
  second,
  eer,
  eerInterval,
  eerVerdict,
  auc,
  aucInterval,
  atFar,
}: Difference): Difference {
  const negated = ([low, high]: Interval): Interval => [0 - high, 0 - low];
  return {
    first: second,
    second: first,
    eer: 0 - eer,
    eerInterval: negated(eerInterval),
    eerVerdict: OPPOSITE[eerVerdict],
    auc: 0 - auc,
    aucInterval: negated(aucInterval),
    atFar: atFar.map(({ far, tar, interval }) => ({ far, tar: 0 - tar, interval: negated(interval) })),
  };
}

/** Each other system less the baseline. */
export function against(baseline: number, differences: Difference[]): Difference[] {
  return differences.flatMap((entry) =>
    entry.first === baseline ? entry : entry.second === baseline ? reversed(entry) : [],
  );
}

const schema = v.array(
  v.object({
    first: form.count,
    second: form.count,
    eer: form.real,
    eerInterval: form.interval,
    auc: form.real,
    aucInterval: form.interval,
    atFar: v.optional(v.array(v.object({ far: form.rate, tar: form.real, interval: form.interval })), []),
  }),
);

export default defineSection({
  name: "comparison",
  words: { en, zh },
  place: "compare",
  askedBy: "intervals",
  needs: [intervals],
  compute: async ({ scores: { trials } }) => ({ differences: await trials.ask("differences") }),

  onlySystems: ({ differences }, kept) => ({
    differences: differences
      ?.map((entry) => ({ ...entry, first: kept.indexOf(entry.first), second: kept.indexOf(entry.second) }))
      .filter(({ first, second }) => first >= 0 && second >= 0),
  }),

  shared: { with: "intervals" },
  wireAcross: {
    schema,
    // Parsing drops each verdict, which a reader works out again.
    write: ({ differences }) => differences && v.parse(schema, differences),
    read(differences, { systems }, core) {
      form.require(differences.every(({ first, second }) => first < second && second < systems.length));
      return {
        differences: differences.map((entry) => ({
          ...entry,
          eerVerdict: core.eerVerdict(
            entry.eerInterval,
            totalsOf(at(systems, entry.first)),
            totalsOf(at(systems, entry.second)),
          ),
        })),
      };
    },
  },

  blocksAcross({ report: { systems, baseline, differences }, t, words }) {
    if (!differences) return [];
    const base = at(systems, baseline);
    const from = base.name;
    const paired = against(baseline, differences);
    const verdicts = isFew(base) ? { ...words, lower: words.seemsLower, higher: words.seemsHigher } : words;
    const rows = paired.map(({ second, eer, eerInterval, eerVerdict, auc, aucInterval }) => [
      at(systems, second).name,
      points(eer),
      between(eerInterval, points),
      verdicts[eerVerdict],
      signed(auc),
      between(aucInterval, signed),
    ]);
    const targets = [...new Set(paired.flatMap(({ atFar }) => atFar.map(({ far }) => far)))];
    const tarRows = paired.map(({ second, atFar }) => [
      at(systems, second).name,
      ...targets.flatMap((target) => {
        const found = atFar.find(({ far }) => far === target);
        return found ? [points(found.tar), between(found.interval, points)] : ["–", "–"];
      }),
    ]);
    const interval = intervalName(t, base);
    const head = [t.system, words.eer, interval, words.conclusion, words.auc, interval];
    const tarHead = [t.system, ...targets.flatMap((far) => [`FAR ≤ ${plainPercent(far)}`, interval])];
    const notes = [...basisNotes(t, base), ...(rows.length > 1 && !isFew(base) ? [words.many] : [])];
    return [
      ...(rows.length > 0
        ? [table(t, words.table(from), head, rows, [words.howToRead, ...notes], [0, 3])]
        : []),
      ...(targets.length > 0 ? [table(t, words.tarTable(from), tarHead, tarRows)] : []),
      ...(rows.length < systems.length - 1 ? [words.notPaired(from)] : []),
    ];
  },
});
