// Samples and pairs of people whose errors look like wrong labels. They are never shared.
import { suspectsOf } from "./common/wrong-labels.js";
import { count } from "../base/format.js";
import type { Terms } from "../base/messages/terms.js";
import type { Suspects } from "../wasm/core.js";
import { ruleOf, type Table } from "./common/tables.js";
import { defineSection, forEach } from "./section.js";

const en = {
  title: "Which labels may be wrong?",
  hint: "Samples in many errors, and people who score as one",
  samples: (rule: string) => `Samples in many errors at the threshold ${rule}`,
  pairs: (rule: string) => `Pairs of people who score as one at the threshold ${rule}`,
  sample: "Sample",
  person: "Labelled as",
  takenFor: "Accepted as",
  people: "People",
  pair: (first: string, second: string) => `${first} and ${second}`,
  falseRejects: "False rejects",
  falseAccepts: "False accepts",
  aboutSamples:
    "A sample that is rejected as its own person and accepted as another may be filed under the wrong name. It may also be just a poor sample, so check it.",
  aboutPairs:
    "Most trials between these two are accepted. They may be one person with two names, or look-alikes.",
  more: (listed: string, found: string) => `These are the first ${listed} of ${found}.`,
  noSamples: (rule: string) =>
    `At the threshold ${rule}, no sample is in more errors than chance would explain.`,
  noPairs: (rule: string) => `At the threshold ${rule}, no two people score as one.`,
  noNames: "These trials have no names, so nothing shows which samples or people their errors share.",
};

const zh: typeof en = {
  title: "哪些标签可能有误？",
  hint: "反复出错的样本，以及疑为同一人的人员对",
  samples: (rule) => `阈值 ${rule} 处反复出错的样本`,
  pairs: (rule) => `阈值 ${rule} 处疑为同一人的人员对`,
  sample: "样本",
  person: "标注为",
  takenFor: "被认作",
  people: "人员",
  pair: (first, second) => `${first} 与 ${second}`,
  falseRejects: "误拒绝",
  falseAccepts: "误接受",
  aboutSamples:
    "如果一个样本与本人比对被拒绝，与另一人比对却被接受，其身份可能标注有误；也可能只是质量差，因此需要核实。",
  aboutPairs: "这两人之间的比对大多被接受。他们可能是同一个人用了两个名字，也可能只是长得像或声音像。",
  more: (listed, found) => `共找到 ${found} 项，这里列出前 ${listed} 项。`,
  noSamples: (rule) => `阈值 ${rule} 处，没有哪个样本的错误多到无法用偶然因素解释。`,
  noPairs: (rule) => `阈值 ${rule} 处，没有疑为同一人的人员对。`,
  noNames: "这些比对没有名称，因此无法判断错误集中在哪些样本或哪些人身上。",
};

/** Each is a table with a row for each suspect, or else the sentence that there are none. */
export function suspectBlocks(
  { samples, pairs, samplesFound, pairsFound }: Suspects,
  rule: string,
  t: Terms,
  words: typeof en,
): [samples: Table | string, pairs: Table | string] {
  const share = (errors: number, trials: number) =>
    trials > 0 ? t.countOf(count(errors), count(trials)) : "–";
  const more = (listed: number, found: number) =>
    found > listed ? [words.more(count(listed), count(found))] : [];
  const names = (["person", "takenFor"] as const).filter((key) => samples.some((sample) => sample[key]));
  const ofSamples = {
    title: words.samples(rule),
    head: [words.sample, ...names.map((key) => words[key]), words.falseRejects, words.falseAccepts],
    rows: samples.map((sample) => [
      sample.name,
      ...names.map((key) => sample[key] || "–"),
      share(sample.falseRejects, sample.genuine),
      share(sample.falseAccepts, sample.impostor),
    ]),
    textColumns: [0, ...names.map((_, place) => place + 1)],
    notes: [...more(samples.length, samplesFound), words.aboutSamples],
  };
  const ofPairs = {
    title: words.pairs(rule),
    head: [words.people, words.falseAccepts],
    rows: pairs.map((pair) => [words.pair(pair.first, pair.second), share(pair.falseAccepts, pair.impostor)]),
    textColumns: [0],
    notes: [...more(pairs.length, pairsFound), words.aboutPairs],
  };
  return [
    samples.length > 0 ? ofSamples : words.noSamples(rule),
    pairs.length > 0 ? ofPairs : words.noPairs(rule),
  ];
}

export default defineSection({
  name: "suspects",
  words: { en, zh },
  askedBy: "suspects",
  followsThreshold: ["suspects"],

  compute: ({ scores, facts, systems }) =>
    forEach(systems, async (system, { atThreshold: { threshold } }) => ({
      suspects: facts.depths[system]?.hasNames ? await suspectsOf(scores, { system, threshold }) : null,
    })),

  blocks(system, { t, words }) {
    if (system.suspects === undefined) return [];
    if (system.suspects === null) return [words.noNames];
    return suspectBlocks(system.suspects, ruleOf(t, system, system.atThreshold), t, words);
  },
});
