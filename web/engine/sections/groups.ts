// Each value of a column, judged at the system's one threshold.
import * as v from "valibot";
import { isFew, rateCells, unitsOf } from "./common/basis.js";
import { bothRates, ruleOf, type Table, table } from "./common/tables.js";
import { byName, count, percent } from "../base/format.js";
import * as form from "./common/forms.js";
import type { Terms } from "../base/messages/terms.js";
import { type Group, pointOf, type SystemReport, totalsOf } from "../base/report.js";
import type { Core } from "../core/core.js";
import type { AcrossGroups } from "../wasm/core.js";
import people from "./people.js";
import { always, defineSection, forEach } from "./section.js";

const countsOf = (group: Group) => ({ ...pointOf(group.atThreshold), ...totalsOf(group) });
const eersOf = (groups: Group[]) => groups.flatMap(({ eer }) => eer ?? []);

/** The group of all bona fide trials would only repeat the pooled figure. */
function eerOf(group: Group | undefined, system: SystemReport): number | null {
  if (!group) return null;
  return group.eer ?? (group.genuine === system.genuine ? null : (group.eerAgainstAll ?? null));
}

/** Each rate as a cell, with a dagger before the highest. */
export function worstMarked(rates: (number | null)[]): string[] {
  const known = rates.flatMap((rate) => rate ?? []);
  const worst = new Set(known).size > 1 ? Math.max(...known) : undefined;
  return rates.map((rate) => (rate === worst ? "† " : "") + percent(rate));
}

/** With more groups than this, the worst come first. */
const MOST_BY_NAME = 20;
/** With more than this, a table or a link holds only the worst. */
export const MOST_LISTED = 200;
const WORST_LISTED = 50;

/** All of a few, as they are. Of more, the worst first, and of very many, only those. */
export function listed<Item>(items: Item[], badness: (item: Item) => number, all = items.length): Item[] {
  if (all <= MOST_BY_NAME) return items;
  const sorted = items.toSorted((a, b) => badness(b) - badness(a));
  return all > MOST_LISTED ? sorted.slice(0, WORST_LISTED) : sorted;
}

export function listedGroups(system: SystemReport): Group[] {
  return listed(system.groups ?? [], (group) => eerOf(group, system) ?? -1, system.acrossGroups?.count);
}

/** What a table says of the rows that `listed` gave it. */
export function listingNotes(words: typeof en, shown: number, all: number): string[] {
  return shown < all
    ? [words.onlyWorst(count(shown), count(all))]
    : all > MOST_BY_NAME
      ? [words.worstFirst]
      : [];
}

export const groupsForm = v.array(
  v.object({
    name: form.text,
    eer: v.nullable(form.rate),
    eerAgainstAll: v.optional(v.nullable(form.rate)),
    counts: form.counts,
    overPeople: v.optional(form.rateIntervals),
  }),
);

export function writeGroups(groups: Group[]): v.InferOutput<typeof groupsForm> {
  return groups.map((group) => ({
    name: form.shortened(group.name),
    eer: group.eer,
    eerAgainstAll: group.eerAgainstAll,
    counts: form.writeCounts(group, group.atThreshold),
    overPeople: group.overPeople,
  }));
}

export function readGroups(found: v.InferOutput<typeof groupsForm>, core: Core): Group[] {
  return found.map(({ counts, ...rest }) => {
    const { genuine, impostor, atThreshold } = form.readCounts(counts, core);
    return { ...rest, genuine, impostor, atThreshold };
  });
}

/** With more conditions than this, they run down the table, so that it fits a page. */
const MOST_ACROSS = 6;

