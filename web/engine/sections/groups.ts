// Each value of a column, judged at the system's one threshold.
import * as v from "valibot";
import { rateCells, rateNotes, ruleOf, table } from "../exports/tables.js";
import { byName, percent } from "../format.js";
import * as form from "../link/forms.js";
import type { RateIntervals } from "../report.js";
import type * as core from "../wasm/core.js";
import people from "./people.js";
import { defineSection, forEach } from "./section.js";

export interface Group extends Omit<core.Group, "overPeople"> {
  overPeople?: RateIntervals;
}

declare module "../report.js" {
  interface SystemReport {
    groups?: Group[];
  }
}

const en = {
  title: "Does it work equally for everyone?",
  hint: "Groups at one threshold, and filters",
  tick: "Groups, with their names",
  table: (rule: string) => `Groups at the threshold ${rule}`,
  group: "Group",
  blank: "(empty)",
  fewerPeople: "A group may hold too few people to promise anything, so no confidence is claimed.",
};

const zh: typeof en = {
  title: "对不同人群效果一样吗？",
  hint: "同一阈值下的分组结果，以及筛选",
  tick: "分组结果（含组名）",
  table: (rule) => `阈值 ${rule} 处的各组表现`,
  group: "分组",
  blank: "（空）",
  fewerPeople: "每组的人数可能太少，不足以作出保证，因此不声明置信度。",
};

export default defineSection({
  name: "groups",
  words: { en, zh },
  applies: ({ depths }) => depths.some(({ hasGroups }) => hasGroups),
  eager: true,
  followsThreshold: ["groups"],
  needs: [people],

  async compute({ scores: { trials }, facts, systems }) {
    await trials.keepTrials();
    return forEach(systems, async (index, { atThreshold }) => {
      if (!facts.depths[index]?.hasGroups) return undefined;
      const found = await trials.ask("groups", index, atThreshold.threshold);
      return {
        groups: found
          .map((group) => ({ ...group, overPeople: group.overPeople ?? undefined }))
          .sort((a, b) => byName(a.name, b.name)),
      };
    });
  },

  wire: {
    schema: v.array(
      v.object({
        name: form.text,
        eer: v.nullable(form.rate),
        counts: form.counts,
        overPeople: v.optional(form.rateIntervals),
      }),
    ),
    write: (system) =>
      system.groups?.map((group) => ({
        name: form.shortened(group.name),
        eer: group.eer,
        counts: form.writeCounts(group, group.atThreshold),
        overPeople: group.overPeople,
      })),
    read: (found, _system, core) => ({
      groups: found.map(({ counts, ...rest }) => {
        const { genuine, impostor, atThreshold } = form.readCounts(counts, core);
        return { ...rest, genuine, impostor, atThreshold };
      }),
    }),
  },

  blocks(system, { t, words }) {
    const first = system.groups?.[0];
    if (!system.groups || !first) return [];
    const rows = system.groups.map((group) => {
      const { far, frr } = rateCells(t, group, system.people);
      return [group.name || words.blank, ...far, ...frr, percent(group.eer)];
    });
    // A group may hold few of the people.
    const interval = system.people ? t.cautiousRange : t.interval;
    const head = [words.group, "FAR", interval, "FRR", interval, "EER"];
    const notes = system.people ? [t.overPeople, words.fewerPeople] : rateNotes(t, system.people);
    return [table(t, words.table(ruleOf(t, system, first.atThreshold)), head, rows, notes)];
  },
});
