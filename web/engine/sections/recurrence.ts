// Whether names stand in for people, and whether one of them is in too many trials. `people` computes it.
import * as form from "./common/forms.js";
import { defineSection } from "./section.js";

export default defineSection({
  name: "recurrence",
  words: {
    en: { title: "Names that recur", hint: "And how evenly" },
    zh: { title: "重复出现的名称", hint: "以及是否均匀" },
  },

  shared: "always",
  wire: {
    schema: form.recurrence,
    write: ({ recurrence }) => recurrence && form.writeRecurrence(recurrence),
    read: (found) => ({ recurrence: form.readRecurrence(found) }),
  },
});
