// Every wrong trial, as data for a program. The page and the command's CSV take the same list a page at a time.
import { ErrorList, EVERY_ERROR } from "./common/error-list.js";
import { defineSection, forEach } from "./section.js";
import worst from "./worst.js";

const EVERY_ROW = 2 ** 31;

export default defineSection({
  name: "wrongTrials",
  words: worst.words,
  askedBy: "errors",
  followsThreshold: ["errors"],

  compute: ({ scores, systems }) =>
    forEach(systems, async (system, { atThreshold: { threshold } }) => ({
      errors: (await ErrorList.of(scores).page({ system, threshold }, EVERY_ERROR, 0, EVERY_ROW)).rows,
    })),
});
