// Every wrong trial, as data for a program. The page and the command's CSV take the same list a page at a time.
import { systemOf } from "../base/entries.js";
import { ErrorList, EVERY_ERROR, listedThreshold } from "./common/error-list.js";
import matched from "./matched.js";
import { defineSection, forEach } from "./section.js";
import worst from "./worst.js";

const EVERY_ROW = 2 ** 31;

export default defineSection({
  name: "wrongTrials",
  words: worst.words,
  askedBy: "errors",
  followsThreshold: ["errors"],
  needs: [matched],

  compute: ({ scores, systems }) =>
    forEach(systems, async (system, own) => {
      const today = systems.find(
        (other) => other.set === own.set && systemOf(other) === own.matched?.baseline,
      );
      const baseline = today && { system: systems.indexOf(today), threshold: listedThreshold(today) };
      const listed = { system, threshold: listedThreshold(own), baseline };
      return { errors: (await ErrorList.of(scores).page(listed, EVERY_ERROR, 0, EVERY_ROW)).rows };
    }),
});
