// A system's own filter and kind of score, where it was joined to results that have others.
import * as v from "valibot";
import { shortened, text } from "./common/forms.js";
import { defineSection } from "./section.js";

export default defineSection({
  name: "conditions",
  words: {
    en: { title: "Conditions", hint: "A filter that holds for one system" },
    zh: { title: "条件", hint: "只适用于一个系统的筛选" },
  },

  shared: "always",
  wire: {
    schema: v.object({
      filtered: v.boolean(),
      filters: v.optional(v.array(v.object({ column: text, value: text }))),
      scoresAreLlrs: v.boolean(),
    }),
    write: ({ conditions }) =>
      conditions && {
        ...conditions,
        filters: conditions.filters?.map(({ column, value }) => ({
          column: shortened(column),
          value: shortened(value),
        })),
      },
    read: (conditions) => ({ conditions }),
  },
});
