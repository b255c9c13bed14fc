// The source keeps to the order that docs/architecture.md gives.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../.scripts/run.js";

const LAYERS = ["base", "rows", "layout", "infer", "trials", "metrics", "import", "session", "analyses", "bindings"];
const filesIn = (folder, pattern) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((path) => pattern.test(path))
    .map((path) => join(folder, path));
const matches = (path, pattern) =>
  Array.from(readFileSync(join(root, path), "utf8").matchAll(pattern), ([, found]) => found);

test("a folder of the core includes only those before it, and metrics only base", () => {
  expect(readdirSync(join(root, "cpp")).sort()).toEqual(LAYERS.toSorted());
  const wrong = filesIn("cpp", /\.(cpp|h)$/u).flatMap((path) => {
    const layer = path.split("/")[1];
    const allowed = layer === "metrics" ? ["base", layer] : LAYERS.slice(0, LAYERS.indexOf(layer) + 1);
    const included = matches(path, /^#include ["<](\w+)\//gmu).filter(
      (folder) => LAYERS.includes(folder) || folder === "emscripten",
    );
    return included
      .filter((folder) => layer !== "bindings" && !allowed.includes(folder))
      .map((folder) => `${path}: ${folder}`);
  });
  expect(wrong).toEqual([]);
});

test("the messages import nothing that imports them", () => {
  const importsOf = (path) =>
    matches(path, /from "(\.[^"]+)\.js"/gu)
      .filter((name) => !name.includes("wasm/"))
      .map((name) => `${join(dirname(path), name)}.ts`);
  const imported = new Set(filesIn("web/engine/base/messages", /\.ts$/u).flatMap(importsOf));
  expect(imported).not.toContain("web/engine/base/problem.ts");
  expect(importsOf("web/engine/base/problem.ts")).toContain("web/engine/base/messages/en.ts");
});
