import { filesIn, run, runPackage } from "./run.js";

const WEB_FILES = ["web/**/*.{ts,tsx,css,html,json}", "{tests,.scripts,.config}/**/*.js"];
const cppFiles = () => filesIn("cpp", "tests").filter((path) => /\.(cpp|h)$/u.test(path));

export function checkFormat({ tool }) {
  runPackage("prettier", ["--check", ...WEB_FILES]);
  run(tool("clang-format"), ["--dry-run", "--Werror", ...cppFiles()]);
}

export function format({ tool }) {
  runPackage("prettier", ["--write", "--log-level", "warn", ...WEB_FILES]);
  run(tool("clang-format"), ["-i", ...cppFiles()]);
}
