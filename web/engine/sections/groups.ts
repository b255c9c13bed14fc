// Each value of a column, judged at the system's one threshold.
import * as v from "valibot";
import { isFew, rateCells, unitsOf } from "./common/basis.js";
import { bothRates, ruleOf, type Table, table } from "./common/tables.js";
import { byName, percent } from "../base/format.js";
import * as form from "./common/forms.js";
import type { Terms } from "../base/messages/terms.js";
import { type Group, pointOf, type SystemReport, totalsOf } from "../base/report.js";
import type { AcrossGroups } from "../wasm/core.js";
import people from "./people.js";
import { always, defineSection, forEach } from "./section.js";

const countsOf = (group: Group) => ({ ...pointOf(group.atThreshold), ...totalsOf(group) });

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
  byCondition: "各系统在各条件下的 EER",
  across: "各组之间的差距",
  highest: (rate, group) => `最高 ${rate}（${group}）`,
  ratio: (rate) => `最高与最低 ${rate} 之比`,
  noRatio: "若某组没有错误，就无法计算比值。",
  apcer: (attack) => `APCER，最差攻击的 FAR（${attack}）`,
  bpcer: "BPCER，全部真实样本的 FRR",
  acer: "ACER，两者的均值",
};

function acrossTable(groups: Group[], across: AcrossGroups, t: Terms, words: typeof en): Table {
  const { highestFar, highestFrr, farRatio, frrRatio, bpcer, acer } = across;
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
  return table(t, words.across, [t.figure, t.value], rows, lacksRatio ? [words.noRatio] : []);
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
      return { groups, acrossGroups: await scores.calculate("acrossGroups", groups.map(countsOf)) };
    });
  },

  wire: {
    schema: v.array(
      v.object({
        name: form.text,
        eer: v.nullable(form.rate),
        eerAgainstAll: v.optional(v.nullable(form.rate)),
        counts: form.counts,
        overPeople: v.optional(form.rateIntervals),
      }),
    ),
    write: (system) =>
      system.groups?.map((group) => ({
        name: form.shortened(group.name),
        eer: group.eer,
        eerAgainstAll: group.eerAgainstAll,
        counts: form.writeCounts(group, group.atThreshold),
        overPeople: group.overPeople,
      })),
    read(found, _system, core) {
      const groups = found.map(({ counts, ...rest }) => {
        const { genuine, impostor, atThreshold } = form.readCounts(counts, core);
        return { ...rest, genuine, impostor, atThreshold };
      });
      return { groups, acrossGroups: core.acrossGroups(groups.map(countsOf)) };
    },
  },

  blocksAcross({ report, t, words }) {
    const systems = report.systems.filter(({ groups }) => groups);
    if (systems.length < 2) return [];
    const rated = systems.flatMap(
      (system) => system.groups?.filter((group) => eerOf(group, system) !== null) ?? [],
    );
    const names = [...new Set(rated.map(({ name }) => name))].sort(byName);
    const head = [t.system, ...names.map((name) => name || words.blank), words.pooled];
    const rows = systems.map((system) => [
      system.name,
      ...worstMarked(
        names.map((name) =>
          eerOf(
            system.groups?.find((group) => group.name === name),
            system,
          ),
        ),
      ),
      percent(system.eer),
    ]);
    const notes = [words.worst, ...(rated.some(({ eer }) => eer === null) ? [words.againstAll] : [])];
    if (names.length <= Math.max(MOST_ACROSS, systems.length))
      return [table(t, words.byCondition, head, rows, notes)];
    const turned = head.map((name, column) => [name, ...rows.map((row) => row[column] ?? "")]).slice(1);
    return [table(t, words.byCondition, [words.group, ...systems.map(({ name }) => name)], turned, notes)];
  },

  blocks(system, { t, words }) {
    const { groups = [], acrossGroups } = system;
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
      words.worst,
      ...(groups.some(({ eerAgainstAll }) => typeof eerAgainstAll === "number") ? [words.againstAll] : []),
      isCautious ? words.fewerPeople : t.ifIndependent,
    ];
    const pooled = [words.pooled, far, "", frr, "", percent(system.eer)];
    return [
      table(t, words.table(ruleOf(t, system, first.atThreshold)), head, [...rows, pooled], notes),
      ...(acrossGroups && groups.length > 1 ? [acrossTable(groups, acrossGroups, t, words)] : []),
    ];
  },
});
