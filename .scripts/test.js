// `npm test [STAGE...]`: runs the stages named, or all of them, and the builds that they need.
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { format } from "./formatters.js";
import { fail, step } from "./run.js";
import { runSideBySide, timesOf } from "./schedule.js";
import { BUILDS, STAGES } from "./stages.js";
import { toolchain } from "./toolchain.js";

const TASKS = { ...BUILDS, ...STAGES };
const withNeeds = (name) => [...(TASKS[name].needs ?? []).flatMap(withNeeds), name];

const { values, positionals } = parseArgs({
  options: { "no-build": { type: "boolean" } },
  allowPositionals: true,
});
const wanted = positionals.length > 0 ? positionals : Object.keys(STAGES);
if (wanted[0] !== "format" && !wanted.every((name) => Object.hasOwn(TASKS, name)))
  fail(`the stages are ${Object.keys(STAGES).join(", ")}`);
const tools = toolchain();

if (wanted[0] === "format") {
  format(tools);
} else if (values["no-build"]) {
  for (const name of wanted) await TASKS[name].run(tools);
} else {
  const needed = new Set(wanted.flatMap(withNeeds));
  const names = Object.keys(TASKS).filter((name) => needed.has(name));
  const isAlone = wanted.length === 1;
  const taskOf = (name) => ({
    ...TASKS[name],
    command: [process.execPath, fileURLToPath(import.meta.url), "--no-build", name],
    ...(isAlone && { inBackground: false }),
  });
  step(`Running ${names.join(", ")}`);
  const results = await runSideBySide(Object.fromEntries(names.map((name) => [name, taskOf(name)])), isAlone);
  console.log(`\n${timesOf(results, process.uptime())}`);
  process.exitCode = results.every(({ outcome }) => outcome === "passed") ? 0 : 1;
}
