// The narrow type that the scores were stored in. The main figures hold it, and a link's reader rounds to it too.
import * as v from "valibot";
import { NARROW_FLOATS } from "../base/floats.js";
import { defineSection } from "./section.js";

export default defineSection({
  name: "scoreType",
  words: {
    en: { title: "Type of the scores", hint: "Thresholds are rounded to it" },
    zh: { title: "分数的类型", hint: "阈值按此类型舍入" },
  },

  shared: "always",
  wire: {
    schema: v.picklist(NARROW_FLOATS),
    write: (system) => system.scoreType,
    read: (scoreType) => ({ scoreType }),
  },
});
