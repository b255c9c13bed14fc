// The tables and arrays that each container yields, before anything is made of them.
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { inputAt } from "../../web/cli/files.js";
import { Cursor } from "../../web/engine/input/containers/cursor.js";
import { isResultFile } from "../../web/engine/input/is-result-file.js";
import { describeProblem } from "../../web/engine/base/messages/index.js";
import { fixture, fixtureBytes, tablesIn, zip } from "./containers.js";
import { file, npy, refusal } from "./support.js";
import { workbook } from "./workbook.js";

const bytes = (text) => Buffer.from(text, "latin1");
const sheet = (cells, after = "") => `<x:worksheet><x:sheetData>${cells}</x:sheetData>${after}</x:worksheet>`;
const number = (place, value) => `<x:c r="${place}"><x:v>${value}</x:v></x:c>`;

describe("JSON and printed lists", () => {
  test.each([
    ['[{"s": 0.5, "a": {"b": "x"}}, {"s": NaN, "late": true}]', "s,a.b,late 0.5,x, NaN,,true"],
    ['{"s": 0.5, "e": [1, 2]}\n{"s": -Infinity, "e": [3, 4]}\n', "s,e0,e1 0.5,1,2 -Infinity,3,4"],
    ['{"model": "m", "sums": {"eer": 0.1, "auc": 0.9}, "s": [0.5, 0.25], "y": [1, 0]}', "s,y 0.5,1 0.25,0"],
    ['{"s": {"9": 0.5, "2": 0.25}, "y": {"9": 1, "2": 0}}', ",s,y 9,0.5,1 2,0.25,0"],
    ['{"9": {"s": 0.5, "y": 1}, "2": {"s": 0.25, "y": 0}}', ",s,y 9,0.5,1 2,0.25,0"],
    ['{"columns": ["s", "y"], "index": [7, 8], "data": [[0.5, 1], [0.25, 0]]}', ",s,y 7,0.5,1 8,0.25,0"],
    ['{"schema": {"fields": [{"name": "s"}, {"name": "y"}]}, "data": [{"s": 1}, {"s": 2}]}', "s 1 2"],
    ['{"a.wav": 0.5, "b.wav": 0.25}', "a.wav,0.5 b.wav,0.25"],
    ['{"genuine": [[0.5], [null], [0.25]]}', "genuine 0.5 NaN 0.25"],
    ['[["a", 0.5], ["b", 0.25]]', "a,0.5 b,0.25"],
    ['[{"id": 9007199254740993, "t": "a\\t\\"\\u4e2d"}, null]', 'id,t 9007199254740993,"a ""中" NaN,'],
    [
      '[{"p": "a", "m": [{"s": 0.5}, {"s": 0.25}]}, {"p": "b", "m": [{"s": 0.75}]}]',
      "p,m.s a,0.5 a,0.25 b,0.75",
    ],
    [
      '[{"s": 0.5, "faces": [{"x": 0.5}, {"x": 0.25}]}, {"s": 0.25, "faces": []}]',
      "s,faces 0.5,[…] 0.25,[…]",
    ],
    ['// run 2\n{ /* scores */ "s": [0.5, // best\n 0.25,], # truth\n "y": [1, 0],}', "s,y 0.5,1 0.25,0"],
    ['[ // run 2\n["http://a", 0.5],\n["b#1", 0.25]]', "http://a,0.5 b#1,0.25"],
    ['```json\n{"s": 0.5}\n{"s": 0.25}\n```\n', "s 0.5 0.25"],
    ["/* run 2 */ [[0.5, 1], [0.25, 0]]", "0.5,1 0.25,0"],
    ['{"id": {"0": 7, "1": 9007199254740993}, "y": {"0": 1, "1": 0}}', ",id,y 0,7,1 1,9007199254740993,0"],
    ["import numpy as np\ny = [1, 0]  # truth\ns = np.array([.5, 1.])\nt = 0.5\n", "y,s 1,0.5 0,1"],
    ["Labels:\r\n[ True False]\r\nscores: [0.5\r\n 2.5e-01]\r\n", "Labels,scores true,0.5 false,0.25"],
    ["In [1]: s\nOut[1]: tensor([0.5, nan], device='cuda:0', grad_fn=<Add>)", "s 0.5 NaN"],
    ["[(np.float64(0.5), 'a'), (np.float64(0.25), None)]", "0.5,a 0.25,"],
    ["[1 0 0 1]\n[0.5 0.25 0.125 1. ]\n", "1,0.5 0,0.25 0,0.125 1,1"],
  ])("%s", async (text, rows) => {
    expect(await tablesIn(file("a", text))).toEqual({ a: rows });
  });

  test("lists of different lengths are members, named by the keys that lead to them", async () => {
    const system = { genuine: [3, 4, 5], impostor: [1, 2, 3, 4] };
    const expected = {
      "a/x/genuine": "3 4 5",
      "a/x/impostor": "1 2 3 4",
      "a/y/genuine": "3 4 5",
      "a/y/impostor": "1 2 3 4",
    };
    for (const value of [{ x: system, y: system }, ["x", "y"].map((model) => ({ model, ...system }))])
      expect(await tablesIn(file("a", JSON.stringify(value)))).toEqual(expected);
  });

  test.each([
    "[0.1, 0.9],1\n[0.8, 0.2],0\n",
    "# range: [0, 1]\n0.5,1\n",
    "[INFO] 0.5 1\n",
    "[12:30] run 2\ny = [1, 0]\n",
  ])("%j stays text", async (text) => {
    expect(await tablesIn(file("a", text))).toEqual({ a: text.trim().replaceAll("\n", " ") });
  });

  test("long JSON Lines stream, keep a key that comes last, and name a bad line", async () => {
    const lines = `{"s": 0.5, "note": "${"x".repeat(1000)}"}\n`.repeat(5000);
    const { a } = await tablesIn(file("a", lines, '{"s": 0.25, "late": 1}'));
    expect(a.split(" ")).toHaveLength(5002);
    expect([a.slice(0, 12), a.slice(-8)]).toEqual(["s,note,late ", " 0.25,,1"]);
    expect((await refusal(tablesIn(file("a", lines, '{"s": x}')))).problem).toMatchObject({
      code: "badJson",
      line: 5001,
    });
  });

  test("JSON is read in the encoding that is chosen", async () => {
    const input = file("a", Buffer.from('\ufeff{"分数": [1, 2]}', "utf16le"));
    expect(await tablesIn(input, { encoding: "utf-16le" })).toEqual({ a: "分数 1 2" });
  });

  test("a saved result is known by its content", async () => {
    expect(await isResultFile(file("a.txt", '{\n  "format": "eerlab-result",'))).toBe(true);
    expect(await isResultFile(file("a.json", '{"name": "eerlab-result", "scores": [1, 2]}'))).toBe(false);
  });
});

