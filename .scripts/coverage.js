// GoogleTest, and how many of the core's lines it runs. The sanitizers see only those.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fail, root, run } from "./run.js";

const LEAST_PERCENT = 90;
const TESTS = "build/native/core_tests";
const RAW_COUNTS = "build/native/core.profraw";
const COUNTS = "build/native/core.profdata";

function coverageOf(files) {
  const sum = (key) => files.reduce((total, { summary }) => total + summary.lines[key], 0);
  return { lines: sum("count"), percent: (100 * sum("covered")) / sum("count") };
}

function show(name, { lines, percent }) {
  console.log(`${name.padEnd(14)}${percent.toFixed(1).padStart(6)}% of ${lines} lines`);
}

export function testCore({ tool, env }) {
  run(TESTS, ["--gtest_brief=1"], { ...env, LLVM_PROFILE_FILE: RAW_COUNTS });
  run(tool("llvm-profdata"), ["merge", RAW_COUNTS, "-o", COUNTS]);
  const args = ["export", "--summary-only", TESTS, `--instr-profile=${COUNTS}`];
  const [{ files }] = JSON.parse(execFileSync(tool("llvm-cov"), args, { cwd: root, encoding: "utf8" })).data;

  for (const folder of readdirSync(join(root, "cpp"))) {
    const own = files.filter(({ filename }) => filename.includes(`/cpp/${folder}/`));
    if (own.length > 0) show(`cpp/${folder}`, coverageOf(own));
  }
  const whole = coverageOf(files);
  show("The core", whole);
  if (whole.percent >= LEAST_PERCENT) return;
  fail(
    `the tests run under ${LEAST_PERCENT}% of the core's lines. To see which they miss:\n` +
      `  ${tool("llvm-cov")} show ${TESTS} --instr-profile=${COUNTS} cpp/FOLDER`,
  );
}
