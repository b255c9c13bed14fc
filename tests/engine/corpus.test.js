// Each case of tests/corpus gives its right reading, at once or through the choices that it offers.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeChoice, describeProblem } from "../../web/engine/base/messages/index.js";
import { analyse, EerlabError, withChoice } from "../../web/engine/index.js";
import { file } from "./support.js";

const inCorpus = (path) => readFileSync(new URL(`../corpus/${path}`, import.meta.url));
const spelt = (systems) => systems.map((system) => system.join(" ")).sort();

const CASES = String(inCorpus("cases.tsv"))
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => {
    const [name, files, options, outcome, readings] = line.split("\t");
    return {
      name,
      files: files.split(" ").map((path) => file(path, inCorpus(`${name}/${path}`))),
      options: options === "-" ? {} : JSON.parse(options),
      outcome,
      readings: readings.split("|").map((text) => (text.match(/\d+ \d+ [\d.]+/gu) ?? []).sort().join()),
    };
  });

const readingOf = ({ systems }) =>
  spelt(systems.map(({ genuine, impostor, auc }) => [genuine, impostor, auc.toFixed(9)])).join();

async function attempt(files, options) {
  try {
    return { options, report: await analyse(files, options) };
  } catch (error) {
    if (!(error instanceof EerlabError)) throw error;
    return { options, problem: error.problem };
  }
}

/** What each choice leads to. None may ask the same again. */
function answers(files, { options, problem }) {
  return Promise.all(
    problem.choices.map(async (choice) => {
      for (const language of ["en", "zh"])
        expect(describeProblem(problem, language) + describeChoice(choice, language)).not.toContain(
          "undefined",
        );
      const next = await attempt(files, withChoice(options, choice));
      expect(next.problem).not.toEqual(problem);
      return next;
    }),
  );
}

test.each(CASES)("$name", async ({ files, options, outcome, readings }) => {
  const first = await attempt(files, options);
  const isRight = ({ report }) => report !== undefined && readings.includes(readingOf(report));
  if (first.problem && outcome !== "read" && outcome !== "may-ask") return;
  let found = [first];
  for (let asked = 0; asked < (outcome === "read" ? 0 : 2) && !found.some(isRight); asked++) {
    const open = found.filter(({ problem }) => problem);
    found = (await Promise.all(open.map((one) => answers(files, one)))).flat();
  }
  const right = found.find(isRight);
  expect(right, first.report ? readingOf(first.report) : JSON.stringify(first.problem)).toBeDefined();
});