describe("MATLAB and Octave", () => {
  test("64-bit integers keep every digit", async () => {
    const [first, second] = [2n ** 62n + 1n, 2n ** 62n + 2n];
    expect(await tablesIn(fixture("ids.mat"))).toEqual({
      "ids.mat/id": `${first} ${second}`,
      "ids.mat/pairs": `${first},${second} 1,${2n ** 64n - 1n}`,
    });
  });

  test("Octave's text gives its vectors and matrices", async () => {
    const variables = [
      "# Created by Octave 9.2.0, Mon Jan 06 10:00:00 2025 UTC",
      "# name: note\n# type: string\n# elements: 1\n# length: 5\nrun 2",
      "# name: t\n# type: scalar\n0.5",
      "# name: s\n# type: matrix\n# rows: 1\n# columns: 3\n 0.5 -Inf NA",
      "# name: y\n# type: bool matrix\n# ndims: 2\n 3 1\n 1\n 0\n 0",
      "# name: m\n# type: matrix\n# rows: 3\n# columns: 2\n 1 2\n 3 4\n 5 6",
      "# name: id\n# type: int64 matrix\n# ndims: 2\n 2 2\n 1\n 2\n 9007199254740993\n 4",
    ];
    expect(await tablesIn(file("a", variables.join("\n\n\n")))).toEqual({
      a: "s,y 0.5,1 -Infinity,0 NaN,0",
      "a/m": "1,2 3,4 5,6",
      "a/id": "1,9007199254740993 2,4",
    });
  });
});

