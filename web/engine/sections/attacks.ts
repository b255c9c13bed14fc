// A third class of spoofs, by group. It stands apart from `spoof` so that names enter a link only with the groups.
import * as v from "valibot";
import { errorRate, ruleOf, table } from "./common/tables.js";
import { percent } from "../base/format.js";
import * as form from "./common/forms.js";
import groups, { listed, listingNotes, worstMarked } from "./groups.js";
import { always, defineSection } from "./section.js";
import spoof from "./spoof.js";

const en = {
  title: "Spoofs by group",
  hint: "Each against all genuine trials",
  table: (rule: string) => `Spoofs by group, at the threshold ${rule}`,
  accepted: "Spoofs accepted",
  note: "SPF-EER is the EER of a group’s spoofs against all the genuine trials.",
};

const zh: typeof en = {
  title: "各组的伪造样本",
  hint: "分别与全部同人比对相比",
  table: (rule) => `阈值 ${rule} 处各组的伪造样本`,
  accepted: "被接受的伪造样本",
  note: "SPF-EER 是用该组的伪造样本与全部同人比对算出的 EER。",
};

export default defineSection({
  name: "attacks",
  words: { en, zh },
  applies: ({ depths }) => depths.some(({ hasSpoof, hasGroups }) => hasSpoof && hasGroups),
  eager: always,
  followsThreshold: [],
  needs: [spoof],
  compute: () => Promise.resolve({}),

  shared: { with: "groups" },
  wire: {
    schema: v.array(
      v.object({ name: form.text, count: form.count, accepted: form.count, spfEer: form.rate }),
    ),
    write: (system) =>
      system.spoof?.attacks?.map((attack) => ({ ...attack, name: form.shortened(attack.name) })),
    read(attacks, system) {
      form.require(attacks.every(({ count, accepted }) => accepted <= count));
      return { spoof: system.spoof && { ...system.spoof, attacks } };
    },
  },

  place: { within: "groups" },
  blocks(system, { language, t, words }) {
    if (!system.spoof?.attacks) return [];
    const { accepted, count, spfEer } = system.spoof;
    const attacks = listed(system.spoof.attacks, (attack) => attack.spfEer);
    const shared = groups.words[language];
    const eers = worstMarked(attacks.map((attack) => attack.spfEer));
    const rows = [
      ...attacks.map((attack, index) => [
        attack.name || shared.blank,
        errorRate(t, attack.accepted, attack.count),
        eers[index] ?? "",
      ]),
      [shared.pooled, errorRate(t, accepted, count), percent(spfEer)],
    ];
    const title = words.table(ruleOf(t, system, system.atThreshold));
    const notes = [
      ...listingNotes(shared, attacks.length, system.spoof.attacks.length),
      words.note,
      shared.worst,
    ];
    return [table(t, title, [shared.group, words.accepted, "SPF-EER"], rows, notes)];
  },
});
