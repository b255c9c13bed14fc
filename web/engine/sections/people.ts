// How many people the trials name. Every claim of confidence turns on it.
import * as v from "valibot";
import { count } from "./common/forms.js";
import { defineSection, forEach } from "./section.js";

declare module "../base/report.js" {
  interface SystemReport {
    /** Those with a genuine trial: 0 if the trials name nobody, and `null` if a link of format 1 does not say. */
    people?: number | null;
  }
}

export default defineSection({
  name: "people",
  words: {
    en: { title: "People", hint: "Named in the trials" },
    zh: { title: "人数", hint: "比对中出现的人" },
  },

  async compute({ scores: { trials }, systems }) {
    await trials.findPeople();
    return forEach(systems, async (index) => ({ people: await trials.ask("people", index) }));
  },

  shared: "always",
  wire: { schema: v.nullable(count), write: (system) => system.people, read: (found) => ({ people: found }) },
  within: "deploy",
});
