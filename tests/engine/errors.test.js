import { expect, test } from "vitest";
import { analyse, makeLink, openLink } from "../../web/engine/index.js";
import { commandWith } from "./command.js";
import { PAIRS, pairsCsv, WRONG } from "./wrong-labels.js";

const FILES = {
  "a.csv": pairsCsv(),
  "old.csv": pairsCsv({ systems: ["old"], pairs: PAIRS.toReversed() }).replace("old", "score"),
};
const eerlab = (...args) => commandWith(FILES).eerlab(...args);
const AT_HALF = ["--threshold", "0.5"];

function rowsOf({ stdout }) {
  const [head, ...rows] = stdout
    .trimEnd()
    .split("\r\n")
    .map((line) => line.replaceAll('"', "").split(","));
  return rows.map((cells) => Object.fromEntries(head.map((name, column) => [name, cells[column]])));
}

test("--errors lists every wrong trial, the worst first, with its line", () => {
  expect(rowsOf(eerlab("a.csv", "--errors", ...AT_HALF))).toMatchObject(
    WRONG.map((pair) => ({
      error: pair.genuine ? "false_reject" : "false_accept",
      score: String(pair.score),
      model: pair.model,
      probe: pair.probe,
      line: String(PAIRS.indexOf(pair) + 2),
    })),
  );
});

test("--only keeps what changed from the baseline, or one person's errors", () => {
  const only = (...filters) =>
    eerlab("old.csv", "a.csv", "--errors", ...AT_HALF, ...filters.flatMap((filter) => ["--only", filter]));
  expect(rowsOf(only("fixed")).map((row) => row.probe_person)).toEqual(["ann", "ann", "ann"]);
  expect(rowsOf(only("broken", "false-accepts", "person=dee")).map((row) => row.model)).toEqual(
    Array(3).fill("cy/2"),
  );
  expect(only("group=north")).toMatchObject({ status: 2, stdout: "" });
  expect(eerlab("a.csv", "--errors", "--only", "fixed").stderr).toContain("need a baseline");
});

test("marks from a list of errors give figures beside the originals, with the warning", () => {
  const [head, ...rows] = eerlab("a.csv", "--errors", ...AT_HALF)
    .stdout.trimEnd()
    .split("\r\n");
  const marks = [
    `${head},mislabelled`,
    ...rows.map((row) => `${row},${row.includes("hal") ? "yes" : ""}`),
  ].join("\n");
  const own = commandWith({ "a.csv": pairsCsv(), "marks.csv": marks }).eerlab;
  const { stdout } = own("a.csv", "--marks", "marks.csv", ...AT_HALF);
  expect(stdout).toMatch(/FAR .* \(12 of 252\) .* \(3 of 243\)/u);
  expect(stdout).toContain("flatters");
  expect(own("a.csv", "--marks", "a.csv").stderr).toMatch(
    /a\.csv, line 1: there is no column “mislabelled”/u,
  );
});

test("the module gives the errors, the suspects and the marks, and a link holds none of them", async () => {
  const marks = new File(
    ["mislabelled,label,score,model,probe,file,line\nyes,genuine,0,cy/1,cy/2,,0\n"],
    "marks.csv",
  );
  const report = await analyse([new File([pairsCsv()], "a.csv")], {
    threshold: 0.5,
    errors: true,
    suspects: true,
    marks,
  });
  const [{ errors, suspects, withMarks, atThreshold }] = report.systems;
  expect(errors.map(({ score }) => score)).toEqual(WRONG.map(({ score }) => score));
  expect(suspects.samples[0]).toMatchObject({ name: "cy/2", person: "cy", takenFor: "dee" });
  expect(suspects.pairs).toEqual([{ first: "gus", second: "hal", impostor: 9, falseAccepts: 9 }]);
  expect(
    [atThreshold, withMarks.original, withMarks.corrected].map(({ falseRejects }) => falseRejects),
  ).toEqual([2, 2, 1]);
  expect(JSON.stringify(await openLink(await makeLink(report, "https://example.org/")))).not.toContain("cy/");
});

test("--errors goes through a folder's systems under one header", () => {
  const systems = rowsOf(eerlab(".", "--errors", ...AT_HALF)).map(({ system }) => system);
  expect(systems).toEqual([...Array(WRONG.length).fill("a"), ...Array(12).fill("old")]);
});

test("with --match, the list has the trials that are counted as fixed and broken", async () => {
  const texts = { old: FILES["old.csv"], a: FILES["a.csv"] };
  const files = Object.entries(texts).map(([name, text]) => new File([text], `${name}.csv`));
  const { systems } = await analyse(files, { threshold: { old: 0.5 }, match: true, errors: true });
  const { matched, errors } = systems[1];
  const total = ({ genuine, impostor }) => genuine + impostor;
  expect(errors).toHaveLength(matched.falseAccepts + matched.falseRejects);
  expect(errors.filter(({ change }) => change === "broken")).toHaveLength(total(matched.broken));
  const fixed = eerlab(
    "old.csv",
    "a.csv",
    "--threshold",
    "old:0.5",
    "--match",
    "--errors",
    "--only",
    "fixed",
  );
  expect(rowsOf(fixed).map(({ threshold }) => Number(threshold))).toEqual(
    Array(total(matched.fixed)).fill(matched.threshold),
  );
  expect(total(matched.fixed) * total(matched.broken)).toBeGreaterThan(0);
});

test("on each set, a system is compared with the baseline on that set", async () => {
  const [head, ...rows] = pairsCsv({ systems: ["old", "score"] })
    .trimEnd()
    .split("\n");
  const text = [`${head},part`, ...rows.map((row, place) => `${row},${place % 2 ? "dev" : "test"}`)].join(
    "\n",
  );
  const options = { score: ["old", "score"], set: ["part"], threshold: 0.5, match: true, errors: true };
  const matched = (await analyse([new File([text], "a.csv")], options)).systems.filter(
    (system) => system.matched,
  );
  expect(matched).toHaveLength(2);
  for (const { errors } of matched) expect(errors.map(({ change }) => change)).toContain("stillWrong");
});
