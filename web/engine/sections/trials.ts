// One number that stands for a system's named trials. It shows whether two results may be ranked.
import { count } from "./common/forms.js";
import { always, defineSection, forEach } from "./section.js";

export default defineSection({
  name: "trials",
  words: {
    en: { title: "The list of trials", hint: "Whether two systems scored the same one" },
    zh: { title: "比对列表", hint: "两个系统是否使用同一批比对" },
  },
  eager: always,
  compute: ({ scores: { trials }, systems }) =>
    forEach(systems, async (index) => {
      const trialsPrint = await trials.print(index);
      return trialsPrint === undefined ? undefined : { trialsPrint };
    }),

  shared: "always",
  wire: { schema: count, write: (system) => system.trialsPrint, read: (trialsPrint) => ({ trialsPrint }) },
});
