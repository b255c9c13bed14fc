// The conclusion's clauses. Each language is given what the files call their two classes.
import type { Language } from "../base/messages/index.js";

interface Advised {
  far: string;
  /** Empty if there is only one system. */
  name: string;
  rule: string;
  meets: string;
  /** Empty if another sentence speaks of it. */
  confidence: string;
  frr: string;
  hasUnscored: boolean;
}

function en(genuine: string, impostor: string) {
  const [users, impostors] =
    impostor === "impostor" ? ["genuine users", "impostors"] : [`${genuine} trials`, `${impostor} trials`];
  return {
    paragraph: (sentences: string[][]) => sentences.map((clauses) => `${clauses.join("; ")}.`).join(" "),

    eer: (eer: string) => `The EER is ${eer}`,
    eerOf: (name: string, eer: string) => `${name} has an EER of ${eer}`,
    best: (name: string, systems: string, eer: string) =>
      `${name} is the ${systems === "2" ? "better" : "best"} of the ${systems} systems, with an EER of ${eer}`,
    eerAt: (name: string, eer: string, rule: string) =>
      `The EER ${name && `of ${name} `}is ${eer}, at the threshold ${rule}`,
    onSet: (name: string, set: string) => `${name} on ${set}`,
    withinSet: (set: string, clause: string) => `On ${set}, ${clause}`,
    meanOf: (name: string, sets: string, eer: string) =>
      `Over the ${sets} sets, the mean EER of ${name} is ${eer}`,
    lowestMean: (name: string, sets: string, eer: string) =>
      `Over the ${sets} sets, ${name} has the lowest mean EER, ${eer}`,
    noMean: (names: string[], systems: string) =>
      `${names.join(" and ") || `${systems} systems`} ${systems === "1" ? "lacks a result on some set, so it has" : "lack a result on some set, so they have"} no mean`,
    explained: (eer: string, meaning: string) => `${eer}: ${meaning}`,
    balanced: (rule: string, far: string, frr: string) =>
      `accepting scores ${rule} lets in ${far ? `about ${far}` : "no"} ${impostors} and turns away ${frr ? `${far ? "" : "about "}${frr}` : "no"} ${users}`,
    portion: (share: string) => `${share} of`,
    perfect: (rule: string) => `accepting scores ${rule} makes no mistakes on these trials`,
    chance: `the scores tell ${users} from ${impostors} little better than a coin toss, or worse`,

    trials: (trials: string) => `${trials} trials`,
    trialsOf: (trials: string, units: string) => `${trials} of ${units}`,
    restsOn: (basis: string) => `This was measured on ${basis}`,
    falseAccepts: "false accepts",
    falseRejects: "false rejects",
    fewErrors: (basis: string, errors: string) =>
      `There are few ${errors} in these ${basis}, so take the EER as a rough figure`,
    roughOn: (units: string) => `With only ${units}, take this as a rough figure`,
    roughOnOnePerson: `One person is in over a fifth of the ${impostor} trials, so take this as a rough figure`,

    rival: (name: string, eer: string) => `${name} (${eer})`,
    clear: (rival: string) => `its lead over ${rival} is clear`,
    clearIfIndependent: (rival: string) => `its lead over ${rival} is clear if the trials are independent`,
    seemsClear: (rival: string) => `its lead over ${rival} looks real, but more people are needed to be sure`,
    unclear: (rival: string) => `its lead over ${rival} could be chance`,
    untested: (rival: string) => `its lead over ${rival} has not been tested`,
    level: (name: string) => `${name} has the same EER`,
    behind: (rival: string) => `the best system is ${rival}`,
    otherTrials: "the systems were tested on different trials, so none can be called the best",
    oddOneOut: (name: string) =>
      `${name} was tested on different trials from the rest, so none can be called the best`,
    otherTrialsInSet: "the others on this set were tested on different trials, so it is not ranked with them",

    advice: ({ far, name, rule, meets, confidence, frr, hasUnscored }: Advised) =>
      `For a FAR of ${far}, accept ${name && `${name}’s `}scores ${rule}, which ${meets}${confidence && ` (${confidence})`} and turns away ${frr} of ${hasUnscored ? `the ${genuine} trials that have a score` : users}`,
    atDev: (set: string, rule: string, far: string, frr: string) =>
      `At the threshold from ${set}, ${rule}, the FAR is ${far} and the FRR is ${frr}`,
    withMargin: "meets it with a margin",
    justMeets: "just meets it on this data",
    suggested: (far: string, rule: string) =>
      `For a FAR of ${far}, the development set suggests the threshold ${rule}`,
    confidence: {
      people: "95% confidence",
      trials: "95% confidence, if the trials are independent",
      older: "by an earlier eerlab’s rules, so no promise",
    },
    unmeasurable: (far: string, trials: string, needed: string) =>
      `A FAR of ${far} cannot be measured with ${trials} ${impostor} trials, so no threshold is advised; test at least ${needed}`,
    neverMeasurable: (far: string) =>
      `No amount of data can show a FAR of ${far}, so no threshold is advised`,
    rejectsAll: (far: string) => `Only rejecting everyone meets a FAR of ${far}, so no threshold is advised`,

    holds: (units: string) => `That FAR holds with 95% confidence for others like the ${units} tested`,
    holdsIfIndependent: (trials: string) =>
      `That FAR holds with 95% confidence if the ${trials} ${impostor} trials are independent`,
    likeThese: (units: string, needed: string) =>
      `This was measured on ${units}; to be sure of a FAR this low, test at least ${needed}`,
    fewPeople: (units: string) => `With only ${units} tested, that FAR cannot be promised`,
    lopsided: `One person is in over a fifth of the ${impostor} trials, so that FAR cannot be promised`,
    needsTrials: (needed: string) =>
      `New data may miss that FAR; to leave a margin, test at least ${needed} ${impostor} trials`,
    sample: "New data may miss that FAR, since these trials leave no room for a margin",
    older: "An earlier eerlab made this result with fewer checks, so that FAR is not promised",

    caveats: (clauses: string[]) => `Note that ${clauses.join(", and that ")}`,
    effects: (rule: string, effects: string[]) => `the threshold ${rule} ${effects.join(", and it ")}`,
    unscored: (frr: string, attempts: string) =>
      `turns away ${frr} of ${genuine} attempts, counting the ${attempts} with no score`,
    spoofs: (share: string, spoofs: string) =>
      `lets in ${share} of the ${spoofs} spoofs, which FAR does not count`,
    onEval: (far: string, frr: string) => `has a FAR of ${far} and an FRR of ${frr} on the eval set`,
    refuted: (far: string) =>
      `misses the target on the eval set, with a FAR of ${far}, so nothing is promised`,
    filter: (filter: string) => `only the rows with ${filter} are counted`,
    someFilter: "only the rows that pass a filter are counted",
  };
}