describe("vectors by person", () => {
  const vectors = (count, first) =>
    Array.from({ length: count }, (_, row) => [0.5, 1.5, 2.5, 3.5, 4.5].map((x) => x + first + row));
  const people = Array.from({ length: 300 }, (_, index) => [`p${index}`, vectors(1 + (index % 3), index)]);
  const expected = Object.fromEntries(people.map(([name, rows]) => [`a/${name}`, rows.join(" ")]));

  test.each([false, true])("JSON gives each a matrix (a lone vector is flat: %s)", async (isFlat) => {
    const object = Object.fromEntries(
      people.map(([name, rows]) => [name, isFlat && rows.length === 1 ? rows[0] : rows]),
    );
    expect(await tablesIn(file("a", JSON.stringify(object)))).toEqual(expected);
  });

  test("so does .npz", async () => {
    const entries = {};
    for (const [name, rows] of people)
      entries[`${name}.npy`] = Buffer.from(
        await npy("", "<f8", [rows.length, 5], Float64Array.from(rows.flat())).arrayBuffer(),
      );
    expect(await tablesIn(file("a", zip(entries)))).toEqual(expected);
  });

  test("systems with a list of labels and a list of scores stay tables", async () => {
    const system = [
      [1, 0, 0, 1],
      [0.5, 0.25, 0.125, 0.75],
    ];
    const tables = await tablesIn(file("a", JSON.stringify({ ...Array(7).fill(system) })));
    expect(tables["a/6"]).toBe("1,0.5 0,0.25 0,0.125 1,0.75");
  });
});

describe("workbooks", () => {
  const book = file("a", workbook({ One: [["s"], [1]], Empty: [], Two: [[2, "x &amp; y"]] }));

  test("each sheet with data is a member, and `sheet` picks among them", async () => {
    expect(await tablesIn(book)).toEqual({ "a/One": "s 1", "a/Two": "2,x & y" });
    expect(await tablesIn(book, { sheets: ["Two"] })).toEqual({ a: "2,x & y" });
    expect((await refusal(tablesIn(book, { sheets: ["two"] }))).message).toContain("One, Empty, Two");
  });

  test("a hidden sheet is named and not read, unless it is asked for", async () => {
    const sheets = { Old: [[1]], New: [[2]] };
    const withHidden = file("a", workbook(sheets, ["Old"]));
    expect(await tablesIn(withHidden)).toEqual({ a: "2", "a/Old": "" });
    expect(await tablesIn(withHidden, { sheets: ["Old"] })).toEqual({ a: "1" });
    const { message } = await refusal(tablesIn(file("a", workbook({ ...sheets, New: [] }, ["Old"]))));
    expect(message).toMatch(/hidden sheet \(Old\).*--sheet/u);
  });

  test("a long whole number keeps its digits", async () => {
    const cell = number("A1", "9007199254740993");
    expect(await tablesIn(file("a", workbook({ S: sheet(cell) })))).toEqual({ a: "9007199254740993" });
  });

  test("a cell merged downwards holds for its rows, and one merged across does not spread", async () => {
    const cells = [number("A1", 7), number("A2", 1), ...[2, 3, 4].map((row) => number(`B${row}`, row))];
    const merges = '<x:mergeCell ref="A1:B1"/><x:mergeCell ref="A2:A3"/>';
    expect(await tablesIn(file("a", workbook({ S: sheet(cells.join(""), merges) })))).toEqual({
      a: "7, 1,2 1,3 ,4",
    });
  });

  test("a value in the last cell costs a byte a row", async () => {
    const { a } = await tablesIn(file("a", workbook({ S: sheet(number("XFD1048576", 1)) })));
    expect(a.trim()).toBe(`${",".repeat(16)}1`);
    expect(a).toHaveLength(1_048_575 + 17);
  });

  test("a date is not a number", async () => {
    expect(Object.values(await tablesIn(fixture("merged.xlsx")))[0]).toMatch(
      /^label,when,score nontarget,2020-01-01T/u,
    );
  });
});

