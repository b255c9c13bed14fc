// A new system in the place of today's: the threshold that keeps today's FAR, and the trials that change.
import * as v from "valibot";
import type { Matched } from "../base/decisions.js";
import { cellOf, systemOf } from "../base/entries.js";
import { count, percent, rule } from "../base/format.js";
import type { Language } from "../base/messages/index.js";
import { TERMS, type Terms } from "../base/messages/terms.js";
import { EerlabError } from "../base/problem.js";
import {
  at,
  type OperatingPoint,
  pointOf,
  totalsOf,
  type Report,
  shortThreshold,
  type SystemReport,
  type Totals,
} from "../base/report.js";
import * as form from "./common/forms.js";
import { placeNamed } from "./common/limits.js";
import { bothRates, ruleOf, table } from "./common/tables.js";
import digits, { shortestOf } from "./digits.js";
import { type Block, defineSection, forEach } from "./section.js";

export interface Told {
  today: string;
  next: string;
  far: string;
  rule: string;
}

const en = {
  title: "Replace a model",
  hint: "The new threshold that keeps today’s FAR, and what changes",
  table: (next: string, today: string) => `${next} in place of ${today}`,
  today: (name: string) => `${name} (today)`,
  next: (name: string) => `${name} (new)`,
  fixed: "Fixed",
  broken: "Broken",
  advice: ({ today, next, far, rule }: Told) =>
    `To keep within ${today}’s FAR of ${far}, accept ${next}’s scores ${rule}.`,
  rejectsAll: ({ today, next, far }: Told) =>
    `Only by rejecting everyone does ${next} keep within ${today}’s FAR of ${far}.`,
  falls: (from: string, to: string) => `The FRR falls from ${from} to ${to}.`,
  rises: (from: string, to: string) => `The FRR rises from ${from} to ${to}.`,
  stays: (frr: string) => `The FRR stays at ${frr}.`,
  changes: (fixed: string, broken: string) =>
    `In all, ${fixed} ${fixed === "1" ? "trial is" : "trials are"} fixed and ${broken} ${broken === "1" ? "is" : "are"} broken.`,
  sentences: (all: string[]) => all.join(" "),
  note: "A trial is fixed if only the new system gets it right, and broken if only today’s does. The new threshold is matched on these trials, with no margin for new data.",
  unscored: "A trial with no score counts as rejected.",
  otherTrials: (names: string, today: string) =>
    `These systems are not matched to ${today}, because they were not read with it on the same trials: ${names}.`,
};

const zh: typeof en = {
  title: "更换模型",
  hint: "保持现有 FAR 的新阈值，以及由此带来的变化",
  table: (next, today) => `用 ${next} 替换 ${today}`,
  today: (name) => `${name}（现用）`,
  next: (name) => `${name}（新）`,
  fixed: "由错变对",
  broken: "由对变错",
  advice: ({ today, next, far, rule }) =>
    `要使 FAR 不超过 ${today} 现在的 ${far}，可在 ${next} 的分数 ${rule} 时接受。`,
  rejectsAll: ({ today, next, far }) => `${next} 只有全部拒绝，才能使 FAR 不超过 ${today} 现在的 ${far}。`,
  falls: (from, to) => `FRR 从 ${from} 降到 ${to}。`,
  rises: (from, to) => `FRR 从 ${from} 升到 ${to}。`,
  stays: (frr) => `FRR 仍为 ${frr}。`,
  changes: (fixed, broken) => `共有 ${fixed} 次比对由错变对，${broken} 次由对变错。`,
  sentences: (all) => all.join(""),
  note: "“由错变对”指只有新系统判断正确的比对，“由对变错”指只有现用系统判断正确的比对。新阈值是根据这批比对确定的，没有为新数据留出余量。",
  unscored: "没有分数的比对计为拒绝。",
  otherTrials: (names, today) => `以下系统没有与 ${today} 同批比对的分数，因此未作对照：${names}。`,
};

export function ruleMatched(t: Terms, system: SystemReport, { threshold, shortThreshold }: Matched): string {
  return ruleOf(t, system, { threshold: shortThreshold ?? threshold });
}

/** With the attempts that have no score as rejects, so that the fixed less the broken is the whole difference. */
function attemptsAt(
  point: OperatingPoint,
  { genuine, impostor, missingGenuine }: Totals & { missingGenuine: number },
) {
  const counts = { ...point, falseRejects: point.falseRejects + missingGenuine };
  const totals = { genuine: genuine + missingGenuine, impostor };
  return { counts, totals, frr: counts.falseRejects / totals.genuine };
}

function storyOf(t: Terms, words: typeof en, next: SystemReport, matched: Matched) {
  const { today } = matched;
  const [before, after] = [attemptsAt(today, today), attemptsAt(matched, next)];
  const told = {
    today: cellOf(matched.baseline, next.set).name,
    next: next.name,
    far: percent(today.falseAccepts / today.impostor),
    rule: ruleMatched(t, next, matched),
  };
  const change = after.frr === before.frr ? words.stays : after.frr < before.frr ? words.falls : words.rises;
  const answer = [
    matched.threshold === null ? words.rejectsAll(told) : words.advice(told),
    change(percent(before.frr), percent(after.frr)),
  ];
  return { before, after, told, answer };
}

