// Files that arrive one at a time, and the command line of a reading.
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { parseArguments } from "../../web/cli/arguments.js";
import { readOptionsOf } from "../../web/cli/reading-flags.js";
import { commandLine } from "../../web/engine/input/command-line.js";
import {
  completion,
  joinWaiting,
  requestFor,
  withFiles,
  withoutFiles,
} from "../../web/page/state/file-set.js";
import { attemptAt as read, file, table } from "./support.js";
import { labelledRows, scoresOf, TRIALS } from "./trials.js";

const opened = (...files) => read(requestFor(files));
const namesIn = (files) => files.map(({ name }) => name);
const countsOf = ({ loaded }) => loaded?.report.systems.map(({ genuine, impostor }) => [genuine, impostor]);
const ordersOf = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, index) => ordersOf(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));

/** As the page takes them, with "add" as the answer wherever it would ask. */
async function oneAtATime([first, ...later]) {
  let now = { attempt: await opened(first) };
  for (const next of later) {
    const { attempt, setAside } = now;
    now = attempt.problem
      ? await joinWaiting(read, attempt, [next])
      : {
          attempt:
            (await completion(read, attempt, [next], setAside)) ??
            (await read(withFiles(attempt.request, [next]))),
        };
  }
  return now;
}

const list = (name, isGenuine) => table(name, scoresOf(isGenuine));
const named = (name, last) =>
  table(
    name,
    TRIALS.map((trial) => [trial.model, trial.probe, ...last(trial)]),
    " ",
  );
const isTarget = ({ genuine, person }) => (genuine && person > 1 ? "target" : "nontarget");
const SCORES = named("scores.txt", ({ score }) => [score]);
const KEY = named("trials", (trial) => [isTarget(trial)]);
const GOOD = table("good.csv", labelledRows());

test.each([
  ["two lists", [list("genuine.txt", true), list("impostor.txt", false)]],
  [
    "two systems of lists",
    ["a", "b"].flatMap((system) => [
      list(`${system}_genuine.txt`, true),
      list(`${system}_impostor.txt`, false),
    ]),
  ],
  ["two systems and their key", [SCORES, named("other.txt", ({ score }) => [score ** 3]), KEY]],
  ["two tables", [GOOD, table("another.csv", labelledRows(TRIALS.slice(6)))]],
])("%s give in any order what they give together", async (_, files) => {
  const together = await opened(...files);
  expect(together.problem).toBeUndefined();
  for (const order of ordersOf(files)) {
    const { attempt } = await oneAtATime(order);
    expect(attempt.problem, namesIn(order).join()).toBeUndefined();
    expect(attempt.loaded.report.systems, namesIn(order).join()).toEqual(together.loaded.report.systems);
  }
});

test.each([
  ["an empty file", file("bad.csv", "")],
  ["a file with text for a score", table("bad.csv", labelledRows().with(20, ["oops", "genuine"]))],
  ["scores with no labels", table("bad.csv", [0.1, 0.7, 0.3])],
])("%s that was left waiting is set aside for good ones", async (_, bad) => {
  for (const good of [[GOOD], [list("a_genuine.txt", true), list("a_impostor.txt", false)]]) {
    const { attempt, setAside } = await oneAtATime([bad, ...good]);
    expect(countsOf(attempt)).toEqual([[18, 90]]);
    expect(setAside.files).toEqual([bad]);
  }
});

test("of two bad files, the later one's fault is told", async () => {
  const { attempt, setAside } = await oneAtATime([file("a.csv", ""), file("b.csv", "")]);
  expect([attempt.problem.file, setAside.problem.file]).toEqual(["b.csv", "a.csv"]);
});

test("a mended file takes the place of its faulty self", async () => {
  const { attempt, setAside } = await oneAtATime([file("good.csv", ""), GOOD]);
  expect([attempt.request.files, setAside]).toEqual([[GOOD], undefined]);
});

test("a key completes scores that were judged by their names, and never a file with labels of its own", async () => {
  const byNames = await read({ ...requestFor([SCORES]), options: { ids: ["1", "2"], nameRule: "2=2" } });
  expect(countsOf(byNames)).toEqual([[18, 90]]);
  expect(countsOf(await completion(read, byNames, [KEY]))).toEqual([[15, 93]]);
  expect(await completion(read, byNames, [GOOD])).toBeUndefined();
  const stray = table(
    "labels.txt",
    TRIALS.map((_, row) => row % 2),
  );
  expect(await completion(read, await opened(GOOD), [stray])).toBeUndefined();
});

test("an answer about one file is not taken for the next, and goes when its file goes", async () => {
  const distances = table(
    "distances.csv",
    TRIALS.map(({ score, genuine }) => [-score, Number(genuine)]),
  );
  const both = withFiles({ ...requestFor([distances]), options: { direction: ["lower"], label: ["2"] } }, [
    GOOD,
  ]);
  const directions = async (request) =>
    (await read(request)).loaded.report.systems.map(({ higherIsGenuine }) => higherIsGenuine);
  expect(await directions(both)).toEqual([false, true]);
  expect(await directions(withoutFiles(both, [distances]))).toEqual([true]);
});

test("a shell hands the command the very files and options of a command line", () => {
  const files = [{ name: "it's $(a) b.csv" }, { name: "-dash.csv" }];
  const options = {
    label: ["it's $(a) b.csv:真 值"],
    negative: ["-1", "-x"],
    nameRule: ["pairs:1"],
    direction: ["-dash.csv:lower", "higher", "auto"],
    where: [{ column: "set", value: "`a` *" }],
    skipBadRows: true,
  };
  const printed = execFileSync("sh", [
    "-c",
    `eerlab() { printf '%s\\n' "$@"; }; ${commandLine(files, options)}`,
  ]);
  const { values, positionals } = parseArguments(String(printed).trimEnd().split("\n"));
  expect(positionals).toEqual(["it's $(a) b.csv", "./-dash.csv"]);
  expect(readOptionsOf(values)).toEqual(options);
});
