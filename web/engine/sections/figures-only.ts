// The entries of a large table that a link has no room to draw. Their figures stay exact.
import * as v from "valibot";
import { VERDICTS } from "../base/decisions.js";
import type { Entry, Report } from "../base/report.js";
import * as form from "./common/forms.js";
import { defineSection } from "./section.js";
import { cellForm, readCell, writeCell } from "./sets.js";

const { count, rate, real } = form;
const flag = v.picklist([0, 1]);
const entryForm = v.object({
  after: count,
  name: v.union([form.text, cellForm]),
  /** Genuine, impostor, left out. */
  counts: v.strictTuple([count, count, count]),
  print: v.optional(count),
  eer: v.strictTuple([rate, flag]),
  auc: rate,
  /** For each measurable target: the genuine trials that are rejected, and whether that is rough. */
  atFar: v.array(v.strictTuple([rate, count, flag])),
  minDcf: v.optional(v.array(v.strictTuple([rate, real, real, real]))),
  verdict: v.optional(v.picklist(VERDICTS)),
});
type EntryForm = v.InferOutput<typeof entryForm>;
type Placed = NonNullable<Report["figuresOnly"]>[number];

function writeEntry(entry: Placed): EntryForm {
  const { after, genuine, impostor, skipped, auc } = entry;
  return {
    after,
    name: writeCell(entry) ?? form.shortened(entry.name),
    counts: [genuine, impostor, skipped],
    print: entry.trialsPrint,
    eer: [entry.eer, entry.eerPoint.rough ? 1 : 0],
    auc,
    atFar: entry.atFar
      .filter(({ measurable }) => measurable)
      .map(({ target, tar, rough }) => [target, Math.round((1 - tar) * genuine), rough ? 1 : 0]),
    minDcf: entry.minDcf?.map(({ pTarget, cMiss, cFa, value }) => [pTarget, cMiss, cFa, value]),
    verdict: entry.requirement?.verdict,
  };
}

function readEntry({ after, name, counts: [genuine, impostor, skipped], ...figures }: EntryForm): Placed {
  form.require(genuine > 0 && impostor > 0 && figures.atFar.every(([, rejected]) => rejected <= genuine));
  const entry: Entry = {
    name: typeof name === "string" ? name : "",
    genuine,
    impostor,
    skipped,
    trialsPrint: figures.print,
    eer: figures.eer[0],
    eerPoint: { rough: figures.eer[1] === 1 },
    auc: figures.auc,
    atFar: figures.atFar.map(([target, rejected, rough]) => ({
      target,
      tar: (genuine - rejected) / genuine,
      measurable: true,
      rough: rough === 1,
    })),
    minDcf: figures.minDcf?.map(([pTarget, cMiss, cFa, value]) => ({ pTarget, cMiss, cFa, value })),
    requirement: figures.verdict && { verdict: figures.verdict },
  };
  return { ...entry, ...(typeof name !== "string" && readCell(name, entry)), after };
}

export default defineSection({
  name: "figuresOnly",
  words: {
    en: { title: "The rest of the table", hint: "Systems whose curves are not in the link" },
    zh: { title: "表格的其余部分", hint: "曲线不在链接中的系统" },
  },

  onlySystems: ({ figuresOnly }, kept) => ({
    figuresOnly: figuresOnly?.map((entry) => ({
      ...entry,
      after: kept.filter((place) => place < entry.after).length,
    })),
  }),

  shared: "always",
  wireAcross: {
    schema: v.array(entryForm),
    write: ({ figuresOnly }) => figuresOnly?.map(writeEntry),
    read(entries, { systems }) {
      form.require(entries.every(({ after }) => after <= systems.length));
      return { figuresOnly: entries.map(readEntry) };
    },
  },
});
