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
  title: "Identification",
  hint: "Rank-k rates and the CMC curve",
  tick: "Identification rates",
  note: (probes: string, gallery: string) =>
    `${probes} probes, each against a gallery of ${gallery}. Ties count against the probe.`,
  probeUnknown:
    "Every probe meets the same gallery. For identification rates, say which name is the probe (--probe COLUMN).",
  tooMany: "Identification rates are left out: they take at most 20,000,000 scores.",
};

const zh: typeof en = {
  title: "辨识（1:N）",
  hint: "Rank-k 辨识率和 CMC 曲线",
  tick: "辨识率",
  note: (probes, gallery) =>
    `${probes} 个测试样本，各与底库中的 ${gallery} 个模板比对。分数并列时按不利的名次计。`,
  probeUnknown: "每个测试样本都与同一个底库比对过。要得到辨识率，请指明哪一列是测试样本（--probe COLUMN）。",
  tooMany: "未给出辨识率：它最多支持 20,000,000 个分数。",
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
      table(t, words.title, [t.figure, t.value], rows, [words.note(count(cmcProbes), count(cmcGallery))]),
    ];
  },
});
