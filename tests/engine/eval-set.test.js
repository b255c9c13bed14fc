// A second set of files meets the first by name, or by an answer.
import { expect, test } from "vitest";
import { analyse, withChoice } from "../../web/engine/index.js";
import { refusal, table } from "./support.js";
import { labelledRows, scoresOf, TRIALS } from "./trials.js";

const labelled = (name, size) => table(name, labelledRows(TRIALS.slice(0, size)));
const evalSizes = ({ systems }) =>
  systems.map((system) => system.eval && system.eval.genuine + system.eval.impostor);
const FIRST = [labelled("resnet_dev.csv"), labelled("ecapa_dev.csv")];

test("names decide, in any order, and a system may have no partner", async () => {
  expect(
    evalSizes(
      await analyse(FIRST, { eval: [labelled("ecapa_eval.csv", 60), labelled("resnet_test.csv", 90)] }),
    ),
  ).toEqual([90, 60]);
  expect(evalSizes(await analyse(FIRST, { eval: [labelled("ecapa_eval.csv", 60)] }))).toEqual([
    undefined,
    60,
  ]);
});

test("names that say nothing raise one question", async () => {
  const options = { eval: [labelled("x.csv", 60), labelled("y.csv", 90)] };
  const { problem } = await refusal(analyse(FIRST, options));
  expect(problem).toMatchObject({ code: "askEvalSystem", args: ["x"] });
  expect(evalSizes(await analyse(FIRST, withChoice(options, problem.choices[1])))).toEqual([90, 60]);
});

test("what was said of two unnamed lists is not guessed for another two", async () => {
  const lists = (genuine, impostor) => [table(genuine, scoresOf(true)), table(impostor, scoresOf(false))];
  const options = { positive: ["a.txt"], eval: lists("d.txt", "c.txt").reverse() };
  const { problem } = await refusal(analyse(lists("a.txt", "b.txt"), options));
  const { systems } = await analyse(lists("a.txt", "b.txt"), withChoice(options, problem.choices[0]));
  expect(systems[0].eval).toMatchObject({ genuine: 18, impostor: 90 });
});

test("a question about an eval file is answered for that file alone", async () => {
  const options = {
    eval: [
      table("eval.csv", [
        ["score", "label"],
        ["", "red"],
        ...TRIALS.map((t) => [t.score, t.genuine ? "red" : "blue"]),
      ]),
    ],
  };
  const { problem } = await refusal(analyse([labelled("dev.csv")], options));
  const { systems } = await analyse([labelled("dev.csv")], withChoice(options, problem.choices[0]));
  expect(systems[0].eval).toMatchObject({ genuine: 18, impostor: 90, skipped: 1 });
});

test("a threshold is not carried to scores of the other direction", async () => {
  const distances = table("eval.csv", labelledRows(TRIALS.map((t) => ({ ...t, score: 2 - t.score }))));
  expect((await refusal(analyse([labelled("dev.csv")], { eval: [distances] }))).problem).toMatchObject({
    code: "otherDirection",
    file: "eval.csv",
  });
});
