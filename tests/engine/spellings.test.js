// A matrix, a labelled table and a keyed pair, in each way that people save or type them.
import { describe, expect, test } from "vitest";
import { analyse } from "../../web/engine/index.js";
import { file, refusal, sweepOf, systemOf } from "./support.js";
import { labelledRows, lines, matrixRows, naiveSweep, TRIALS } from "./trials.js";

const SHAPES = {
  matrix: { "score.csv": matrixRows() },
  table: { "scores.csv": labelledRows() },
  keyed: {
    "scores.csv": [["model", "probe", "score"], ...TRIALS.map((t) => [t.model, t.probe, t.score])],
    "key.csv": [
      ["model", "probe", "label"],
      ...TRIALS.toReversed().map((t) => [t.model, t.probe, t.genuine ? "target" : "nontarget"]),
    ],
  },
};

const eachCell = (rows, change) => rows.map((row) => row.map(change));
const eachScore = (rows, change) =>
  eachCell(rows, (cell) => (typeof cell === "number" ? change(cell) : cell));
const withComma = (score) => String(score).replace(".", ",");
const CHINESE = {
  score: "得分",
  label: "标签",
  model: "模型",
  probe: "测试",
  genuine: "同一人",
  impostor: "不同人",
  target: "目标",
  nontarget: "非目标",
};

const SPELLINGS = {
  semicolons: (rows) => lines(rows, ";"),
  tabs: (rows) => lines(rows, "\t"),
  "aligned with spaces": (rows) =>
    lines(
      eachCell(rows, (cell) => String(cell).padStart(12)),
      "",
    ),
  "decimal commas": (rows) => lines(eachScore(rows, withComma), ";"),
  "quoted decimal commas": (rows) => lines(eachScore(rows, (score) => `"${withComma(score)}"`)),
  quotes: (rows) => lines(eachCell(rows, (cell) => `"${cell}"`)),
  padding: (rows) => lines(eachCell(rows, (cell) => ` ${cell}  `)),
  "a separator at each line's end": (rows) => lines(rows.map((row) => [...row, ""])),
  CRLF: (rows) => lines(rows).replaceAll("\n", "\r\n"),
  CR: (rows) => lines(rows).replaceAll("\n", "\r"),
  "no last line end": (rows) => lines(rows).trimEnd(),
  BOM: (rows) => `\ufeff${lines(rows)}`,
  "sep= line": (rows) => `sep=;\n${lines(rows, ";")}`,
  title: (rows) => `Results of the second run\n\n${lines(rows)}`,
  "title in a spreadsheet": (rows) => lines([rows[0].map((_, column) => (column ? "" : "Results")), ...rows]),
  comments: (rows) => `# made on 2024-05-01, run 2\n# by score.py\n${lines(rows)}`,
  "empty rows": (rows) =>
    lines(rows.flatMap((row, index) => (index % 5 ? [row] : [[""], row, row.map(() => "")]))),
  "upper case": (rows) => lines(rows).toUpperCase(),
  exponents: (rows) => lines(eachScore(rows, (score) => score.toExponential().toUpperCase())),
  "Chinese words": (rows) => lines(eachCell(rows, (cell) => CHINESE[cell] ?? cell)),
};

describe.each(Object.entries(SHAPES))("%s", (_shape, tables) => {
  const spelt = (spell) => Object.entries(tables).map(([name, rows]) => file(name, spell(rows)));

  test.each(Object.entries(SPELLINGS))("%s", async (_name, spell) => {
    const system = await systemOf(spelt(spell));
    expect(system.skipped).toBe(0);
    expect(sweepOf(system)).toEqual(naiveSweep());
  });

  test.each([
    ["utf-16le", (rows) => Buffer.from(`\ufeff${lines(rows)}`, "utf16le")],
    ["gbk", (rows) => Buffer.concat([Buffer.from("bde1b9fb0a", "hex"), Buffer.from(lines(rows))])],
  ])("%s is named as the cause, and then read", async (encoding, spell) => {
    const { problem } = await refusal(analyse(spelt(spell)));
    expect(problem).toMatchObject({ code: "wrongEncoding", line: 1 });
    expect(problem.choices).toContainEqual({ settings: [{ option: "encoding", value: encoding }] });
    expect(sweepOf(await systemOf(spelt(spell), { encoding }))).toEqual(naiveSweep());
  });

  test("decimal commas between commas are refused", async () => {
    const { message } = await refusal(analyse(spelt((rows) => lines(eachScore(rows, withComma)))));
    expect(message).toContain("decimal comma");
  });
});

test("a character that is cut between two chunks is read whole", async () => {
  const bytes = Buffer.from(SPELLINGS["Chinese words"](labelledRows()));
  const chunks = Array.from({ length: Math.ceil(bytes.length / 13) }, (_, index) =>
    bytes.subarray(13 * index, 13 * index + 13),
  );
  const system = await systemOf({
    name: "scores.csv",
    size: bytes.length,
    stream: () => ReadableStream.from(chunks),
  });
  expect(sweepOf(system)).toEqual(naiveSweep());
});
