import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { root } from "../../.scripts/run.js";
import { startServer } from "../e2e/server.js";
import { commandWith } from "./command.js";
import { systemOf, table } from "./support.js";
import { lines, matrixRows } from "./trials.js";

const USE = `import { analyse, type Report } from "eerlab";
const report: Report = await analyse([new File([""], "a.csv")]);
export const eer: number | undefined = report.systems[0]?.eer;
export const advice: string | undefined = report.systems[0]?.atFar[0]?.deploy?.verdict;
export const ranks: number[] | undefined = report.systems[0]?.cmc;
// @ts-expect-error The figures have real types.
export const wrong: string | undefined = report.systems[0]?.eerPoint.falseAccepts;`;

const SCRIPT = `import { analyse } from "eerlab";
import { readFileSync } from "node:fs";
console.log((await analyse([new File([readFileSync("score.csv")], "score.csv")])).systems[0].eer);`;

test("the packed package gives the page, the command and the typed engine", async () => {
  const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const { folder, run } = commandWith({
    "package.json": '{"type":"module"}',
    "score.csv": lines(matrixRows()),
    "use.ts": USE,
    "use.js": SCRIPT,
  });
  // Packing the checkout itself would run `prepare`, and rebuild the files that other tests are using.
  const source = commandWith({ "package.json": JSON.stringify({ ...manifest, scripts: {} }) }).folder;
  for (const name of manifest.files) cpSync(join(root, name), join(source, name), { recursive: true });
  const tarball = run("npm", ["pack", source]).stdout.trim();
  expect(run("npm", ["install", "--offline", "--no-audit", `./${tarball}`]).status).toBe(0);

  const { eer } = await systemOf(table("score.csv", matrixRows()));
  const command = join(folder, "node_modules/.bin/eerlab");
  expect(JSON.parse(run(command, ["score.csv", "--json"]).stdout).systems[0].eer).toBe(eer);
  expect(Number(run(process.execPath, ["use.js"]).stdout)).toBe(eer);
  expect(
    run(join(root, "node_modules/.bin/tsc"), ["--strict", "--noEmit", "--module", "nodenext", "use.ts"]),
  ).toMatchObject({ stdout: "", status: 0 });

  const { url, stop } = await startServer(command);
  onTestFinished(stop);
  expect(await (await fetch(`${url}licences.txt`)).text()).toMatch(/chart\.js/iu);
});
