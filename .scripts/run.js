// Small helpers shared by the build scripts. They run before `npm ci`, so they use Node alone.
import { spawnSync } from "node:child_process";
import { closeSync, existsSync, mkdirSync, openSync, readdirSync, rmSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

export function step(text) {
  console.error(`▸ ${text}`);
}

export function fail(text) {
  console.error(`eerlab: ${text}`);
  process.exit(1);
}

/** Paths from the project's root, in order. */
export function filesIn(...folders) {
  const inside = (folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((path) => join(folder, path));
  return folders.flatMap(inside).sort();
}

export function findOnPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function start(program, args, env, stdio, onFailure) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio, env: { ...process.env, ...env } });
  if (status === 0) return;
  onFailure?.();
  fail(`${program} failed${error ? `: ${error.message}` : ""}`);
}

/** Runs a program from the project's root, and ends this process if it fails. */
export function run(program, args, env = {}) {
  start(program, args, env, "inherit");
}

/** The same, but what the program prints goes to a log, which is shown only if it fails. */
export function runQuietly(program, args, env = {}) {
  const path = join(root, `build/logs/${process.pid}.log`);
  mkdirSync(dirname(path), { recursive: true });
  const log = openSync(path, "w");
  // Node's own writes to a pipe can be cut short by the exit that follows.
  const showLog = () => spawnSync("cat", [path], { stdio: ["ignore", process.stderr, "ignore"] });
  start(program, args, env, ["ignore", log, log], showLog);
  closeSync(log);
  rmSync(path);
}

export const packageProgram = (name) => join(root, "node_modules/.bin", name);

export function runPackage(name, args, env) {
  run(packageProgram(name), args, env);
}
