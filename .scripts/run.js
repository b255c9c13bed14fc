// Small helpers shared by the build scripts. They run before `npm ci`, so they use Node alone.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

export function step(text) {
  console.error(`\n▸ ${text}`);
}

export function fail(text) {
  console.error(`eerlab: ${text}`);
  process.exit(1);
}

export function findOnPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Runs a program from the project's root, and ends this process if it fails. */
export function run(program, args, env = {}) {
  // `npm pack` prints the tarball's name on standard output, so a build under it must not.
  const stdout = process.env.npm_lifecycle_event === "prepare" ? process.stderr : "inherit";
  const result = spawnSync(program, args, {
    cwd: root,
    stdio: ["inherit", stdout, "inherit"],
    env: { ...process.env, ...env },
  });
  if (result.status !== 0) fail(`${program} failed${result.error ? `: ${result.error.message}` : ""}`);
}

export function runPackage(name, args, env) {
  run(join(root, "node_modules/.bin", name), args, env);
}
