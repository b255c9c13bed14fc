import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { COMMAND } from "../e2e/server.js";

/** A folder that holds these files until the test ends, and the built command run in it. */
export function commandWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "eerlab-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const run = (program, args, input) => spawnSync(program, args, { cwd: folder, encoding: "utf8", input });
  return { folder, run, eerlab: (...args) => run(process.execPath, [COMMAND, ...args]) };
}
