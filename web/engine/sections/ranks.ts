// Identification rates, where every probe meets the same gallery.
import * as v from "valibot";
import { table } from "./common/tables.js";
import { count, percent } from "../base/format.js";
import * as form from "./common/forms.js";
import { differences, runningSums } from "./common/numbers.js";
import { at } from "../base/report.js";
import { always, defineSection, forEach } from "./section.js";

const RANKS_LISTED = [1, 2, 3, 5, 10, 20, 50, 100];

const en = {
  title: "How often is the right person ranked first?",
  hint: "Identification rates and the CMC curve",
  tick: "Identification rates",
  note: (probes: string, gallery: string) =>
    `Each of the ${probes} probes (the samples to identify) was compared with a gallery of ${gallery}. Rank k is the share whose own person is among the k best scores. A tie counts against the probe.`,
  probeUnknown:
    "For identification rates, say which column holds the probes, the samples to identify (--probe COLUMN).",
  tooMany: "There are no identification rates, because they can be computed for at most 20,000,000 scores.",
};

const zh: typeof en = {
  title: "本人排在第一位的比例有多高？",
  hint: "辨识率（1:N）和 CMC 曲线",
  tick: "辨识率",
  note: (probes, gallery) =>
    `${probes} 个测试样本各与底库中的 ${gallery} 个模板比对。Rank-k 是本人排在前 k 位的比例；分数并列时按靠后的名次计。`,
  probeUnknown: "要得到辨识率，请指明哪一列是测试样本（--probe COLUMN）。",
  tooMany: "辨识率最多支持 20,000,000 个分数，因此没有给出。",
};

const positive = v.pipe(form.count, v.minValue(1));

export default defineSection({
  name: "ranks",
  words: { en, zh },
  place: "paper",
  applies: ({ depths }) => depths.some(({ hasNames }) => hasNames),
  eager: always,

  compute: ({ scores: { trials }, facts, systems }) =>
    forEach(systems, async (index) => {
      const { hasNames, probeIsCertain, canKeepTrials } = at(facts.depths, index);
      if (!hasNames) return undefined;
      if (!canKeepTrials) return { cmcMissing: "tooMany" };
      await trials.keepTrials();
      const found = await trials.ask("ranks", index);
      if (!found) return undefined;
      return probeIsCertain
        ? {
            cmc: found.rates,
            cmcProbes: found.probes,
            cmcGallery: found.gallery,
            openSet: found.openSet ?? undefined,
          }
        : { cmcMissing: "probeUnknown" };
    }),

  wire: {
    schema: v.object({ probes: positive, gallery: positive, found: v.array(form.count) }),
    write: ({ cmc, cmcProbes: probes = 0, cmcGallery: gallery = 0 }) =>
      cmc && { probes, gallery, found: differences(cmc.map((rate) => Math.round(rate * probes))) },
    read: ({ probes, gallery, found }) => ({
      cmc: runningSums(found).map((within) => within / probes),
      cmcProbes: probes,
      cmcGallery: gallery,
    }),
  },

  blocks({ cmc, cmcProbes = 0, cmcGallery = 0, cmcMissing }, { t, words }) {
    if (!cmc) return cmcMissing ? [words[cmcMissing]] : [];
    const rows = RANKS_LISTED.filter((rank) => rank <= cmc.length).map((rank) => {
      const rate = at(cmc, rank - 1);
      return [
        t.rank(String(rank)),
        t.withCounts(percent(rate), t.countOf(count(Math.round(rate * cmcProbes)), count(cmcProbes))),
      ];
    });
    return [
      table(t, words.tick, [t.figure, t.value], rows, [words.note(count(cmcProbes), count(cmcGallery))]),
    ];
  },
});
