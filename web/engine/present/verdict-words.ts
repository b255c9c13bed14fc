// The conclusion's clauses on a requirement. Each language is given what the files call their two classes.
import type { Verdict } from "../base/decisions.js";
import type { Language } from "../base/messages/index.js";

interface Figure {
  figure: string;
  /** `null` for all the trials. */
  group: string | null;
  value: string;
  limit: string;
  countsUnscored: boolean;
}

const AND = new Intl.ListFormat("en-GB");

function en(genuine: string, impostor: string) {
  const theGroup = (group: string) => (group ? `the group “${group}”` : "the group with no name");
  const inGroup = (group: string | null) => (group === null ? "" : ` in ${theGroup(group)}`);
  const stands = (verdict: Verdict, areMany: boolean) =>
    ({
      met: areMany ? "meet it" : "meets it",
      unproven: areMany ? "are not yet proven" : "is not yet proven",
      missed: areMany ? "miss it" : "misses it",
    })[verdict];
  return {
    met: (name: string) => `The requirement is met${name && ` by ${name}`}`,
    unproven: (name: string) => `The requirement is not yet proven${name && ` for ${name}`}`,
    missed: (name: string) => `The requirement is missed${name && ` by ${name}`}`,
    opening: (verdict: string, rule: string, onEval: boolean) =>
      `${verdict}${onEval ? " on the eval set" : ""}${rule && ` at the threshold ${rule}`}`,
    because: (opening: string, causes: string[]) => `${opening}: ${AND.format(causes)}`,
    figure: ({ figure, group, value, limit, countsUnscored }: Figure) =>
      `the ${figure}${inGroup(group)} is ${value} (limit ${limit}${countsUnscored ? ", counting attempts with no score as rejects" : ""})`,
    notInEval: "that set has no scores of this system",
    other: (figure: string, value: string) => `the ${figure} there is ${value}`,
    groups(verdict: Verdict, some: string, all: string) {
      if (some !== all) return `${some} of the ${all} groups ${stands(verdict, some !== "1")}`;
      if (all === "1") return `the one group ${stands(verdict, false)}`;
      return verdict === "unproven" ? "no group is proven yet" : `every group ${stands(verdict, false)}`;
    },
    unchecked: (names: string[], groups: string) =>
      `the eval set lacks the trials to check ${AND.format(names.map(theGroup)) || `${groups} of the groups`}`,
    names: (names: string[]) => AND.format(names),
    systems: (systems: string) => `${systems} other systems`,
    entries: (entries: string) => `${entries} other results in the table`,
    others: (verdict: Verdict, subject: string, areMany: boolean) => `${subject} ${stands(verdict, areMany)}`,

    holds: (level: string, units: string, onlyOverall: boolean) =>
      `${onlyOverall ? "the overall figures hold" : "that holds"} with ${level} confidence for others like the ${units} tested`,
    holdsIfIndependent: (level: string) =>
      `that holds with ${level} confidence if the trials are independent`,
    likeThese: (units: string, needed: string, group: string | null) =>
      `this was measured on ${units}${inGroup(group)}, and holds for people like these; to be sure of a rate this low, test at least ${needed}`,
    byValue: "the EER is judged by its value alone",
    onlyByValue: "the EER is judged by its value alone, with no allowance for chance",

    trials: (trials: string, areGenuine: boolean) => `${trials} ${areGenuine ? genuine : impostor} trials`,
    more: (trials: string) => `another ${trials}`,
    peopleWith: (people: string, trials: string) => `another ${people} with ${trials}`,
    needs: (figure: string, amount: string) => `if the ${figure} stays as it is, ${amount} should prove it`,
    tooClose: (figure: string) =>
      `the ${figure} is too close to its limit for any amount of data to prove it`,
    lopsided: `one person is in over a fifth of the ${impostor} trials, so proving it takes trials that are spread over more people`,
    starting: (clause: string, name: string) =>
      name ? `For ${name}, ${clause}` : clause.charAt(0).toUpperCase() + clause.slice(1),
  };
}

export type VerdictWords = ReturnType<typeof en>;

function zh(genuine: string, impostor: string): VerdictWords {
  const stands = { met: "达标", unproven: "尚未证实达标", missed: "不达标" };
  const subject = (name: string) => (name ? `${name} ` : "系统");
  const theGroup = (group: string) => (group ? `“${group}”组` : "未填组名的一组");
  return {
    met: (name) => `${subject(name)}满足要求`,
    unproven: (name) => `尚不能证实${name && " "}${subject(name)}满足要求`,
    missed: (name) => `${subject(name)}不满足要求`,
    opening(verdict, rule, onEval) {
      const where = [...(onEval ? ["评估集"] : []), ...(rule ? [`阈值 ${rule}`] : [])];
      return where.length > 0 ? `${verdict}（${where.join("，")}）` : verdict;
    },
    because: (opening, causes) => `${opening}：${causes.join("，")}`,
    figure: ({ figure, group, value, limit, countsUnscored }) =>
      `${group === null ? "" : `${theGroup(group)}的 `}${figure} 为 ${value}（上限 ${limit}${countsUnscored ? "，没有分数的尝试计为拒绝" : ""}）`,
    notInEval: "评估集里没有这个系统的分数",
    other: (figure, value) => `此时 ${figure} 为 ${value}`,
    groups: (verdict, some, all) =>
      some === all ? `各组均${stands[verdict]}` : `${all} 组中有 ${some} 组${stands[verdict]}`,
    unchecked: (names, groups) =>
      `评估集缺少检查${names.map(theGroup).join("和") || `其中 ${groups} 组`}所需的比对`,
    names: (names) => `${names.join(" 和 ")} `,
    systems: (systems) => `另有 ${systems} 个系统`,
    entries: (entries) => `表中另有 ${entries} 项结果`,
    others: (verdict, who) => `${who}${stands[verdict]}`,

    holds: (level, units, onlyOverall) =>
      `只要实际情况与所测的 ${units}相似，就有 ${level} 的把握${onlyOverall ? "总体" : ""}达标`,
    holdsIfIndependent: (level) => `若各次比对相互独立，就有 ${level} 的把握达标`,
    likeThese: (units, needed, group) =>
      `这一结论只适用于与${group === null ? "" : theGroup(group)}所测的 ${units}相似的人群；要对这么低的错误率有把握，至少需要测试 ${needed}`,
    byValue: "EER 只按实测值判断",
    onlyByValue: "EER 只按实测值判断，没有考虑随机误差",

    trials: (trials, areGenuine) => `${trials} 次${areGenuine ? genuine : impostor}比对`,
    more: (trials) => `再做 ${trials}`,
    peopleWith: (people, trials) => `再测 ${people}、${trials}`,
    needs: (figure, amount) => `若 ${figure} 保持不变，${amount}应可证实`,
    tooClose: (figure) => `${figure} 离上限太近，再多的数据也难以证实`,
    lopsided: `超过五分之一的${impostor}比对都有同一个人参与，要证实达标，须让更多的人均匀地参与比对`,
    starting: (clause, name) => (name ? `就 ${name} 而言，${clause}` : clause),
  };
}

export const VERDICT_WORDS: Record<Language, typeof en> = { en, zh };