const en = {
  title: "Does it work equally for everyone?",
  hint: "Errors by group or by attack, and a filter on the rows",
  tick: "Groups, with their names",
  table: (rule: string) => `Groups at the threshold ${rule}`,
  group: "Group",
  blank: "(empty)",
  fewerPeople: "The ranges are only a guide, because a group may hold few people.",
  pooled: "All together",
  worst: "† marks the worst EER.",
  againstAll:
    "A group with only one class, such as an attack, has its EER measured against all the trials of the other class.",
  worstFirst: "The groups with the highest EER come first.",
  onlyWorst: (shown: string, all: string) => `These are the ${shown} groups with the highest EER, of ${all}.`,
  meanEer: "Mean of the groups’ own EERs",
  pooledEer: "EER of all the groups together",
  whyLower:
    "The mean is the lower because each group is judged at the threshold that suits it, while the EER of all together holds them to one threshold.",
  byCondition: "EER of each system in each condition",
  across: "How far the groups differ",
  highest: (rate: string, group: string) => `Highest ${rate} (${group})`,
  ratio: (rate: string) => `Highest ${rate} divided by the lowest`,
  noRatio: "There is no ratio where a group has no errors.",
  apcer: (attack: string) => `APCER, the worst attack’s FAR (${attack})`,
  bpcer: "BPCER, the FRR of all bona fide trials",
  acer: "ACER, their mean",
};

const zh: typeof en = {
  title: "对不同人群效果一样吗？",
  hint: "按人群或攻击类型分别统计，也可以筛选行",
  tick: "分组结果（含组名）",
  table: (rule) => `阈值 ${rule} 处的各组表现`,
  group: "分组",
  blank: "（空）",
  fewerPeople: "每组的人数可能很少，因此范围仅供参考。",
  pooled: "总体",
  worst: "† 表示最差的 EER。",
  againstAll: "只含一类比对的组（如某种攻击），其 EER 用另一类的全部比对来计算。",
  worstFirst: "各组按 EER 从高到低排列。",
  onlyWorst: (shown, all) => `共 ${all} 组，这里只列出 EER 最高的 ${shown} 组。`,
  meanEer: "各组 EER 的平均值",
  pooledEer: "所有组合并后的 EER",
  whyLower: "平均值较低，是因为每组都用了最适合自己的阈值，而合并计算时所有组共用一个阈值。",
  byCondition: "各系统在各条件下的 EER",
  across: "各组之间的差距",
  highest: (rate, group) => `最高 ${rate}（${group}）`,
  ratio: (rate) => `最高与最低 ${rate} 之比`,
  noRatio: "若某组没有错误，就无法计算比值。",
  apcer: (attack) => `APCER，最差攻击的 FAR（${attack}）`,
  bpcer: "BPCER，全部真实样本的 FRR",
  acer: "ACER，两者的均值",
};

function acrossTable(
  { groups = [], eer }: SystemReport,
  across: AcrossGroups,
  t: Terms,
  words: typeof en,
): Table {
  const { highestFar, highestFrr, farRatio, frrRatio, bpcer, acer, meanEer } = across;
  const nameAt = (rate: "far" | "frr", highest: number | null) => {
    const { name = "" } = groups.find(({ atThreshold }) => atThreshold[rate] === highest) ?? {};
    return name || words.blank;
  };
  const ratio = (value: number | null) => (value === null ? "–" : `${value.toFixed(2)} ×`);
  const rows =
    acer === null
      ? [
          [words.highest("FAR", nameAt("far", highestFar)), percent(highestFar)],
          [words.ratio("FAR"), ratio(farRatio)],
          [words.highest("FRR", nameAt("frr", highestFrr)), percent(highestFrr)],
          [words.ratio("FRR"), ratio(frrRatio)],
        ]
      : [
          [words.apcer(nameAt("far", highestFar)), percent(highestFar)],
          [words.bpcer, percent(bpcer)],
          [words.acer, percent(acer)],
        ];
  const lacksRatio = acer === null && (farRatio === null || frrRatio === null);
  const eers =
    meanEer === null
      ? []
      : [
          [words.pooledEer, percent(eer)],
          [words.meanEer, percent(meanEer)],
        ];
  const isLower =
    meanEer !== null && meanEer < eer && percent(meanEer) !== percent(eer) && eersOf(groups).length > 1;
  const notes = [...(isLower ? [words.whyLower] : []), ...(lacksRatio ? [words.noRatio] : [])];
  return table(t, words.across, [t.figure, t.value], [...eers, ...rows], notes);
}

