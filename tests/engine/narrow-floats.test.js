// A typed threshold meets float32 and float16 scores as it does in NumPy.
import { expect, test } from "vitest";
import { roundedTo, spelledAs } from "../../web/engine/base/floats.js";
import { shortThreshold } from "../../web/engine/base/report.js";
import { analyse, makeLink } from "../../web/engine/index.js";
import { localHost } from "../../web/engine/input/local-host.js";
import { openLink } from "../../web/engine/link/link.js";
import { npy, systemOf, table } from "./support.js";

const ROWS = [
  [0.9, 1],
  [0.7, 1],
  [0.7, 1],
  [0.7, 0],
  [0.4, 0],
  [0.1, 0],
];
const SINGLES = Float32Array.from(ROWS.flat());
const countsOf = ({ falseAccepts, falseRejects }) => [falseAccepts, falseRejects];

test("0.7 ties with a float32 0.7, in a file and in its link, and is shown as 0.7", async () => {
  const scores = npy("a.npy", "<f4", [6, 2], SINGLES);
  const system = await systemOf(scores, { threshold: 0.7 });
  expect(countsOf(system.atThreshold)).toEqual([1, 0]);
  expect(shortThreshold(system, system.atThreshold.threshold)).toBe(0.7);

  const link = await makeLink(await analyse([scores], { threshold: 0.2 }), "https://example.org/");
  expect(countsOf(openLink((await localHost()).core, link).position(0, 0.7).atThreshold)).toEqual([1, 0]);
});

test.each([
  ["doubles", npy("a.npy", "<f8", [6, 2], Float64Array.from(SINGLES))],
  ["text", table("a.csv", [["score", "label"], ...ROWS.map((row) => row.map(Math.fround))])],
])("the same values as %s stay below 0.7", async (_name, scores) => {
  expect(countsOf((await systemOf(scores, { threshold: 0.7 })).atThreshold)).toEqual([0, 2]);
});

test("float16 rounds to the nearest, and a tie to the even one", () => {
  const typed = [0.8, -0.7, 2049, 2051, 1e-7, 0, 65_519, 65_520];
  expect(typed.map((value) => roundedTo("float16", value))).toEqual([
    0.7998046875,
    -0.7001953125,
    2048,
    2052,
    2 ** -23,
    0,
    65_504,
    Infinity,
  ]);
  expect(spelledAs("float16", 0.7998046875)).toBe(0.8);
});
