// A requirement's table. The conclusion's sentences on it are in `present/verdict.ts`.

export const en = {
  title: "Does it meet my requirement?",
  hint: "Set limits on FAR, FRR or EER, and learn how much data proves them",
  table: (rule: string, onEval: boolean) =>
    `The requirement${rule && ` at the threshold ${rule}`}${onEval ? ", on the eval set" : ""}`,
  group: "Group",
  allTrials: "All trials",
  blank: "(blank)",
  limit: "Limit",
  measured: "Measured",
  bound: "Upper bound",
  verdict: "Verdict",
  met: "Met",
  missed: "Missed",
  unproven: "Not yet proven",
  withCause: (verdict: string, cause: string) => `${verdict}: ${cause}`,
  likeThese: "Met for people like these",
  addTrials: (trials: string) => `add ${trials} trials`,
  addPeople: (people: string, trials: string) => `add ${people} with ${trials} trials`,
  tooClose: "too close to the limit",
  lopsided: "one person is in too many trials",
  notInEval: "the eval set lacks this system",

  rule: (confidence: string) =>
    `A limit on FAR or FRR is met if the rate’s one-sided ${confidence} upper bound is within it.`,
  ifIndependent: "The bounds assume that the trials are independent.",
  overPeople: "The bounds allow for the same people recurring in the trials.",
  fewPeople: (enough: string) =>
    `With fewer than ${enough} people a bound is only a guide, and proves nothing.`,
  likeTheseNote:
    "“For people like these” claims no confidence, because too few people were tested to rule out a rare kind who would break the limit.",
  byValue: "The EER is judged by its value alone.",
  unscored: "Genuine attempts with no score count as rejected.",
  advised: "Where no threshold was given, it is the one advised for the FAR limit.",
  moreNote:
    "The amounts to add assume that the threshold stays as it is, and that the true rate is near the measured one.",
  groupsCut: (shown: string, all: string) =>
    `Only the worst ${shown} of a system’s ${all} checks on groups are listed.`,
  groupsNotShared: (name: string, met: string, unproven: string, missed: string) =>
    `Of ${name ? `${name}’s` : "the"} groups, whose figures were not shared, ${met} met the requirement, ${unproven} did not prove it and ${missed} missed it.`,
};

export type RequirementWords = typeof en;

export const zh: RequirementWords = {
  title: "是否满足我的要求？",
  hint: "设定 FAR、FRR 或 EER 的上限，并估算需要多少数据才能证实",
  table: (rule, onEval) =>
    `${onEval ? "评估集上" : ""}${rule && `阈值 ${rule} 处`}${onEval || rule ? "的" : ""}达标情况`,
  group: "分组",
  allTrials: "全部比对",
  blank: "（空）",
  limit: "要求",
  measured: "实测值",
  bound: "置信上界",
  verdict: "结论",
  met: "达标",
  missed: "不达标",
  unproven: "尚未证实",
  withCause: (verdict, cause) => `${verdict}：${cause}`,
  likeThese: "对同类人群达标",
  addTrials: (trials) => `还需 ${trials} 次比对`,
  addPeople: (people, trials) => `还需 ${people}、${trials} 次比对`,
  tooClose: "离上限太近",
  lopsided: "同一个人参与的比对太多",
  notInEval: "评估集里没有这个系统",

  rule: (confidence) => `FAR 或 FRR 的单侧 ${confidence} 置信上界不超过上限，才算达标。`,
  ifIndependent: "置信上界假定各次比对相互独立。",
  overPeople: "置信上界已考虑同一个人在比对中重复出现。",
  fewPeople: (enough) => `不足 ${enough} 人时，置信上界仅供参考，不足以证实达标。`,
  likeTheseNote: "“对同类人群达标”不附带置信度：所测人数太少，还不能排除少数特殊的人使错误率超限。",
  byValue: "EER 只按实测值判断。",
  unscored: "没有分数的同人尝试计为拒绝。",
  advised: "未指定阈值时，采用针对 FAR 上限的推荐阈值。",
  moreNote: "估算所需的数据量时，假定阈值不变，且真实错误率与实测值相近。",
  groupsCut: (shown, all) => `各组共有 ${all} 项检查，这里只列出最差的 ${shown} 项。`,
  groupsNotShared: (name, met, unproven, missed) =>
    `${name && `${name} `}各组的数据没有分享。其中 ${met} 组达标，${unproven} 组尚未证实，${missed} 组不达标。`,
};