/** The new threshold, and what it does to the FRR. They lead the conclusion on a system that was matched. */
export function matchSentences(system: SystemReport, language: Language): string[] {
  return system.matched ? storyOf(TERMS[language], { en, zh }[language], system, system.matched).answer : [];
}

function oldBesideNew(t: Terms, words: typeof en, next: SystemReport, matched: Matched): Block[] {
  const { fixed, broken, today } = matched;
  const { before, after, told, answer } = storyOf(t, words, next, matched);
  const sentences = [
    ...answer,
    words.changes(count(fixed.genuine + fixed.impostor), count(broken.genuine + broken.impostor)),
  ];
  const [[oldFar, oldFrr], [newFar, newFrr]] = [
    bothRates(t, before.counts, before.totals),
    bothRates(t, after.counts, after.totals),
  ];
  const head = [t.figure, words.today(told.today), words.next(next.name), words.fixed, words.broken];
  const rows = [
    [t.threshold, rule(today.threshold, today.higherIsGenuine, t.rejectAll), told.rule, "", ""],
    ["FAR", oldFar, newFar, count(fixed.impostor), count(broken.impostor)],
    ["FRR", oldFrr, newFrr, count(fixed.genuine), count(broken.genuine)],
  ];
  const hasUnscored = today.missingGenuine + next.missingGenuine > 0 || today.impostor !== next.impostor;
  const notes = [words.note, ...(hasUnscored ? [words.unscored] : [])];
  return [words.sentences(sentences), table(t, words.table(next.name, told.today), head, rows, notes)];
}

/** Why a match that was asked for has no answer, if it has none. */
export function matchRefusal(
  { systems }: Pick<Report, "systems">,
  baseline: string,
): EerlabError | undefined {
  if (systems.some(({ matched }) => matched)) return undefined;
  return new EerlabError(
    systems.length > 1 ? { code: "matchingDifferentTrials", args: [baseline] } : { code: "nothingToMatch" },
  );
}

const byClass = v.strictTuple([form.count, form.count]);
const writeByClass = ({ genuine, impostor }: Totals): [number, number] => [genuine, impostor];
const readByClass = ([genuine, impostor]: [number, number]): Totals => ({ genuine, impostor });

export default defineSection({
  name: "matched",
  words: { en, zh },
  place: "compare",
  askedBy: "match",
  applies: ({ depths }) => depths.length > 1,
  uses: ["match"],
  followsThreshold: ["matched"],
  needs: [digits],

  async compute(job) {
    const { scores, request, systems } = job;
    const named = systems[typeof request.match === "string" ? placeNamed(systems, request.match) : 0];
    if (!request.match || !named) return {};
    await scores.trials.keepTrials();
    return forEach(systems, async (index, system) => {
      const place = systems.findIndex(
        (other) => other.set === system.set && systemOf(other) === systemOf(named),
      );
      if (place < 0 || place === index) return undefined;
      const baseline = at(systems, place);
      const { atThreshold, missingGenuine, higherIsGenuine } = baseline;
      const found = await scores.trials.ask("matched", place, atThreshold.threshold, index);
      if (!found) return undefined;
      const point = { ...pointOf(atThreshold), threshold: shortThreshold(baseline, atThreshold.threshold) };
      return {
        matched: {
          ...found,
          shortThreshold: await shortestOf(job, index, system, found.threshold),
          baseline: systemOf(baseline),
          today: { ...point, ...totalsOf(baseline), missingGenuine, higherIsGenuine },
        },
      };
    });
  },

  shared: "always",
  wire: {
    schema: v.object({
      ...form.pointFields,
      short: v.optional(form.real),
      fixed: byClass,
      broken: byClass,
      baseline: form.text,
      today: form.counts,
      lower: v.boolean(),
    }),
    write: ({ matched }) =>
      matched && {
        ...pointOf(matched),
        short: matched.shortThreshold,
        fixed: writeByClass(matched.fixed),
        broken: writeByClass(matched.broken),
        baseline: form.shortened(matched.baseline),
        today: form.writeCounts(matched.today, matched.today, matched.today.missingGenuine),
        lower: !matched.today.higherIsGenuine,
      },
    read({ short, fixed, broken, today, lower, ...rest }, system, core) {
      const { atThreshold, ...totals } = form.readCounts(today, core);
      form.require(rest.falseAccepts <= system.impostor && rest.falseRejects <= system.genuine);
      form.require(totals.genuine > 0 && totals.impostor > 0);
      return {
        matched: {
          ...rest,
          shortThreshold: short,
          fixed: readByClass(fixed),
          broken: readByClass(broken),
          today: { ...pointOf(atThreshold), ...totals, higherIsGenuine: !lower },
        },
      };
    },
  },

  blocksAcross({ report: { systems }, t, words }) {
    const baselines = systems.flatMap(({ matched }) => matched?.baseline ?? []);
    const [baseline] = baselines;
    if (baseline === undefined) return [];
    const others = systems.filter((system) => !system.matched && !baselines.includes(systemOf(system)));
    return [
      ...systems.flatMap((next) => (next.matched ? oldBesideNew(t, words, next, next.matched) : [])),
      ...(others.length > 0 ? [words.otherTrials(others.map(({ name }) => name).join(", "), baseline)] : []),
    ];
  },
});
