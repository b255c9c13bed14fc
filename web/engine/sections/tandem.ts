// A countermeasure in front of a verifier.
import * as v from "valibot";
import { table } from "./common/tables.js";
import { decimal, percent, rule } from "../base/format.js";
import * as form from "./common/forms.js";
import { always, defineSection, forEach } from "./section.js";

const en = {
  title: "In front of a verifier",
  hint: "What a spoof detector and a verifier cost together (min t-DCF)",
  intro:
    "The t-DCF is the cost of the errors when this spoof detector (the countermeasure) works in front of a verifier. Lower is better, and 1 is no better than accepting or rejecting everything.",
  form: (year: string) => `min t-DCF, ASVspoof ${year} form`,
  verifier: (at: string, far: string, frr: string, spoofs: string) =>
    `The verifier accepts scores ${at}, one score more lenient than at its EER. There it has a FAR of ${far} and an FRR of ${frr}, and accepts ${spoofs} of the spoofs.`,
  method:
    "C0 = 0.9405 × its FRR + 0.095 × its FAR, C1 = 0.9405 − C0 and C2 = 0.5 × its spoofs accepted. With m the countermeasure’s least C1 × FRR + C2 × FAR, the 2019 form is m / min(C1, C2) and the 2021 form (C0 + m) / (C0 + min(C1, C2)).",
  undefined: "A dash means that the formula would divide by a cost of zero or less.",
};

const zh: typeof en = {
  title: "与验证系统串联",
  hint: "反欺骗系统与验证系统一起工作的代价（min t-DCF）",
  intro:
    "t-DCF 是这个反欺骗系统串联在验证系统之前时，两者错误的总代价。越低越好；等于 1 表示不比全部接受或全部拒绝更好。",
  form: (year) => `min t-DCF（ASVspoof ${year} 形式）`,
  verifier: (at, far, frr, spoofs) =>
    `验证系统在分数 ${at} 时接受，比其 EER 阈值宽松一个分数。此时它的 FAR 为 ${far}，FRR 为 ${frr}，伪造样本的接受率为 ${spoofs}。`,
  method:
    "C0 = 0.9405 × 其 FRR + 0.095 × 其 FAR，C1 = 0.9405 − C0，C2 = 0.5 × 其伪造接受率。记 m 为反欺骗系统的 C1 × FRR + C2 × FAR 的最小值，则 2019 形式为 m / min(C1, C2)，2021 形式为 (C0 + m) / (C0 + min(C1, C2))。",
  undefined: "“–”表示该公式的分母不是正数，因此没有值。",
};

const { rate, real } = form;

export default defineSection({
  name: "tandem",
  words: { en, zh },
  place: "paper",
  applies: ({ verifier }) => verifier !== undefined,
  eager: always,

  compute: ({ scores: { trials }, facts: { verifier, depths }, systems }) =>
    forEach(systems, async (index) => {
      if (!verifier || depths[index]?.hasSpoof) return undefined;
      const cost = await trials.ask("tandem", index, verifier);
      return { tandem: { ...cost, verifier } };
    }),

  shared: "always",
  wire: {
    schema: v.object({
      c0: real,
      c1: real,
      c2: real,
      minTDcf2019: v.nullable(real),
      minTDcf2021: v.nullable(real),
      verifier: v.object({
        threshold: real,
        higherIsGenuine: v.boolean(),
        far: rate,
        frr: rate,
        spoofAcceptedRate: rate,
      }),
    }),
    write: (system) => system.tandem,
    read: (tandem) => ({ tandem }),
  },

  blocks({ tandem }, { t, words }) {
    if (!tandem) return [];
    const { threshold, higherIsGenuine, far, frr, spoofAcceptedRate } = tandem.verifier;
    const rows = [
      [words.form("2019"), decimal(tandem.minTDcf2019)],
      [words.form("2021"), decimal(tandem.minTDcf2021)],
      ...[tandem.c0, tandem.c1, tandem.c2].map((cost, index) => [`C${index}`, decimal(cost)]),
    ];
    const at = rule(threshold, higherIsGenuine, t.rejectAll);
    const notes = [
      words.intro,
      words.verifier(at, percent(far), percent(frr), percent(spoofAcceptedRate)),
      ...(tandem.minTDcf2019 === null ? [words.undefined] : []),
    ];
    return [table(t, words.title, [t.figure, t.value], rows, notes), words.method];
  },
});
