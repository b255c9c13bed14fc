import { expect, test } from "vitest";
import { Analysis } from "../../web/engine/analysis/analysis.js";
import { sweepRows } from "../../web/engine/exports/csv.js";
import { writeDocument } from "../../web/engine/exports/document.js";
import { latex } from "../../web/engine/exports/latex.js";
import { markdown } from "../../web/engine/exports/markdown.js";
import { analyse } from "../../web/engine/index.js";
import { localHost } from "../../web/engine/input/local-host.js";
import { table } from "./support.js";
import { labelledRows, matrixRows, naiveSweep, TRIALS } from "./trials.js";

const thirds = TRIALS.map((t) => ({ ...t, score: t.score / 3 }));
const scores = table("a.csv", labelledRows(thirds));
const report = await analyse([scores]);
const named = (name) => ({ ...report, systems: [{ ...report.systems[0], name }] });

async function csvRows(name) {
  const analysis = await Analysis.open(await localHost(), [scores]);
  return [...sweepRows(analysis, named(name).systems)].join("").trimEnd().split("\r\n");
}

test("the CSV has every point at full precision", async () => {
  const found = (await csvRows("a")).map((row) => row.split(",").slice(2).map(Number));
  expect(found).toEqual(
    naiveSweep(thirds).map((p) => [
      p.threshold ?? NaN,
      p.falseAccepts,
      p.falseRejects,
      p.falseAccepts / 90,
      p.falseRejects / 18,
    ]),
  );
});

test.each(["=1+1", "+x", "-x", "@x", "\t=x"])("the name %j is no formula in the CSV", async (name) => {
  expect((await csvRows(name))[0]).toMatch(/^"'/u);
});

test("a name stays text in Markdown", () => {
  const text = writeDocument(named("<b>a|b</b> [x](y)\n# z"), "en", markdown);
  expect(text).toContain(String.raw`| \<b\>a\|b\</b\> \[x\](y) \# z | `);
});

test("a name stays text in LaTeX, and an English document is plain ASCII", () => {
  const text = writeDocument(named(String.raw`\input{x} 5% a_b & $c^2$`), "en", latex);
  expect(text).toContain(String.raw`\textbackslash{}input\{x\} 5\% a\_b \& \$c\textasciicircum{}2\$ & `);
  expect(text).toMatch(/^\p{ASCII}+$/u);
});

test("Cllr waits until the scores are said to be likelihood ratios", () => {
  expect(writeDocument(report, "en", markdown)).not.toContain("| Cllr");
  expect(writeDocument({ ...report, scoresAreLlrs: true }, "en", markdown)).toContain("| Cllr");
});

test("a document shows the form of a matrix's names, and none of the names", async () => {
  const text = writeDocument(await analyse([table("a.csv", matrixRows())]), "en", markdown).replaceAll(
    "\\",
    "",
  );
  expect(text).toContain("xxxx_[0]_0");
  expect(text).not.toMatch(/test_|user_/u);
});
