// A countermeasure in front of a verifier.
import * as v from "valibot";
import { table } from "./common/tables.js";
import { decimal, percent, rule } from "../base/format.js";
import * as form from "./common/forms.js";
import { always, defineSection, forEach } from "./section.js";

const en = {
  title: "In front of a verifier",
  hint: "min t-DCF, in its 2019 and 2021 forms",
  intro:
    "The t-DCF is the cost of this countermeasure and a verifier working together, where 1 is no better than accepting or rejecting everything.",
  form: (year: string) => `min t-DCF, ASVspoof ${year} form`,
  verifier: (at: string, far: string, frr: string, spoofs: string) =>
    `The verifier is fixed one score past its EER point, at ${at}: FAR ${far}, FRR ${frr}, spoofs accepted ${spoofs}.`,
  method:
    "C0 = 0.9405 × its FRR + 0.095 × its FAR, C1 = 0.9405 − C0 and C2 = 0.5 × its spoofs accepted. With m the countermeasure’s least C1 × FRR + C2 × FAR, the 2019 form is m / min(C1, C2) and the 2021 form (C0 + m) / (C0 + min(C1, C2)).",
  undefined: "A form has no value where this verifier leaves it no positive cost to divide by.",
};

const zh: typeof en = {
  title: "与验证系统串联",
  hint: "min t-DCF 的 2019 和 2021 两种形式",
  intro: "t-DCF 是这个反欺骗系统与验证系统一起工作时的代价；等于 1 表示不比全部接受或全部拒绝更好。",
  form: (year) => `min t-DCF（ASVspoof ${year} 形式）`,
  verifier: (at, far, frr, spoofs) =>
    `验证系统的阈值固定在 EER 点再宽一个分数处，即 ${at}：FAR ${far}，FRR ${frr}，伪造接受率 ${spoofs}。`,
  method:
    "C0 = 0.9405 × 其 FRR + 0.095 × 其 FAR，C1 = 0.9405 − C0，C2 = 0.5 × 其伪造接受率。记 m 为反欺骗系统的 C1 × FRR + C2 × FAR 的最小值，则 2019 形式为 m / min(C1, C2)，2021 形式为 (C0 + m) / (C0 + min(C1, C2))。",
  undefined: "若这个验证系统使某种形式的分母不为正，该形式就没有值。",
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
