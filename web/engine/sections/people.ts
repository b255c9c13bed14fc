// How many people the trials name. Every claim of confidence turns on it.
import * as v from "valibot";
import { count } from "./common/forms.js";
import { defineSection, forEach } from "./section.js";

export default defineSection({
  name: "people",
  words: {
    en: { title: "People", hint: "Named in the trials" },
    zh: { title: "人数", hint: "比对中出现的人" },
  },

  async compute({ scores: { trials }, systems }) {
    await trials.findPeople();
    return forEach(systems, async (index) => ({
      people: await trials.ask("people", index),
      recurrence: await trials.ask("recurrence", index),
    }));
  },

  shared: "always",
  wire: { schema: v.nullable(count), write: (system) => system.people, read: (found) => ({ people: found }) },
});
