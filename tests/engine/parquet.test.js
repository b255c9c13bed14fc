// Parquet tables in parts, with checksums, and with nulls.
import { expect, test } from "vitest";
import { byTable } from "../../web/engine/input/table-parts.js";
import { fixture, fixtureBytes, tablesIn, zip } from "./containers.js";
import { file, refusal, sweepOf, systemOf } from "./support.js";
import { naiveSweep } from "./trials.js";

const PARTS = [0, 1, 2].map((number) => `part-0000${number}-5d1c-c000.snappy.parquet`);

test.each([[[0, 1, 2]], [[2, 1, 0]], [[1, 0]]])("parts %j are one table, loose or zipped", async (order) => {
  const names = order.map((number) => PARTS[number]);
  const entries = Object.fromEntries(names.map((name) => [`out/${name}`, fixtureBytes(name)]));
  const zipped = file("out.zip", zip({ ...entries, "out/_SUCCESS": "" }));
  for (const files of [[file("_SUCCESS"), ...names.map(fixture)], zipped])
    expect(sweepOf(await systemOf(files))).toEqual(naiveSweep());
});

// Each table is given as the places of its parts among the files.
test.each([
  ["part-00001-a1-c000.parquet part-00000-b2-c000.parquet", "1,0"],
  ["part-00000-a1-c001.parquet part-00000-a1-c000.parquet", "1,0"],
  ["t/part.10.parquet t/part.9.parquet", "1,0"],
  ["test-00000-of-00002.parquet dev-00000-of-00001.parquet test-00001-of-00002.parquet", "0,2 1"],
  ["part-00000-a1-c000.parquet part-00000-b2-c000.parquet part-00001-a1-c000.parquet", "0,2 1"],
  ["a/part-0.parquet b/part-1.parquet", "0 1"],
  ["part-0.parquet part-0.parquet", "0 1"],
  ["run-1.parquet run-2.parquet _SUCCESS", "0 1 2"],
])("%s", (files, tables) => {
  const found = byTable(files.split(" ").map((name, place) => ({ name, place })));
  expect(found.map((parts) => parts.map(({ place }) => place)).join(" ")).toBe(tables);
});

test("parts with different columns are refused", async () => {
  const { message } = await refusal(
    systemOf([fixture(PARTS[0]), file(PARTS[1], fixtureBytes("padded.parquet"))]),
  );
  expect(message).toMatch(/^part-00001.*same table as part-00000.*“genuine”/u);
});

test("a flipped bit in any page fails its checksum", async () => {
  const whole = fixtureBytes(PARTS[0]);
  const sound = await tablesIn(file("a", whole));
  const footer = whole.length - 8 - whole.readUInt32LE(whole.length - 8);
  const outcomes = [];
  for (let at = 40; at < footer; at += 5)
    outcomes.push(
      await tablesIn(file("a", whole.with(at, whole[at] ^ 4))).catch(({ problem }) => problem.code),
    );
  expect(outcomes.filter((code) => code === "parquetChecksum").length).toBeGreaterThan(outcomes.length / 2);
  for (const tables of outcomes.filter((outcome) => typeof outcome !== "string"))
    expect(tables).toEqual(sound);
});

test("whole numbers keep every digit, as decimals too", async () => {
  expect(await tablesIn(fixture("ids.parquet"))).toEqual({
    "ids.parquet": `unsigned,decimal,short ${2n ** 64n - 1n},${10n ** 25n + 1n},${10n ** 17n + 1n} 1,-${10n ** 25n + 1n},`,
  });
});
