// The words on the controls of the requirement, the planner and the match. Their results' words are in the engine.
import { computed } from "@preact/signals";
import { language } from "../state/preferences.js";

const en = {
  intro: "Fill in the limits that you have. They are checked at the slider’s threshold.",
  atMost: (figure: string) => `${figure} at most`,
  confidence: "Confidence",
  check: "Check",
  remove: "Remove the requirement",
  useAdvice: "Move to the advised threshold",
  noLimit: "Fill in at least one limit.",
  badLimit: (figure: string, typed: string) =>
    `“${typed}” cannot be a limit on ${figure}. Type a percentage above 0 and under 100.`,
  badExpected: (figure: string, typed: string) =>
    `“${typed}” cannot be the ${figure} to expect. Type a percentage of 0 or more.`,
  needsLimit: (figure: string) => `To plan for the ${figure} that you expect, fill in its limit too.`,
  badConfidence: (typed: string) =>
    `“${typed}” cannot be the confidence. Type a percentage from 50 to 99.99.`,

  plan: "Plan a test",
  planIntro: "How many people and trials does it take to prove a limit? Fill in one row or both.",
  expected: (figure: string) => `Expected ${figure}`,

  today: "Today’s system",
  todayThreshold: "Its threshold today",
  atEer: "This is the threshold of its EER. Type the one that you use.",
  needsTwo: "There is only one system left. Bring a removed one back first.",
  take: (rule: string, name: string) => `Use ${rule} for ${name}`,
};

const zh: typeof en = {
  intro: "填写你要求的上限即可，检查在滑块所在的阈值下进行。",
  atMost: (figure) => `${figure} 不超过`,
  confidence: "置信度",
  check: "检查",
  remove: "取消这项要求",
  useAdvice: "移到推荐阈值",
  noLimit: "请至少填写一个上限。",
  badLimit: (figure, typed) => `“${typed}”不能作为 ${figure} 的上限。请输入大于 0、小于 100 的百分数。`,
  badExpected: (figure, typed) => `“${typed}”不能作为预期的 ${figure}。请输入不小于 0 的百分数。`,
  needsLimit: (figure) => `填写了预期的 ${figure}，还需要填写它的上限。`,
  badConfidence: (typed) => `“${typed}”不能作为置信度。请输入 50 到 99.99 之间的百分数。`,

  plan: "估算测试规模",
  planIntro: "要证实错误率不超过某个上限，需要多少人、多少次比对？可以只填一行，也可以两行都填。",
  expected: (figure) => `预期的 ${figure}`,

  today: "现用系统",
  todayThreshold: "现用阈值",
  atEer: "这是它的 EER 阈值。请输入你实际使用的阈值。",
  needsTwo: "现在只剩一个系统，请先恢复已移除的系统。",
  take: (rule, name) => `对 ${name} 采用阈值 ${rule}`,
};

export const decisionWords = computed(() => ({ en, zh })[language.value]);
