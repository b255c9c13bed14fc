// The worst trials by name and line. They are never shared. On the page, its fold holds the list of all errors.
import { score as scoreText } from "../base/format.js";
import type { WrongTrial } from "../wasm/core.js";
import { defineSection } from "./section.js";

const LISTED = 10;

const en = {
  title: "Which trials are wrong?",
  hint: "See or hear each error, and find wrong labels",
  impostors: "Impostor trials that look most genuine",
  genuines: "Genuine trials that look least genuine",
  names: "Names",
  place: "Where",
};

const zh: typeof en = {
  title: "哪些比对出错了？",
  hint: "逐条查看或试听，找出标错的标签",
  impostors: "最像同一人的冒充比对",
  genuines: "最不像同一人的同人比对",
  names: "名称",
  place: "位置",
};

export default defineSection({
  name: "worst",
  words: { en, zh },
  place: "failures",
  askedBy: "worst",

  async compute({ scores: { trials }, systems }) {
    const queries = systems.map((_, system) => ({ system, threshold: null, baseline: null, worst: LISTED }));
    const lists = await trials.pass("startErrorSearch", [queries], "foundErrors");
    const ofClass = (list: WrongTrial[], isGenuine: boolean) =>
      list
        .filter(({ genuine }) => genuine === isGenuine)
        .map(({ score, probe, model, file, line }) => ({ score, probe, model, file, line }));
    return {
      systems: lists.map((list) => ({
        worstErrors: { impostors: ofClass(list, false), genuines: ofClass(list, true) },
      })),
    };
  },

  blocks({ worstErrors }, { t, words }) {
    if (!worstErrors) return [];
    const { impostors, genuines } = worstErrors;
    const hasNames = impostors.some(({ probe, model }) => probe || model);
    const isOneFile = new Set([...impostors, ...genuines].map(({ file }) => file)).size === 1;
    return (["impostors", "genuines"] as const).map((side) => ({
      title: words[side],
      head: [t.score, ...(hasNames ? [words.names] : []), isOneFile ? t.line : words.place],
      rows: worstErrors[side].map((trial) => [
        scoreText(trial.score),
        ...(hasNames ? [[trial.probe, trial.model].filter(Boolean).join(" × ")] : []),
        isOneFile ? String(trial.line) : t.lines(trial.file, String(trial.line), false),
      ]),
      textColumns: [1, 2],
      notes: [],
    }));
  },
});