export type ConclusionWords = ReturnType<typeof en>;

function zh(genuine: string, impostor: string): ConclusionWords {
  return {
    paragraph: (sentences) => sentences.map((clauses) => `${clauses.join("；")}。`).join(""),

    eer: (eer) => `等错误率（EER）为 ${eer}`,
    eerOf: (name, eer) => `${name} 的 EER 为 ${eer}`,
    best: (name, systems, eer) => `${systems} 个系统中 ${name} 最好，EER 为 ${eer}`,
    eerAt: (name, eer, rule) => `${name && `${name} 的 `}EER 为 ${eer}，对应的接受条件是分数 ${rule}`,
    onSet: (name, set) => `${name} 在 ${set} 上`,
    withinSet: (set, clause) => `在 ${set} 上，${clause}`,
    meanOf: (name, sets, eer) => `${name} 在 ${sets} 个测试集上的平均 EER 为 ${eer}`,
    lowestMean: (name, sets, eer) => `综合 ${sets} 个测试集，${name} 的平均 EER 最低，为 ${eer}`,
    noMean: (names, systems) =>
      `${names.join(" 和 ") || `另有 ${systems} 个系统`} 缺少部分测试集的结果，未参与平均`,
    explained: (eer, meaning) => `${eer}：${meaning}`,
    balanced: (rule, far, frr) =>
      `分数 ${rule} 即接受时，${far ? `约 ${far} 的` : "没有"}${impostor}比对被误接受，${frr ? `约 ${frr} 的` : "没有"}${genuine}比对被误拒绝`,
    portion: (share) => share,
    perfect: (rule) => `分数 ${rule} 即接受时，这些比对全部判断正确`,
    chance: `用这些分数区分${genuine}与${impostor}，不比抛硬币好多少，甚至更差`,

    trials: (trials) => `${trials} 次比对`,
    trialsOf: (trials, units) => `${units}的 ${trials}`,
    restsOn: (basis) => `这一结果基于 ${basis}`,
    falseAccepts: "误接受",
    falseRejects: "误拒绝",
    fewErrors: (basis, errors) => `在这 ${basis}中，${errors}的次数很少，EER 只能作粗略估计`,
    roughOn: (units) => `只测了 ${units}，结果只能作粗略估计`,
    roughOnOnePerson: `超过五分之一的${impostor}比对都有同一个人参与，结果只能作粗略估计`,

    rival: (name, eer) => `${name}（${eer}）`,
    clear: (rival) => `该系统显著优于 ${rival}`,
    clearIfIndependent: (rival) => `若各次比对相互独立，该系统显著优于 ${rival}`,
    seemsClear: (rival) => `该系统看起来优于 ${rival}，但要测更多的人才能肯定`,
    unclear: (rival) => `该系统对 ${rival}的领先可能只是偶然`,
    untested: (rival) => `与 ${rival}的差异尚未做显著性检验`,
    level: (name) => `${name} 的 EER 与该系统相同`,
    behind: (rival) => `最好的系统是 ${rival}`,
    otherTrials: "各系统用的不是同一批比对，因此不能说哪个最好",
    oddOneOut: (name) => `${name} 与其他系统用的不是同一批比对，因此不能说哪个最好`,
    otherTrialsInSet: "它与这个测试集上的其他系统用的不是同一批比对，因此不参与排名",

    advice: ({ far, name, rule, meets, confidence, frr, hasUnscored }) =>
      `要使 FAR 不超过 ${far}，可在${name && ` ${name} 的`}分数 ${rule} 时接受：这个阈值${meets}${confidence && `（${confidence}）`}，代价是${hasUnscored ? "有分数的" : ""}${genuine}比对中有 ${frr} 被拒绝`,
    atDev: (set, rule, far, frr) => `采用在 ${set} 上确定的阈值（${rule}）时，FAR 为 ${far}，FRR 为 ${frr}`,
    withMargin: "留有余量",
    justMeets: "在本数据上刚好达标",
    suggested: (far, rule) => `要使 FAR 不超过 ${far}，按开发集应在分数 ${rule} 时接受`,
    confidence: {
      people: "置信度 95%",
      trials: "若各次比对相互独立，置信度为 95%",
      older: "按较早版本的规则得出，不能保证",
    },
    unmeasurable: (far, trials, needed) =>
      `${trials} 次${impostor}比对测不出 ${far} 的 FAR，因此不推荐阈值；至少需要 ${needed} 次`,
    neverMeasurable: (far) => `再多的数据也无法证明 FAR 为 ${far}，因此不推荐阈值`,
    rejectsAll: (far) => `只有全部拒绝才能使 FAR 不超过 ${far}，因此不推荐阈值`,

    holds: (units) => `只要实际情况与所测的 ${units}相似，就有 95% 的把握达标`,
    holdsIfIndependent: (trials) => `若这 ${trials} 次${impostor}比对相互独立，就有 95% 的把握达标`,
    likeThese: (units, needed) => `这一结果基于 ${units}；要对这么低的 FAR 有把握，至少需要测试 ${needed}`,
    fewPeople: (units) => `只测了 ${units}，不能保证达标`,
    lopsided: `超过五分之一的${impostor}比对都有同一个人参与，不能保证达标`,
    needsTrials: (needed) => `换一批数据可能不达标；要留出余量，至少需要 ${needed} 次${impostor}比对`,
    sample: "这些比对不足以留出余量，换一批数据可能不达标",
    older: "这份结果由较早版本的 eerlab 生成，当时的检查较少，因此不能保证达标",

    caveats: (clauses) => `请注意，${clauses.join("；")}`,
    effects: (rule, effects) => `分数 ${rule} 即接受时，${effects.join("；")}`,
    unscored: (frr, attempts) => `算上没有分数的 ${attempts} 次，共有 ${frr} 的${genuine}尝试被拒绝`,
    spoofs: (share, spoofs) => `${spoofs} 个伪造样本中有 ${share} 被接受，而 FAR 并不统计它们`,
    onEval: (far, frr) => `评估集上的 FAR 为 ${far}，FRR 为 ${frr}`,
    refuted: (far) => `评估集上的 FAR 为 ${far}，没有达标，因此不作任何保证`,
    filter: (filter) => `只统计了 ${filter} 的行`,
    someFilter: "只统计了符合筛选条件的行",
  };
}

export const CONCLUSION_WORDS: Record<Language, typeof en> = { en, zh };