export default defineSection({
  name: "groups",
  words: { en, zh },
  place: "failures",
  applies: ({ depths }) => depths.some(({ hasGroups }) => hasGroups),
  eager: always,
  followsThreshold: ["groups", "acrossGroups"],
  needs: [people],

  async compute({ scores, facts, systems }) {
    const { trials } = scores;
    await trials.keepTrials();
    return forEach(systems, async (index, { atThreshold }) => {
      if (!facts.depths[index]?.hasGroups) return undefined;
      const found = await trials.ask("groups", index, atThreshold.threshold);
      const groups = found
        .map((group) => ({ ...group, overPeople: group.overPeople ?? undefined }))
        .sort((a, b) => byName(a.name, b.name));
      return {
        groups,
        acrossGroups: await scores.calculate("acrossGroups", groups.map(countsOf), eersOf(groups)),
      };
    });
  },

  wire: {
    schema: groupsForm,
    write: ({ groups, acrossGroups }) =>
      groups && (acrossGroups?.count ?? 0) <= MOST_LISTED ? writeGroups(groups) : undefined,
    read(found, _system, core) {
      const groups = readGroups(found, core);
      return { groups, acrossGroups: core.acrossGroups(groups.map(countsOf), eersOf(groups)) };
    },
  },

  blocksAcross({ report, t, words }) {
    const systems = report.systems.filter(({ groups }) => groups);
    if (systems.length < 2) return [];
    const eers = systems.map(
      (system) => new Map(system.groups?.map((group) => [group.name, eerOf(group, system)])),
    );
    const highest = new Map<string, number>();
    for (const [name, eer] of eers.flatMap((own) => [...own]))
      if (eer !== null) highest.set(name, Math.max(eer, highest.get(name) ?? 0));
    const counts = systems.map(({ acrossGroups }) => acrossGroups?.count ?? 0);
    const all = Math.max(highest.size, ...counts.filter((groups) => groups > MOST_LISTED));
    const names = listed([...highest.keys()].sort(byName), (name) => highest.get(name) ?? 0, all);
    const head = [t.system, ...names.map((name) => name || words.blank), words.pooled];
    const rows = systems.map((system, index) => [
      system.name,
      ...worstMarked(names.map((name) => eers[index]?.get(name) ?? null)),
      percent(system.eer),
    ]);
    const hasOneClass = systems.some((system) =>
      system.groups?.some((group) => group.eer === null && eerOf(group, system) !== null),
    );
    const notes = [
      ...listingNotes(words, names.length, all),
      words.worst,
      ...(hasOneClass ? [words.againstAll] : []),
    ];
    if (names.length <= Math.max(MOST_ACROSS, systems.length))
      return [table(t, words.byCondition, head, rows, notes)];
    const turned = head.map((name, column) => [name, ...rows.map((row) => row[column] ?? "")]).slice(1);
    return [table(t, words.byCondition, [words.group, ...systems.map(({ name }) => name)], turned, notes)];
  },

  blocks(system, { t, words }) {
    const { acrossGroups } = system;
    const groups = listedGroups(system);
    const all = acrossGroups?.count ?? groups.length;
    const [first] = groups;
    if (!first) return [];
    const eers = worstMarked(groups.map((group) => eerOf(group, system)));
    const rows = groups.map((group, index) => {
      const { far, frr } = rateCells(t, group, system);
      return [group.name || words.blank, ...far, ...frr, eers[index] ?? ""];
    });
    const [far, frr] = bothRates(t, system.atThreshold, system);
    // A group may hold few of the people.
    const isCautious = unitsOf(system) > 0 || isFew(system);
    const interval = isCautious ? t.cautiousRange : t.interval;
    const head = [words.group, "FAR", interval, "FRR", interval, "EER"];
    const notes = [
      ...listingNotes(words, groups.length, all),
      words.worst,
      ...(groups.some(({ eerAgainstAll }) => typeof eerAgainstAll === "number") ? [words.againstAll] : []),
      isCautious ? words.fewerPeople : t.ifIndependent,
    ];
    const pooled = [words.pooled, far, "", frr, "", percent(system.eer)];
    const each = table(t, words.table(ruleOf(t, system, first.atThreshold)), head, [...rows, pooled], notes);
    const across = acrossGroups && all > 1 ? [acrossTable(system, acrossGroups, t, words)] : [];
    return all > MOST_BY_NAME ? [...across, each] : [each, ...across];
  },
});
