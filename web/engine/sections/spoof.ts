// Spoof trials as a third class, beside genuine ones and impostors.
import * as v from "valibot";
import { errorRate, ruleOf, table } from "./common/tables.js";
import { byName, decimal, percent } from "../base/format.js";
import * as form from "./common/forms.js";
import { always, defineSection, forEach } from "./section.js";

const en = {
  title: "Do spoofs get through?",
  hint: "How many are accepted, and the ASVspoof figures",
  table: "Spoofs",
  intro:
    "A spoof imitates the claimed person, while an impostor is just someone else. FAR and the EER leave spoofs out, so they are counted here.",
  accepted: (rule: string) => `Spoofs accepted at ${rule}`,
  sv: "SV-EER (genuine against impostor)",
  spf: "SPF-EER (genuine against spoof)",
  sasv: "SASV-EER (genuine against both)",
  cost: "min a-DCF is ASVspoof 5’s cost of all three kinds of error, at the best threshold: (0.9405 × FRR + 0.095 × FAR + 0.5 × the share of spoofs accepted) / 0.595. Lower is better.",
};

const zh: typeof en = {
  title: "伪造样本能通过吗？",
  hint: "被接受的比例，以及 ASVspoof 的指标",
  table: "伪造样本",
  intro: "伪造样本刻意模仿某个人，而冒充者只是另一个人。FAR 和 EER 都不统计伪造样本，所以在这里单独列出。",
  accepted: (rule) => `阈值 ${rule} 处被接受的伪造样本`,
  sv: "SV-EER（同人对冒充）",
  spf: "SPF-EER（同人对伪造）",
  sasv: "SASV-EER（同人对两者）",
  cost: "min a-DCF 是 ASVspoof 5 规定的三种错误的总代价，取最佳阈值下的值：(0.9405 × FRR + 0.095 × FAR + 0.5 × 伪造接受率) / 0.595。越低越好。",
};

const { count, rate, real } = form;

export default defineSection({
  name: "spoof",
  words: { en, zh },
  place: "failures",
  applies: ({ depths }) => depths.some(({ hasSpoof }) => hasSpoof),
  eager: always,
  followsThreshold: ["spoof"],

  async compute({ scores: { trials }, systems }) {
    await trials.readSpoof();
    return forEach(systems, async (index, { atThreshold }) => {
      const found = await trials.ask("spoofAt", index, atThreshold.threshold);
      if (!found) return undefined;
      const { distribution, attacks, ...figures } = found;
      return {
        spoof: {
          ...figures,
          acceptedRate: figures.accepted / figures.count,
          bins: { edges: distribution.edges, counts: distribution.impostor },
          attacks: attacks.length > 0 ? attacks.sort((a, b) => byName(a.name, b.name)) : undefined,
        },
      };
    });
  },

  shared: "always",
  wire: {
    schema: v.object({
      count,
      accepted: count,
      spfEer: rate,
      sasvEer: rate,
      minADcf: real,
      edges: v.array(real),
      counts: v.array(count),
    }),
    write({ spoof }) {
      if (!spoof) return undefined;
      const { count: spoofs, accepted, spfEer, sasvEer, minADcf, bins } = spoof;
      return { count: spoofs, accepted, spfEer, sasvEer, minADcf, ...bins };
    },
    read({ edges, counts, ...figures }) {
      form.require(figures.count > 0 && figures.accepted <= figures.count);
      form.require(counts.length > 0 && edges.length === counts.length + 1);
      form.require(edges.every((edge, bin) => Number.isFinite(edge) && edge > (edges[bin - 1] ?? -Infinity)));
      return {
        spoof: { ...figures, acceptedRate: figures.accepted / figures.count, bins: { edges, counts } },
      };
    },
  },

  blocks(system, { t, words }) {
    const { spoof } = system;
    if (!spoof) return [];
    const rows = [
      [words.accepted(ruleOf(t, system, system.atThreshold)), errorRate(t, spoof.accepted, spoof.count)],
      [words.sv, percent(system.eer)],
      [words.spf, percent(spoof.spfEer)],
      [words.sasv, percent(spoof.sasvEer)],
      ["min a-DCF", decimal(spoof.minADcf)],
    ];
    return [table(t, words.table, [t.figure, t.value], rows, [words.intro, words.cost])];
  },
});
