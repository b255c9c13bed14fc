// Which systems are clearly better than which. The conclusion rests on it, so every link holds it.
import * as v from "valibot";
import * as form from "./common/forms.js";
import { at, type Report, type SystemReport } from "../base/report.js";
import type { Difference } from "../wasm/core.js";
import intervals from "./intervals.js";
import { defineSection } from "./section.js";

declare module "../base/report.js" {
  interface Report {
    /** For each system, those whose EER is clearly higher. */
    leads?: number[][];
  }
}

/** Up to this many scores in all, resampling takes a few seconds and is done unasked. */
const MOST_SCORES_UNASKED = 300_000;

/** By the paired difference, or where two systems scored different trials, by intervals that do not meet. */
export function leadsOf(systems: SystemReport[], differences: Difference[]): number[][] {
  const pairs = new Map(differences.map((entry) => [`${entry.first} ${entry.second}`, entry]));
  const isAhead = (system: number, other: number) => {
    const paired = pairs.get(`${Math.min(system, other)} ${Math.max(system, other)}`);
    if (paired) return system < other ? paired.eerInterval[0] > 0 : paired.eerInterval[1] < 0;
    return (at(systems, system).eerInterval?.[1] ?? 1) < (at(systems, other).eerInterval?.[0] ?? 0);
  };
  const places = systems.map((_, place) => place);
  return places.map((system) => places.filter((other) => isAhead(system, other)));
}

export default defineSection({
  name: "leads",
  words: {
    en: { title: "Clear leads", hint: "Of one system over another" },
    zh: { title: "明显的领先", hint: "一个系统相对另一个系统" },
  },
  applies: ({ depths }) => depths.length > 1,
  askedBy: "intervals",
  isQuick: ({ systems }: Report) =>
    systems.reduce((scores, { genuine, impostor }) => scores + genuine + impostor, 0) <= MOST_SCORES_UNASKED,
  needs: [intervals],
  compute: async ({ scores: { trials }, systems }) => ({
    leads: leadsOf(systems, await trials.ask("differences")),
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
    read(leads, { systems }) {
      form.require(leads.length === systems.length && leads.flat().every((other) => other < systems.length));
      return { leads };
    },
  },
  within: "comparison",
});
