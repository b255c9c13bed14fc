// What `npm test` can run. A stage `needs` builds, and waits for those in `after` only if they run anyway.
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { firefox, headlessChromium, need, webkit } from "./browsers.js";
import { bundle } from "./bundle.js";
import { buildNative, buildWasm } from "./cmake.js";
import { testCore } from "./coverage.js";
import { checkFormat } from "./formatters.js";
import { root, runPackage, runQuietly, step } from "./run.js";
import { tidy } from "./tidy.js";

function fuzz({ env }) {
  const corpus = "build/fuzz-corpus";
  rmSync(join(root, corpus), { recursive: true, force: true });
  mkdirSync(join(root, corpus));
  const seconds = process.env.EERLAB_FUZZ_SECONDS;
  const length = seconds ? `-max_total_time=${seconds}` : "-runs=3000";
  const options = [
    "-seed=1",
    "-max_len=1024",
    "-verbosity=0",
    "-print_funcs=0",
    "-artifact_prefix=build/",
    "-dict=tests/fuzz/words.dict",
  ];
  step(`Fuzzing the core with ${length}`);
  runQuietly("build/native/fuzz_read", [length, ...options, corpus, "tests/fuzz/seeds"], env);
}

function engine() {
  need("pdftotext", "poppler-utils");
  need("pdflatex", "texlive-latex-recommended");
  need("lowriter", "libreoffice-writer");
  runPackage("vitest", ["run", "--config", ".config/vitest.config.js"]);
}

function e2e() {
  runPackage("playwright", ["test", "--config", ".config/playwright.config.js"], {
    EERLAB_CHROME: headlessChromium(),
    EERLAB_FIREFOX: firefox(),
    EERLAB_WEBKIT: webkit(),
  });
}

function lint(tools) {
  runPackage("tsc", ["--project", "web"]);
  runPackage("eslint", ["--config", ".config/eslint.config.js", "--max-warnings", "0", "."]);
  runPackage("depcruise", ["--config", ".config/dependency-cruiser.js", "web"]);
  checkFormat(tools);
}

export const BUILDS = {
  wasm: { run: buildWasm },
  bundle: { run: bundle, needs: ["wasm"] },
  native: { run: buildNative, inBackground: true },
};

/** The longest chain ends in the browsers, whose tests have time limits. The background takes what it leaves idle. */
export const STAGES = {
  core: { run: testCore, needs: ["native"], inBackground: true },
  fuzz: { run: fuzz, needs: ["native"], inBackground: true },
  engine: { run: engine, needs: ["bundle"] },
  e2e: { run: e2e, needs: ["bundle"], after: ["engine"] },
  lint: { run: lint, needs: ["wasm"], inBackground: true },
  tidy: { run: tidy, after: ["wasm", "native"], inBackground: true },
};
