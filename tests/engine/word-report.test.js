// The Word report, as LibreOffice lays it out.
import { expect, test } from "vitest";
import { commandWith } from "./command.js";
import { ELEVEN_NAMES, systemsCsv } from "./systems.js";
import { labelledRows, lines, TRIALS } from "./trials.js";

const FILES = {
  "a.csv": lines(labelledRows(TRIALS)),
  "later.csv": lines(labelledRows(TRIALS)),
  "eleven.csv": systemsCsv(ELEVEN_NAMES, undefined, 300),
};

function reportOf(name, ...args) {
  const { eerlab, run, folder } = commandWith(FILES);
  const { stdout, stderr } = eerlab(...args, "--json", "--out", `${name}.docx`);
  expect(stderr).toBe("");
  run("lowriter", [
    `-env:UserInstallation=file://${folder}/profile`,
    "--headless",
    "--convert-to",
    "pdf",
    `${name}.docx`,
  ]);
  return { ...JSON.parse(stdout), text: run("pdftotext", ["-layout", `${name}.pdf`, "-"]).stdout };
}

const percent = (rate) => `${(100 * rate).toFixed(2)}%`;

test("it has the formulas, the EER with its threshold, four figures, a true grid, and every file's name", () => {
  const { systems, text } = reportOf("en", "a.csv", "--eval", "later.csv");
  expect(text).toMatch(/FAR\(t\) = N ?FA ?\(t\) \/ N ?I +\(1\)/u);
  expect(text).toMatch(new RegExp(`${percent(systems[0].eer)}\\*? +≥ \\d`, "u"));
  expect(text.match(/Figure \d\./gu)).toEqual([1, 2, 3, 4].map((number) => `Figure ${number}.`));
  expect(text).toContain("True accept rate");
  expect(text).toContain("The eval set: later.csv");

  const grid = [...text.matchAll(/^ *(-?[\d.]+) +(\d+) +[\d.]+% +(\d+) +[\d.]+%$/gmu)].map((row) =>
    row.slice(1).map(Number),
  );
  const errors = (isWrong) => TRIALS.filter(isWrong).length;
  expect(grid.length).toBeGreaterThanOrEqual(8);
  expect(grid).toEqual(
    grid.map(([threshold]) => [
      threshold,
      errors(({ genuine, score }) => !genuine && score >= threshold),
      errors(({ genuine, score }) => genuine && score < threshold),
    ]),
  );
});

test("it is Chinese when asked, and has a row for each system", () => {
  const { systems, text } = reportOf(
    "zh",
    "eleven.csv",
    ...ELEVEN_NAMES.flatMap((name) => ["--score", name]),
    "--lang",
    "zh",
  );
  expect(text).toMatch(/式中.*表 ?1.*图 ?4.*不同阈值下/su);
  expect(text).toMatch(new RegExp(`ours λ=0\\.5 +${percent(systems[1].eer)}`, "u"));
});