describe("archives", () => {
  test("a zip yields its data files, and names those that it cannot read", async () => {
    const entries = {
      "run/a.txt.gz": gzipSync("1\n2\n"),
      "run/b.json": '{"x": [1, 2], "y": [1, 2, 3]}',
      "run/model.pkl": bytes("\x80\x04K\x01."),
      "run/README.md": "Run 2",
      "__MACOSX/run/._a.txt": "litter",
    };
    for (const level of [0, 6]) {
      expect(await tablesIn(file("a", zip(entries, { level })))).toEqual({
        "a/run/a.txt.gz": "1 2",
        "a/run/b.json/x": "1 2",
        "a/run/b.json/y": "1 2 3",
        "a/run/model.pkl": "",
      });
    }
  });

  test("names are GBK as Chinese Windows writes them, and UTF-8 if marked or from macOS", async () => {
    const named = (name, options) => {
      const whole = Buffer.from(zip({ ["x".repeat(name.length)]: "1" }, options));
      return file("a", bytes(whole.toString("latin1").replaceAll(/x{4,}/gu, name.toString("latin1"))));
    };
    const fromMac = named(Buffer.from("同人"), { extra: { 0x5855: new Uint8Array(8) } });
    for (const input of [named(Buffer.from("cdacc8cb", "hex")), fromMac, file("a", zip({ 同人: "1" }))])
      expect(await tablesIn(input)).toEqual({ "a/同人": "1" });
  });

  test("gzip members joined end to end are one file, wherever the chunks break", async () => {
    const members = ["1\n", "", "2\n3\n"].map((text) => gzipSync(text));
    const all = Buffer.concat([...members, Buffer.alloc(3)]);
    for (const chunks of [[all], members, Array.from(all, (byte) => Uint8Array.of(byte))]) {
      const input = { name: "a", size: all.length, stream: () => ReadableStream.from(chunks) };
      expect(await tablesIn(input)).toEqual({ a: "1 2 3" });
    }
  });

  test.each(["classes.npz", "zstd.parquet", "merged.xlsx"])("%s needs no `slice`", async (name) => {
    const whole = fixture(name);
    expect(await tablesIn({ name, size: whole.size, stream: () => whole.stream() })).toEqual(
      await tablesIn(whole),
    );
  });

  test("Parquet keeps long ids and float32 exactly, and spreads lists and structs", async () => {
    expect(await tablesIn(fixture("nested.parquet"))).toEqual({
      "nested.parquet": `id,score,box0,box1,about.name 1152921504606846977,${Math.fround(0.1)},1.5,2,ann ,,3,4,bob`,
    });
  });
});

const flipped = (whole, at) => Buffer.from(whole).with(at, whole.at(at) ^ 1);
const oversized = (start, size) => ({ name: "a", size, stream: () => new Blob([start]).stream() });
const gzipped = gzipSync("0.5,1\n0.25,0\n");
const stored = zip({ "a.txt": "0.5,1\n0.25,0\n" }, { level: 0 });

