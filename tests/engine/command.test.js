import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { COMMAND, startServer } from "../e2e/server.js";
import { commandWith } from "./command.js";
import { systemOf, table } from "./support.js";
import { labelledRows, lines, matrixRows, TRIALS } from "./trials.js";

const files = { "score.csv": lines(matrixRows()), "table.csv": lines(labelledRows()) };
const expected = await systemOf(table("score.csv", matrixRows()));
const first = ({ stdout }) => JSON.parse(stdout).systems[0];

test("prints a readable table, in either language", () => {
  const { eerlab } = commandWith(files);
  expect(eerlab("score.csv").stdout).toMatch(
    new RegExp(`score +${(100 * expected.eer).toFixed(2)}%.* 18 +90`, "u"),
  );
  expect(eerlab("score.csv", "--lang", "zh").stdout).toContain("阈值");
});

test("takes percentages, and refuses a repeat that would drop the first value", () => {
  const { eerlab } = commandWith(files);
  expect(first(eerlab("score.csv", "--json", "--far", "7%")).atFar).toMatchObject([{ target: 0.07 }]);
  expect(eerlab("score.csv", "--far", "0.1", "--far", "0.2")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("--far can be given only once"),
  });
});

test("--json has the engine's figures, and takes the settings", () => {
  const { eerlab } = commandWith(files);
  const { eer, auc, eerPoint, atFar, cmc } = expected;
  expect(first(eerlab("score.csv", "--json"))).toMatchObject({ eer, auc, eerPoint, atFar, cmc });
  expect(
    first(
      eerlab(
        "score.csv",
        "--json",
        "--threshold",
        "-inf",
        "--far",
        "0.2,0.05",
        "--dcf",
        "0.5,1,2",
        "--eval",
        "table.csv",
      ),
    ),
  ).toMatchObject({
    atThreshold: { threshold: "-inf", falseAccepts: 90 },
    atFar: [{ target: 0.2 }, { target: 0.05 }],
    minDcf: [{ pTarget: 0.5, cMiss: 1, cFa: 2 }],
    eval: { atThreshold: { far: 1 } },
  });
});

test("reads standard input", () => {
  const { run } = commandWith({});
  expect(first(run(process.execPath, [COMMAND, "-", "--json"], files["table.csv"])).eer).toBe(expected.eer);
});

test("reads back its own link and result file", () => {
  const { eerlab } = commandWith(files);
  const { stdout } = eerlab("score.csv", "--link", "https://example.org/x/", "--save", "saved.json");
  expect(stdout).toMatch(/^https:\/\/example\.org\/x\/#r2\.\S+\n$/u);
  for (const source of [stdout.trim(), "saved.json"])
    expect(first(eerlab(source, "--json"))).toMatchObject({ eer: expected.eer, atFar: expected.atFar });
});

test("--save replaces an earlier result or an empty file, and nothing else", () => {
  const { eerlab, folder } = commandWith({ ...files, "empty.json": "", "package.json": '{"name":"mine"}' });
  for (const title of ["first", "second"])
    expect(eerlab("score.csv", "--save", "empty.json", "--title", title).status).toBe(0);
  expect(JSON.parse(eerlab("empty.json", "--json").stdout).title).toBe("second");
  expect(eerlab("score.csv", "--save", "package.json")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("will not replace"),
  });
  expect(readFileSync(join(folder, "package.json"), "utf8")).toBe('{"name":"mine"}');
});

test("an eval set's left-out rows are reported from files and from a link, apart from a moved threshold", () => {
  const { eerlab } = commandWith({ ...files, "eval.csv": lines([...labelledRows(), ["", "genuine"]]) });
  const withEval = ["table.csv", "--eval", "eval.csv"];
  const link = eerlab(...withEval, "--link", "https://example.org/", "--include", "eval").stdout.trim();
  for (const source of [withEval, [link]]) {
    expect(eerlab(...source, "--all").stdout).toContain("Eval set: 1 left out: no score");
    expect(first(eerlab(...source, "--json")).eval.skipped).toBe(1);
  }
  const moved = first(eerlab(link, "--json", "--threshold", "0.3"));
  expect([moved.eval, moved.asShared.eval.skipped]).toEqual([undefined, 1]);
});

test("--worst names the top impostor and its line", () => {
  const top = TRIALS.filter((t) => !t.genuine).toSorted((a, b) => b.score - a.score)[0];
  const line = matrixRows().findIndex(([probe]) => probe === top.probe) + 1;
  expect(commandWith(files).eerlab("score.csv", "--worst").stdout).toMatch(
    new RegExp(`${top.score} .*${top.probe}.* ${line}\\n`, "u"),
  );
});

test("a question exits 2, with options that settle it", () => {
  const { eerlab } = commandWith({ "d.csv": lines(TRIALS.map((t) => [-t.score, Number(t.genuine)])) });
  expect(eerlab("d.csv")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/d\.csv.*distances, or are the labels swapped\?.*--direction lower/su),
  });
  expect(first(eerlab("d.csv", "--direction", "lower", "--json")).eer).toBe(expected.eer);
});

test.each([
  [["absent.csv"], "absent.csv: there is no such file"],
  [["score.csv", "--far", "2"], "--far"],
  [["score.csv", "--threshold", "high"], "--threshold"],
  [["table.csv", "--group", "gender"], "no column “gender”"],
  [["score.csv", "--colour"], "--colour"],
  [["https://example.org/#r1.abc"], "cut short"],
])("%j exits 2", (args, cause) => {
  expect(commandWith(files).eerlab(...args)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

test("text from a file cannot steer the terminal", () => {
  const { eerlab } = commandWith({
    "name.csv": lines([
      ["label", "score \x1b[2J", "score b"],
      ...TRIALS.map((t) => [Number(t.genuine), t.score, t.score]),
    ]),
    "cell.csv": lines([...labelledRows(), ["\x1b[2J", "genuine"]]),
  });
  for (const { stdout, stderr } of [eerlab("name.csv"), eerlab("cell.csv")]) {
    expect(stdout + stderr).toContain("[2J");
    expect(stdout + stderr).not.toContain("\x1b");
  }
});

test("with no file, it serves the site on loopback and nothing beside it", async () => {
  const { url, stop } = await startServer();
  onTestFinished(stop);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/u);
  expect(await (await fetch(url)).text()).toContain("<title>eerlab");
  expect((await fetch(`${url}..%2fpackage.json`)).status).toBe(404);
});

test("--scores prints the pairs of embeddings, which read back to the same figures", () => {
  const vector = (row) =>
    Array.from({ length: 8 }, (_, k) => Math.sin((row % 4) * k + 1) + Math.cos(row * k));
  const rows = Array.from({ length: 12 }, (_, row) => [["ann", "bob", "cy", "di"][row % 4], ...vector(row)]);
  const { eerlab } = commandWith({
    "vectors.csv": lines([["person", ...vector(0).map((_, k) => `e${k}`)], ...rows]),
  });
  const { eer, auc } = first(eerlab("vectors.csv", "--json"));
  const saved = commandWith({ "pairs.csv": eerlab("vectors.csv", "--scores").stdout });
  expect(first(saved.eerlab("pairs.csv", "--json"))).toMatchObject({ eer, auc, genuine: 12, impostor: 54 });
});
