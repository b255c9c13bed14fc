// Runs tasks side by side, each in a process of its own, and tells how long each took.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";

/** Node cannot tell how much processor time a child took, and the shell's `times` can. */
const TIMED = '"$@" 2>&1 3>&-; status=$?; times >&3; exit $status';

async function runTask({ command, inBackground }, isLive) {
  const started = performance.now();
  const child = spawn("sh", ["-c", TIMED, "sh", ...(inBackground ? ["nice", "-n", "19"] : []), ...command], {
    stdio: ["ignore", isLive ? "inherit" : "pipe", "inherit", "pipe"],
  });
  const [output, times, [status]] = await Promise.all([
    isLive ? "" : text(child.stdout),
    text(child.stdio[3]),
    once(child, "exit"),
  ]);
  const parts = Array.from(
    times.matchAll(/(\d+)m(\d+)[.,](\d+)s/gu),
    ([, m, s, rest]) => 60 * m + Number(`${s}.${rest}`),
  );
  return {
    outcome: status === 0 ? "passed" : "FAILED",
    output,
    elapsed: (performance.now() - started) / 1000,
    processor: parts.reduce((sum, part) => sum + part, 0),
  };
}

/**
 * `tasks` maps each name to its `command`, what it `needs` to have passed, and what it must run `after`.
 * Names that it lacks are not waited for. A task's output comes whole when it ends, unless `isLive`.
 */
export async function runSideBySide(tasks, isLive) {
  const running = new Map();
  const resultsOf = (names = []) => Promise.all(names.filter((name) => name in tasks).map(resultOf));
  const start = async (name) => {
    await resultsOf(tasks[name].after);
    const needed = await resultsOf(tasks[name].needs);
    if (needed.some(({ outcome }) => outcome !== "passed")) return { name, outcome: "not run" };
    const result = await runTask(tasks[name], isLive);
    if (!isLive) console.log(`\n── ${name}: ${result.outcome}\n${result.output.trimEnd()}`);
    return { name, ...result };
  };
  function resultOf(name) {
    if (!running.has(name)) running.set(name, start(name));
    return running.get(name);
  }
  return resultsOf(Object.keys(tasks));
}

export function timesOf(results, elapsed) {
  const clock = (seconds) =>
    seconds === undefined
      ? ""
      : `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
  const processor = results.reduce((sum, result) => sum + (result.processor ?? 0), 0);
  const rows = [...results, { name: "in all", outcome: "", elapsed, processor }].map((row) => [
    row.name,
    clock(row.elapsed),
    clock(row.processor),
    row.outcome,
  ]);
  return [["stage", "elapsed", "CPU", ""], ...rows]
    .map(([name, wall, cpu, outcome]) =>
      `${name.padEnd(8)}${wall.padStart(8)}${cpu.padStart(8)}  ${outcome}`.trimEnd(),
    )
    .join("\n");
}
