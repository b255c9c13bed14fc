// `npm test [STAGE...]`: builds everything, then runs the stages named, or all of them.
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { chromium, firefox, need, webkit } from "./browsers.js";
import { buildNative } from "./cmake.js";
import { fail, root, run, runPackage, step } from "./run.js";
import { toolchain } from "./toolchain.js";

const tools = toolchain();
const filesIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true }).map((path) => join(folder, path));
const cppFiles = [...filesIn("cpp"), ...filesIn("tests")].filter((path) => /\.(cpp|h)$/u.test(path));
const webFiles = ["web/**/*.{ts,tsx,css,html,json}", "{tests,.scripts,.config}/**/*.js"];

const stages = {
  core() {
    buildNative(tools);
    run("build/native/core_tests", ["--gtest_brief=1"], tools.env);
  },

  fuzz() {
    buildNative(tools);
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
      "-print_final_stats=1",
      "-artifact_prefix=build/",
      "-dict=tests/fuzz/words.dict",
    ];
    run("build/native/fuzz_read", [length, ...options, corpus, "tests/fuzz/seeds"], tools.env);
  },

  engine() {
    need("pdftotext", "poppler-utils");
    need("pdflatex", "texlive-latex-recommended");
    need("lowriter", "libreoffice-writer");
    runPackage("vitest", ["run", "--config", ".config/vitest.config.js"]);
  },

  e2e() {
    runPackage("playwright", ["test", "--config", ".config/playwright.config.js"], {
      EERLAB_CHROME: chromium(),
      EERLAB_FIREFOX: firefox(),
      EERLAB_WEBKIT: webkit(),
    });
  },

  lint() {
    runPackage("tsc", ["--project", "web"]);
    runPackage("eslint", ["--config", ".config/eslint.config.js", "--max-warnings", "0", "."]);
    runPackage("prettier", ["--check", ...webFiles]);
    run(tools.tool("clang-format"), ["--dry-run", "--Werror", ...cppFiles]);
  },

  tidy() {
    buildNative(tools);
    const runner = [tools.tool("run-clang-tidy"), "-quiet", "-clang-tidy-binary", tools.tool("clang-tidy")];
    const tidy = (...args) => run(tools.tool("python3"), [...runner, ...args], tools.env);
    tidy("-p", "build/native");
    // Only the WebAssembly build compiles the bindings, and em++ adds these flags by itself.
    tidy("-p", "build/wasm", ...tools.emscriptenFlags().map((flag) => `-extra-arg=${flag}`), "cpp/bindings/");
  },
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(stages);
if (wanted[0] === "format") {
  runPackage("prettier", ["--write", "--log-level", "warn", ...webFiles]);
  run(tools.tool("clang-format"), ["-i", ...cppFiles]);
} else {
  if (!wanted.every((name) => name in stages)) fail(`the stages are ${Object.keys(stages).join(", ")}`);
  await import("./build.js");
  for (const name of wanted) {
    step(`Test stage: ${name}`);
    stages[name]();
  }
}
