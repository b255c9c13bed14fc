import type { Language } from "../base/messages/index.js";

/** What the files call their classes. */
export interface Classes {
  genuine: string;
  impostor: string;
}

const en = {
  sentences: (...parts: string[]) => parts.join(" "),
  balanced: (eer: string, share: string, { genuine, impostor }: Classes) =>
    `At an EER of ${eer}, the decision is wrong in about ${share} trials, ${genuine} and ${impostor} alike.`,
  perfect: (trials: string, { genuine, impostor }: Classes) =>
    `The ${genuine} and ${impostor} scores of these ${trials} trials do not overlap, so the EER is 0%.`,
  chance: (eer: string, { genuine, impostor }: Classes) =>
    `At an EER of ${eer}, these scores tell ${genuine} from ${impostor} trials little better than a coin, or worse.`,

  best: (name: string, systems: string, eer: string, lead: string) =>
    `${name} is the best of the ${systems} systems, with an EER of ${eer}${lead}.`,
  otherTrials: "; the systems were not all scored on the same trials",
  errs: (share: string) => `wrong in about ${share} trials`,
  clear: (next: string, eer: string) => `, and a clear lead over the next, ${next} (${eer})`,
  clearIfIndependent: (next: string, eer: string) =>
    `; its lead over the next, ${next} (${eer}), is clear if the trials are independent`,
  clearButFew: (next: string, eer: string) =>
    `; its lead over the next, ${next} (${eer}), looks clear, but rests on too few people to be sure`,
  unclear: (other: string, eer: string) => `, but its lead over ${other} (${eer}) is not clear`,
  untested: (next: string, eer: string) =>
    `; whether its lead over ${next} (${eer}) is clear has not been tested`,
  level: (names: string[], more: string, systems: string, eer: string) =>
    `${more ? `${names.join(", ")} and ${more} more` : names.join(" and ")} share the lowest EER of the ${systems} systems, ${eer}, so there is no clear lead.`,

  advice: (far: string, rule: string, name: string, frr: string, { genuine }: Classes) =>
    `For a FAR of ${far}, accept ${name && `${name}’s `}scores ${rule}: that turns away ${frr} of ${genuine} trials.`,
  people: (people: string) =>
    `That FAR holds with 95% confidence for people like these ${people}; a kind of person rarer than 3 in ${people} may not be among them.`,
  peopleLikeThese: (people: string) =>
    `That FAR holds for people like these ${people}, but one rare, far worse person would break it.`,
  trials: "That FAR holds with 95% confidence, but only if the trials are independent.",
  peopleUnknown:
    "That FAR holds with 95% confidence only if the trials are independent, and this result does not say whether people recur in them.",
  fewPeople: (people: string) =>
    people === "1"
      ? "One person is too few to promise that."
      : `These ${people} people are too few to promise that.`,
  resampled: "It has a margin, which can fall short if a few people are much worse than the rest.",
  sample: "That FAR is met only on this sample, with no margin for new data.",
  needsMore: (needed: string, { impostor }: Classes) =>
    `That FAR is met only on this sample; showing it takes at least ${needed} ${impostor} trials.`,
  unmeasurable: (trials: string, far: string, { impostor }: Classes) =>
    `No threshold is advised, because it takes more ${impostor} trials than these ${trials} to measure a FAR of ${far}.`,
  rejectsAll: (far: string) =>
    `No threshold is advised, because only rejecting everything meets a FAR of ${far}.`,
};

const zh: typeof en = {
  sentences: (...parts) => parts.join(""),
  balanced: (eer, share, { genuine, impostor }) =>
    `EER 为 ${eer}：${genuine}比对和${impostor}比对各有约 ${share} 会判错。`,
  perfect: (trials, { genuine, impostor }) =>
    `在这 ${trials} 次比对中，${genuine}分数与${impostor}分数完全不重叠，EER 为 0%。`,
  chance: (eer, { genuine, impostor }) =>
    `EER 为 ${eer}：用这些分数区分${genuine}与${impostor}，不比抛硬币好多少，甚至更差。`,

  best: (name, systems, eer, lead) => `${systems} 个系统中 ${name} 最好，EER 为 ${eer}${lead}。`,
  otherTrials: "；不过各系统用的不是同一批比对",
  errs: (share) => `约 ${share} 会判错`,
  clear: (next, eer) => `，明显优于第二名 ${next}（${eer}）`,
  clearIfIndependent: (next, eer) => `；若各次比对相互独立，它明显优于第二名 ${next}（${eer}）`,
  clearButFew: (next, eer) => `；它看起来明显优于第二名 ${next}（${eer}），但人数太少，不能肯定`,
  unclear: (other, eer) => `，但相对 ${other}（${eer}）的领先并不明显`,
  untested: (next, eer) => `；它是否明显优于 ${next}（${eer}），尚未检验`,
  level: (names, more, systems, eer) =>
    `${systems} 个系统中，${more ? `${names.join("、")} 和另外 ${more} 个` : `${names.join(" 和 ")} `}的 EER 并列最低（${eer}），没有明显的领先者。`,

  advice: (far, rule, name, frr, { genuine }) =>
    `若要求 FAR 不超过 ${far}，请在${name && ` ${name} 的`}分数达到阈值（${rule}）时接受，代价是拒绝 ${frr}的${genuine}比对。`,
  people: (people) =>
    `对于与这 ${people} 人相似的人群，有 95% 的把握达到这个 FAR；比例低于 3/${people} 的任何一类人都可能不在其中。`,
  peopleLikeThese: (people) =>
    `这个 FAR 对与这 ${people} 人相似的人群成立；只要有一个罕见的、差得多的人，就可能不达标。`,
  trials: "有 95% 的把握达到这个 FAR，但前提是各次比对相互独立。",
  peopleUnknown:
    "只有各次比对相互独立，才有 95% 的把握达到这个 FAR，而这份结果没有记录同一个人是否多次出现。",
  fewPeople: (people) => `只有 ${people} 人，不足以保证达标。`,
  resampled: "这个阈值留了余量，但若少数人远差于其他人，余量可能不够。",
  sample: "这个 FAR 仅在本样本上达到，没有为新数据留余量。",
  needsMore: (needed, { impostor }) =>
    `这个 FAR 仅在本样本上达到；要有把握，至少需要 ${needed} 次${impostor}比对。`,
  unmeasurable: (trials, far, { impostor }) =>
    `${impostor}比对只有 ${trials} 次，测不出 ${far} 的 FAR，因此不推荐阈值。`,
  rejectsAll: (far) => `只有全部拒绝才能达到 ${far} 的 FAR，因此不推荐阈值。`,
};

export const CONCLUSION_WORDS: Record<Language, typeof en> = { en, zh };
