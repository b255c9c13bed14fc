// Simulated files in the forms that people have them, for `waits.js`.
import { existsSync, mkdirSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cacheFolder } from "../../.scripts/toolchain.js";
import { normalDraws } from "../engine/random.js";
import { lines } from "../engine/trials.js";
import { workbook } from "../engine/workbook.js";

/** A small input is as near to 1 MB as it can be. A large one has this many times its trials. */
const SIZES = { small: 1, large: 20 };
const PEOPLE = 400;

/** A tenth are genuine. The second score is another system's, which is a little worse. */
function trials(length, seed = 1) {
  const draw = normalDraws(seed);
  const anyone = () => Math.floor(1e6 * Math.abs(draw())) % PEOPLE;
  return Array.from({ length }, (_, row) => {
    const [label, one] = [Number(row % 10 === 0), anyone()];
    const other = label ? one : (one + 1 + (anyone() % (PEOPLE - 1))) % PEOPLE;
    const [score, second] = [3, 2.7].map((lead) => Number((draw() + lead * label).toFixed(5)));
    return { row, one, other, label, score, second };
  });
}

const table = (length, head, cellsOf, seed) => [head.split(","), ...trials(length, seed).map(cellsOf)];
const csv = (...args) => ({ "scores.csv": lines(table(...args)) });
const pair = ({ row, one, other }) => [`p${one}/${row % 97}.wav`, `p${other}/${97 + (row % 89)}.wav`];
const chinese = (person) => String.fromCodePoint(0x67_4e + (person % 20), 0x4f_1f + Math.floor(person / 20));
const plain = ({ score, label }) => [score, label];

/** The sets differ in size, or the page would ask which part of a path names them. */
function folder(systems, sets, length) {
  const paths = Array.from({ length: systems }, (_, system) =>
    sets.map((set) => `model_${system + 1}/${set}.csv`),
  );
  return Object.fromEntries(
    paths
      .flat()
      .map((path, seed) => [
        `runs/${path}`,
        lines(table(length - 10 * (seed % sets.length), "score,label", plain, seed + 1)),
      ]),
  );
}

const INPUTS = {
  "plain rows": (times) => csv(90_000 * times, "score,label", plain),
  "whole numbers": (times) =>
    csv(180_000 * times, "score,label", ({ score, label }) => [Math.round(50 + 8 * score), label]),
  "Chinese names": (times) =>
    csv(32_000 * times, "probe,model,score,label", ({ row, one, other, score, label }) => [
      `${chinese(one)}_${row % 97}`,
      `${chinese(other)}_${97 + (row % 89)}`,
      score,
      label,
    ]),
  "quoted cells": (times) =>
    csv(22_000 * times, "probe,model,score,label", (trial) =>
      [...pair(trial), ...plain(trial)].map((cell) => `"${cell}"`),
    ),
  workbook: (times) => ({ "scores.xlsx": workbook({ Scores: table(50_000 * times, "score,label", plain) }) }),
  JSON: (times) => ({
    "scores.json": JSON.stringify(trials(34_000 * times).map(({ score, label }) => ({ score, label }))),
  }),
  "named trials": (times) =>
    csv(25_000 * times, "probe,model,score,label,device", (trial) => [
      ...pair(trial),
      ...plain(trial),
      `d${trial.one % 6}`,
    ]),
  "two systems": (times) =>
    csv(50_000 * times, "score_a,score_b,label", ({ score, second, label }) => [score, second, label]),
  "two named systems": (times) =>
    csv(22_000 * times, "probe,model,score_a,score_b,label", (trial) => [
      ...pair(trial),
      trial.score,
      trial.second,
      trial.label,
    ]),
  "12 × 3 files": (times) => folder(12, ["dev", "eval", "wild"], 2500 * times),
  "500 files": (times) => folder(500, ["scores"], 180 * times),
};
export const INPUT_NAMES = Object.keys(INPUTS);

/** One file or folder, which is written on first use. */
export function inputOf(name, size) {
  const home = join(cacheFolder, "bench-files", "waits", `${name.replaceAll(/\W+/gu, "-")}-${size}`);
  if (!existsSync(home)) {
    for (const [path, content] of Object.entries(INPUTS[name](SIZES[size]))) {
      mkdirSync(dirname(join(`${home}.part`, path)), { recursive: true });
      writeFileSync(join(`${home}.part`, path), content);
    }
    renameSync(`${home}.part`, home);
  }
  const files = readdirSync(home, { recursive: true }).filter((path) => statSync(join(home, path)).isFile());
  const bytes = files.reduce((sum, path) => sum + statSync(join(home, path)).size, 0);
  const path = join(home, readdirSync(home)[0]);
  return { path, isFolder: files.length > 1, megabytes: (bytes / 1e6).toFixed(1) };
}
