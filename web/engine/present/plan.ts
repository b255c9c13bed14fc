// How many people and trials to collect, before there is any file.
import type { Limits } from "../base/decisions.js";
import { count, plainPercent } from "../base/format.js";
import type { Language } from "../base/messages/index.js";
import { EerlabError } from "../base/problem.js";
import type { Core } from "../core/core.js";
import { checkedConfidence, checkedLimits } from "../sections/common/limits.js";
import type { Plan } from "../wasm/core.js";

export const PLANNED = ["far", "frr"] as const;
export type PlannedRates = Pick<Limits, (typeof PLANNED)[number]>;

export interface PlanRequest {
  require: PlannedRates;
  /** The true rates. Default: half of each limit. */
  expect?: PlannedRates;
  confidence?: number;
}

export interface TestPlan extends Plan, Required<PlanRequest> {
  /** The plan, in a few sentences. */
  conclusion: string;
}

const en = {
  collect: (people: string, genuine: string, impostor: string) =>
    `Test ${people} people, with ${genuine} genuine and ${impostor} impostor trials.`,
  each: (genuine: string, impostor: string) =>
    `That is ${genuine} genuine and ${impostor} impostor trials for each person, at a threshold that is fixed beforehand.`,
  is: (figure: string, rate: string) => `the true ${figure} is ${rate}`,
  and: " and ",
  power: (expected: string, limits: string, level: string) =>
    `If ${expected}, at least four in five such tests will show ${limits} with ${level} confidence.`,
  trials: (trials: string, kind: "genuine" | "impostor") => `${trials} ${kind} trials`,
  uneven: (trials: string) =>
    `The plan allows for a few people making most of the errors. If nobody took part in more than one trial, ${trials} would do.`,
  between: " ",
};

const zh: typeof en = {
  collect: (people, genuine, impostor) =>
    `需要测试 ${people} 人，共 ${genuine} 次同人比对和 ${impostor} 次冒充比对。`,
  each: (genuine, impostor) => `即每人 ${genuine} 次同人比对、${impostor} 次冒充比对，阈值须事先定好。`,
  is: (figure, rate) => `真实的 ${figure} 为 ${rate}`,
  and: "、",
  power: (expected, limits, level) =>
    `若${expected}，该测试至少有 80% 的概率能以 ${level} 的置信度证实 ${limits}。`,
  trials: (trials, kind) => `${trials} 次${kind === "genuine" ? "同人" : "冒充"}比对`,
  uneven: (trials) =>
    `这一方案已考虑到错误往往集中在少数人身上。如果每个人只参与一次比对，则需要 ${trials}。`,
  between: "",
};

/** What to collect comes first, and then what that rests on. */
export function planSentences(plan: Omit<TestPlan, "conclusion">, language: Language): [string, string] {
  const words = { en, zh }[language];
  const { people, genuine, impostor, independentGenuine, independentImpostor } = plan;
  const listed = (rates: PlannedRates, say: (figure: string, rate: string) => string) =>
    Object.entries(rates)
      .map(([figure, rate]) => say(figure.toUpperCase(), plainPercent(rate)))
      .join(words.and);
  const limits = listed(plan.require, (figure, rate) => `${figure} ≤ ${rate}`);
  const independent = [
    ...(independentGenuine === null ? [] : [words.trials(count(independentGenuine), "genuine")]),
    ...(independentImpostor === null ? [] : [words.trials(count(independentImpostor), "impostor")]),
  ];
  const grounds = [
    words.each(count(genuine / people), count(impostor / people)),
    words.power(listed(plan.expect, words.is), limits, plainPercent(plan.confidence)),
    words.uneven(independent.join(words.and)),
  ];
  return [words.collect(count(people), count(genuine), count(impostor)), grounds.join(words.between)];
}

function goalsOf({ require = {}, expect = {} }: Partial<PlanRequest>) {
  const limits = checkedLimits(require, PLANNED);
  const expected = new Map(Object.entries<number | undefined>(expect));
  for (const [name, rate] of expected)
    if (rate !== undefined && !(rate >= 0 && limits.some(({ figure }) => figure === name)))
      throw new EerlabError({ code: "badExpected", args: [`${name}=${rate}`] });
  return limits.map(({ figure, limit }) => {
    const rate = expected.get(figure) ?? limit / 2;
    const args = [figure.toUpperCase(), plainPercent(rate), plainPercent(limit)];
    if (rate >= limit) throw new EerlabError({ code: "expectedOverLimit", args });
    return { figure, limit, expected: rate };
  });
}

export function planOf(core: Core, request: PlanRequest, language: Language): TestPlan {
  const [goals, confidence] = [goalsOf(request), checkedConfidence(request.confidence)];
  const goalFor = (wanted: string) => goals.find(({ figure }) => figure === wanted) ?? null;
  const size = core.planTest(goalFor("far"), goalFor("frr"), confidence);
  if (!size) throw new EerlabError({ code: "planTooLarge" });
  const rates = (key: "limit" | "expected") =>
    Object.fromEntries(goals.map((goal) => [goal.figure, goal[key]]));
  const plan = { ...size, require: rates("limit"), expect: rates("expected"), confidence };
  return { conclusion: planSentences(plan, language).join({ en, zh }[language].between), ...plan };
}
