import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

/** Runs `script` as the one program of a stage of the build. */
function stage(script) {
  const build = `import { runQuietly, step } from ${JSON.stringify(new URL("../../.scripts/run.js", import.meta.url))};
    step("Working");
    runQuietly(process.execPath, ["--eval", ${JSON.stringify(script)}]);`;
  return spawnSync(process.execPath, ["--input-type=module", "--eval", build], { encoding: "utf8" });
}

test("a stage of the build prints one line, and all the rest only if it fails", () => {
  const chatter = 'console.log("x".repeat(200_000)); console.error("the cause");';
  expect(stage(chatter)).toMatchObject({ status: 0, stdout: "", stderr: "▸ Working\n" });
  const failed = stage(`${chatter} process.exitCode = 3;`);
  expect(failed.status).toBe(1);
  expect(failed.stderr).toMatch(/^▸ Working\nx{200000}\nthe cause\neerlab: .* failed\n$/u);
});
