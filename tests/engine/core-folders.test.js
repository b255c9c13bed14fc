// The core's folders keep to the order that docs/architecture.md gives. dependency-cruiser, which holds the
// engine's, cannot read C++.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../.scripts/run.js";

const LAYERS = [
  "base",
  "rows",
  "layout",
  "infer",
  "trials",
  "metrics",
  "import",
  "session",
  "analyses",
  "bindings",
];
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

// The linker would merge the two types' templates in silence.
test("no two headers declare a type of one name", () => {
  const names = filesIn("cpp", /\.h$/u).flatMap((path) =>
    matches(path, /^(?:struct|class) (\w+) [^;]*\{/gmu),
  );
  expect(names.filter((name, index) => names.indexOf(name) < index)).toEqual([]);
});
