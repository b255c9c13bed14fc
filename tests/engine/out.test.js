// What the command prints and writes, each opened in the program that it is for.
import { existsSync, linkSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commandWith } from "./command.js";
import { ELEVEN_NAMES, systemsCsv } from "./systems.js";

const eleven = { "eleven.csv": systemsCsv(ELEVEN_NAMES, undefined, 1800) };
const SCORES = ELEVEN_NAMES.flatMap((name) => ["--score", name]);

function inFolder(files = eleven) {
  const command = commandWith(files);
  const read = (name, encoding = "utf8") => readFileSync(join(command.folder, name), encoding);
  const made = (...args) => {
    const { status, stdout, stderr } = command.eerlab("eleven.csv", ...SCORES, ...args);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    return stdout;
  };
  return { ...command, read, made };
}

test("the command prints one screen, and more only for a longer table, which is whole", () => {
  const many = Array.from({ length: 40 }, (_, place) => `score ${place}`);
  const { made, eerlab } = inFolder({
    ...eleven,
    "many.csv": systemsCsv(
      many,
      many.map((_, place) => 2 + place / 20),
      150,
    ),
  });
  const texts = [
    made(),
    made("--lang", "zh", "--title", "T", "--note", "a\n".repeat(50)),
    eerlab("many.csv").stdout,
  ];
  const eight = eerlab("eleven.csv", ...SCORES.slice(0, 2 * 8)).stdout;
  expect(eight).toMatch(/is the best of the 8 systems/u);
  expect(eight.trimEnd().split("\n").length).toBeLessThanOrEqual(25);
  for (const name of ELEVEN_NAMES) expect(texts[0]).toContain(`\n  ${name} `);
  expect(texts[1]).toContain("另有 47 行");
  expect(texts[0]).toMatch(/^\S.* is the best of the 11 systems/u);
  for (const name of many) expect(texts[2]).toContain(`\n  ${name} `);
  expect(made("--all")).toContain("for each FAR target: DeepID");
});

test.each([
  [[], "10pt", 4],
  [["--intervals"], "12pt", 4],
  [["--all", "--intervals"], "11pt", Infinity],
])("the LaTeX of eleven systems %j compiles at %s with nothing overfull", (options, size, mostTables) => {
  const { made, folder, run, read } = inFolder();
  const text = made("--latex", ...options);
  expect(text.match(/\\begin\{table\}/gu).length).toBeLessThanOrEqual(mostTables);
  writeFileSync(
    join(folder, "paper.tex"),
    `\\documentclass[${size}]{article}\\usepackage{booktabs}\\begin{document}\n${text}\\end{document}`,
  );
  const { status, stdout } = run("pdflatex", [
    "-interaction=nonstopmode",
    "-halt-on-error",
    "-no-shell-escape",
    "paper",
  ]);
  expect(status, stdout).toBe(0);
  expect(read("paper.log").match(/Overfull.*|Float too large.*|Missing character.*/gu)).toBeNull();
  expect(run("pdftotext", ["paper.pdf", "-"]).stdout).toMatch(/ours λ ?= ?0\.5/u);
});

test("--out writes each kind of file", () => {
  const { made, run, read } = inFolder();
  const names = ["r.html", "t.tex", "t.md", "t.csv", "c.svg", "c.pdf"];
  const { conclusion, systems } = JSON.parse(
    made(
      "--json",
      "--chart",
      "roc",
      "--title",
      "<script>T",
      "--note",
      "N<img src=x>",
      ...names.flatMap((name) => ["--out", name]),
    ),
  );
  const eers = systems.map(({ eer }) => `${(100 * eer).toFixed(2)}%`);
  const best = eers.toSorted((a, b) => parseFloat(a) - parseFloat(b))[0];

  expect(read("r.html").replace(/&#(\d+);/gu, (_, code) => String.fromCharCode(code))).toContain(conclusion);
  expect(read("r.html").match(/<svg/gu)).toHaveLength(4);
  expect(read("r.html")).not.toMatch(/<(script|img|link)/u);
  expect(read("t.tex")).toContain(`\\textbf{${best.replace("%", "\\%")}`);
  expect(read("t.md")).toContain(`**${best}`);
  expect(
    read("t.csv")
      .trimEnd()
      .split("\r\n")
      .slice(1)
      .map((row) => /,([\d.]+%)/u.exec(row)[1]),
  ).toEqual(eers);
  expect(read("c.svg")).toContain("True accept rate");
  expect(run("pdftotext", ["c.pdf", "-"]).stdout).toContain("True accept rate");
});

test("a CSV that cannot hold every table says so", () => {
  const { eerlab } = inFolder({ "a.csv": systemsCsv(["score"], [3], 90) });
  expect(eerlab("a.csv", "--all", "--out", "t.csv").stderr).toContain("only one table");
  expect(eerlab("a.csv", "--out", "t.csv").stderr).toBe("");
});

test("--columns picks the table's columns", () => {
  const { made, read } = inFolder();
  made("--out", "t.csv", "--intervals", "--far", "2%", "--columns", "tar,differences", "--baseline", "SFace");
  const [head, ...rows] = read("t.csv").slice(1).split("\r\n");
  expect(head).toBe("System,TAR at FAR ≤ 2%,Δ TAR at FAR ≤ 2%,Δ 95% interval");
  const cellsOf = (name) =>
    rows
      .find((row) => row.startsWith(name))
      .split(",")
      .map(parseFloat);
  expect(cellsOf("VGG-Face")[2]).toBeCloseTo(cellsOf("VGG-Face")[1] - cellsOf("SFace")[1], 1);
});

test.each([
  [["--out", "./a.csv"], "is an input"],
  [["--out", "linked.csv"], "is an input"],
  [["--eval", "b.csv", "--out", "b.csv"], "is an input"],
  [["--out", "x.png"], "must end in"],
  [["--out", "no/x.md"], "no such folder"],
  [["--out", "x.svg", "--chart", "pie"], "--chart has no"],
  [["--out", "x.svg", "--chart", "cmc"], "“CMC” cannot be drawn"],
  [["--out", "x.pdf", "--lang", "zh"], "SVG"],
  [["--columns", "f1"], "--columns has no"],
])("%j is refused, and nothing is written", (options, cause) => {
  const scores = systemsCsv(["score"], [3], 90);
  const { eerlab, folder, read } = inFolder({ "a.csv": scores, "b.csv": scores });
  linkSync(join(folder, "a.csv"), join(folder, "linked.csv"));
  expect(eerlab("a.csv", "--out", "first.md", ...options)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
  expect([read("a.csv"), read("b.csv"), existsSync(join(folder, "first.md"))]).toEqual([
    scores,
    scores,
    false,
  ]);
});
