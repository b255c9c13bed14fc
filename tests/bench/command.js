// The command, timed as a whole process, and a folder against its files.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { analyse } from "../../lib/index.js";
import { checkEer, filesOf, folderOf, median, runPeer, timeOurs } from "./speed.js";

function timed(work) {
  const start = performance.now();
  const value = work();
  return { ms: performance.now() - start, value };
}

const command = (...args) =>
  timed(() =>
    execFileSync(process.execPath, [join(import.meta.dirname, "../../lib/cli.js"), ...args], {
      maxBuffer: 2 ** 28,
    }),
  );

function asJson(name, ...options) {
  const { ms, value } = command(...filesOf(name), "--json", ...options);
  return { ms, system: JSON.parse(value).systems[0] };
}

/** The medians of each round's two times, and of their ratio. */
function compared(pairs, first, second) {
  return {
    [`${first} ms`]: Math.round(median(pairs.map(([ms]) => ms))),
    [`${second} ms`]: Math.round(median(pairs.map(([, ms]) => ms))),
    [`${first} ÷ ${second}`]: median(pairs.map(([one, other]) => one / other)).toFixed(2),
  };
}

/** Both from the start of the process, so pandas pays for its imports. */
export function timeAgainstScript(name, rounds) {
  const { eer } = asJson(name).system;
  const pairs = Array.from({ length: rounds }, () => {
    const script = timed(() => runPeer("pandas", name, name));
    checkEer(name, eer, "pandas", script.value.eer);
    return [script.ms, command(...filesOf(name)).ms];
  });
  return compared(pairs, "pandas", "command");
}

/** The command's whole conclusion, against the page's first figures. */
export async function timeAgainstPage(browser, name, rounds) {
  const pairs = [];
  for (let round = 0; round < rounds; round++)
    pairs.push([command(...filesOf(name)).ms, (await timeOurs(browser, name)).ms]);
  return compared(pairs, "command", "page");
}

export function timeKeyAtItsLimits() {
  const { ms, system } = asJson("key-limit", "--intervals");
  return { trials: system.genuine + system.impostor, people: system.people, seconds: Math.round(ms / 1000) };
}

/** The command with and without its 1,000 resamples. */
export function timeIntervals(name, rounds) {
  const runs = Array.from({ length: rounds }, () => [asJson(name, "--intervals"), asJson(name)]);
  const { people, resamples } = runs[0][0].system.intervals;
  const pairs = runs.map((both) => both.map(({ ms }) => ms));
  return { people, resamples, ...compared(pairs, "intervals", "plain") };
}

async function timeModule(folder, paths) {
  const files = await Promise.all(
    paths.map(async (path) => new File([await readFile(join(folder, path))], path)),
  );
  const start = performance.now();
  await analyse(files);
  return performance.now() - start;
}

/** A folder of systems by sets, against the sum of its files read alone. The module has no process to start. */
export async function timeFolder(rounds) {
  const folder = folderOf("folder");
  const files = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".txt"));
  const alone = () => files.reduce((sum, path) => sum + command(join(folder, path)).ms, 0);
  const pairs = Array.from({ length: rounds }, () => [command(folder).ms, alone()]);
  const inModule = [];
  for (let round = 0; round < rounds; round++) {
    let sum = 0;
    for (const path of files) sum += await timeModule(folder, [path]);
    inModule.push([await timeModule(folder, files), sum]);
  }
  return [
    { by: "command", ...compared(pairs, "folder", "alone") },
    { by: "module", ...compared(inModule, "together", "alone") },
  ];
}