test.each(
  [
    ["badJson", '{"s": [1,\n2 3]}', /line 2: “3/u],
    ["listUnclosed", '{"s": [1,\n2,\n', /line 2.*cut short/u],
    ["listUnclosed", "[\n  0.5", /cut short/u],
    ["badJson", "{score: [0.5, 0.25]}", /“score/u],
    ["listUnclosed", "y = [1, 0, 1", /cut short/u],
    ["listShortened", "y = [1 0 1]\ns = [0.5 0.2 ... 0.1]", /line 2.*tolist/u],
    ["listShortened", "array([[0.5, 0.1],\n ...,\n [0.2, 0.3]])", /line 2/u],
    ["nothingInside", '{"model": "m", "eer": 0.1}', /no table/u],
    [
      "nothingInside",
      '{"genuine": {"mean": 0.8, "min": 0.1, "n": 9}, "impostor": {"mean": 0.2, "min": 0, "n": 9}}',
      /figures/u,
    ],
    [
      "nothingInside",
      '{"genuine": {"p5": 0.4, "p50": 0.8, "p95": 0.9}, "impostor": {"p5": 0.1, "p50": 0.2, "p95": 0.5}}',
      /each trial/u,
    ],
    ["nestedTooDeep", '{"a": '.repeat(100), /64/u],
    ["nestedTooDeep", [1, 2, 3, 4].reduce((inner) => gzipSync(inner), gzipped), /4 deep/u],
    ["jsonTooLarge", oversized('{"s": [1, 2', 2 ** 30), /256 MiB.*JSON Lines/u],
    ["tooLarge", oversized("MATLAB 5.0 MAT-file", 2 ** 31), /1,024 MiB/u],
    [
      "gzipTooLarge",
      Buffer.concat(Array(17 * 128).fill(gzipSync(Buffer.alloc(2 ** 23, "\n")))),
      /16,384 MiB/u,
    ],
    ["badGzip", gzipped.subarray(0, -1), /cut short/u],
    ["badGzip", flipped(gzipped, -8), /damaged/u],
    ["badGzip", Buffer.concat([gzipped, gzipped.subarray(0, 12)]), /cut short/u],
    ["badZip", stored.subarray(0, -30), /cut short/u],
    ["badZip", flipped(stored, 37), /damaged/u],
    [
      "tooManyMembers",
      zip(Object.fromEntries(Array.from({ length: 1001 }, (_, name) => [name, "1"]))),
      /1,000/u,
    ],
    ["badWorkbook", workbook({ S: "<worksheet><sheetData>" }), /workbook/u],
    ["badMat", "# name: s\n# type: matrix\n# rows: 2\n# columns: 1\n 0.5\n", /cut short/u],
    ["badMat", fixtureBytes("struct.mat").subarray(0, -9), /cut short/u],
    ["matUnsupported", fixtureBytes("sparse.mat"), /“scores”.*sparse/u],
    ["badParquet", fixtureBytes("snappy.parquet").subarray(0, -9), /cut short/u],
    ["parquetCodec", fixtureBytes("brotli.parquet"), /BROTLI/u],
  ].map(([code, content, words]) => ({ code, content, words })),
)("$code $words", async ({ code, content, words }) => {
  const { problem, message } = await refusal(tablesIn(content.stream ? content : file("a", content)));
  expect(problem).toMatchObject({ code, choices: [] });
  expect(message).toMatch(words);
  expect(describeProblem(problem, "zh")).toMatch(/^a.*\p{Script=Han}/u);
});

test("the command notices a file that changes between two readings", async ({ onTestFinished }) => {
  const folder = mkdtempSync(join(tmpdir(), "eerlab-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "a.txt");
  writeFileSync(path, "1\n");
  const input = await inputAt(path);
  expect(await tablesIn(input)).toEqual({ [path]: "1" });
  appendFileSync(path, "2\n");
  expect((await refusal(tablesIn(input))).problem).toMatchObject({ code: "fileChanged", file: path });
});

test("a cursor gives any ranges in any order, and opens one stream for those that follow each other", async () => {
  const all = Uint8Array.from({ length: 300 }, (_, index) => index);
  let streams = 0;
  async function* range(start, end) {
    streams++;
    for (let at = start; at < end; at += 7) yield all.subarray(at, at + 7);
  }
  const expectRanges = async (ranges) => {
    const cursor = new Cursor({ size: all.length, range });
    const found = await Promise.all(ranges.map(([start, end]) => cursor.bytes(start, end)));
    expect(found).toEqual(ranges.map(([start, end]) => all.slice(start, end)));
    await cursor.close();
  };
  await expectRanges([
    [4, 20],
    [20, 21],
    [50, 400],
  ]);
  expect(streams).toBe(1);
  const ranges = fc.array(fc.tuple(fc.nat(320), fc.nat(320)), { maxLength: 8 });
  await fc.assert(fc.asyncProperty(ranges, expectRanges), { seed: 1 });
});
