// The worst errors by name and line. They are never shared.
import { score } from "../base/format.js";
import { defineSection } from "./section.js";

const en = {
  title: "Which trials are the worst errors?",
  hint: "By name and line, so that you can check their labels",
  impostors: "Impostor trials that look most genuine",
  genuines: "Genuine trials that look least genuine",
  names: "Names",
  place: "Where",
};

const zh: typeof en = {
  title: "哪些比对错得最严重？",
  hint: "列出名称和行号，便于检查标签是否有误",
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

  async compute({ scores: { trials } }) {
    const found = await trials.pass("startWorstErrors", [], "worstErrors");
    return { systems: found.map((worstErrors) => ({ worstErrors })) };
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
        score(trial.score),
        ...(hasNames ? [[trial.probe, trial.model].filter(Boolean).join(" × ")] : []),
        isOneFile ? String(trial.line) : t.lines(trial.file, String(trial.line), false),
      ]),
      textColumns: [1, 2],
      notes: [],
    }));
  },
});
