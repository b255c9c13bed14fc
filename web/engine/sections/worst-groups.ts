// More groups than a link has room for: the worst of them, and the figures across them all.
import * as v from "valibot";
import * as form from "./common/forms.js";
import groups, { groupsForm, listedGroups, MOST_LISTED, readGroups, writeGroups } from "./groups.js";
import { defineSection } from "./section.js";

const rate = v.nullable(form.rate);
const ratio = v.nullable(form.real);

export default defineSection({
  name: "worstGroups",
  words: groups.words,
  shared: { with: "groups" },
  wire: {
    schema: v.object({
      groups: groupsForm,
      across: v.object({
        count: form.count,
        meanEer: rate,
        highestFar: rate,
        highestFrr: rate,
        farRatio: ratio,
        frrRatio: ratio,
        apcer: rate,
        bpcer: rate,
        acer: rate,
      }),
    }),
    write(system) {
      const { groups: all = [], acrossGroups: across } = system;
      if (!across || across.count <= MOST_LISTED) return undefined;
      // The figures across the groups name these two.
      const named = [
        all.find(({ atThreshold }) => atThreshold.far === across.highestFar),
        all.find(({ atThreshold }) => atThreshold.frr === across.highestFrr),
      ];
      const kept = new Set([...listedGroups(system), ...named]);
      return { groups: writeGroups(all.filter((group) => kept.has(group))), across };
    },
    read(found, _system, core) {
      form.require(found.groups.length <= found.across.count);
      return { groups: readGroups(found.groups, core), acrossGroups: found.across };
    },
  },
});
