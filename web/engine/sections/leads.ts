// Which systems are clearly better than which. The conclusion rests on it, so every link holds it.
import * as v from "valibot";
import * as form from "./common/forms.js";
import { at, type Report, type SystemReport, totalsOf } from "../base/report.js";
import type { Contender } from "../wasm/core.js";
import intervals from "./intervals.js";
import { defineSection } from "./section.js";

/** Up to this many scores in all, resampling takes a few seconds and is done unasked. */
const MOST_SCORES_UNASKED = 300_000;

/** Of a system that was not resampled, nothing is known. */
export function contendersOf(systems: SystemReport[]): Contender[] {
  return systems.map((system) => ({ ...totalsOf(system), eer: system.eerInterval ?? [0, 1] }));
}

export default defineSection({
  name: "leads",
  words: {
    en: { title: "Clear leads", hint: "Of one system over another" },
    zh: { title: "明显的领先", hint: "一个系统相对另一个系统" },
  },
  applies: ({ depths }) => depths.length > 1,
  askedBy: "intervals",
  eager: ({ systems }: Report) =>
    systems.reduce((scores, { genuine, impostor }) => scores + genuine + impostor, 0) <= MOST_SCORES_UNASKED,
  needs: [intervals],
  compute: async ({ scores, systems }) => ({
    leads: await scores.calculate(
      "clearLeads",
      contendersOf(systems),
      await scores.trials.ask("differences"),
    ),
  }),

  onlySystems: ({ leads }, kept) => ({
    leads:
      leads &&
      kept.map((system) =>
        at(leads, system).flatMap((other) => (kept.includes(other) ? kept.indexOf(other) : [])),
      ),
  }),

  shared: "always",
  wireAcross: {
    schema: v.array(v.array(form.count)),
    write: (report) => report.leads,
    read(leads, { systems }, core) {
      form.require(leads.length === systems.length && leads.flat().every((other) => other < systems.length));
      // An older link may call a lead clear on too few trials.
      const isEnough = (system: number) => core.canShowLead(totalsOf(at(systems, system)));
      return { leads: leads.map((others, system) => (isEnough(system) ? others.filter(isEnough) : [])) };
    },
  },
});
