// clang-tidy, a folder at a time, since most of a lone file's time goes on the headers that it shares with the rest.
import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { configureNative, configureWasm } from "./cmake.js";
import { fail, filesIn, root } from "./run.js";
import { condaEnvironment } from "./toolchain.js";

const UNITS = join(root, "build/tidy");
/** After a macro, an include is no longer taken for a duplicate of the last file's. */
const BETWEEN_FILES = "#define NEXT_FILE\n#undef NEXT_FILE\n";

const ANALYSER = [
  // By default, a function that the unit calls is analysed only with the arguments that it gets there.
  "-analyzer-inlining-mode=all",
  // Any function with a loop uses up its steps, so the default of 225,000 takes longer than all other tests together.
  "-analyzer-config",
  `max-nodes=${process.env.EERLAB_ANALYSER_STEPS ?? 10_000}`,
].flatMap((flag) => ["--extra-arg=-Xclang", `--extra-arg=${flag}`]);

/** The files are copied in, not included, because the analyser and some checks look only at the main file. */
function unitOf(folder, sources) {
  const path = join(UNITS, `${folder.replaceAll("/", "-")}.cpp`);
  const texts = sources.map((source) => `${readFileSync(join(root, source), "utf8")}\n${BETWEEN_FILES}`);
  const places = texts.flatMap((text, index) =>
    text.match(/\n/gu).map((_, line) => `${sources[index]}:${line + 1}`),
  );
  writeFileSync(path, texts.join(""));
  const withTruePlaces = (output) =>
    output.replace(/^(.+?):(\d+)(?=:)/gmu, (place, file, line) => (file === path ? places[line - 1] : place));
  return { folder, path, lines: places.length, withTruePlaces };
}

/** How the build in `folder` compiles the core, less the files. */
function commandIn(folder) {
  const entries = JSON.parse(readFileSync(join(root, folder, "compile_commands.json"), "utf8"));
  return entries.find(({ command }) => command.includes("/core.dir/")).command.replace(/ -o .*/u, "");
}

export async function tidy(tools, sources = filesIn("cpp", "tests").filter((path) => path.endsWith(".cpp"))) {
  rmSync(UNITS, { recursive: true, force: true });
  mkdirSync(UNITS, { recursive: true });
  const units = [...new Set(sources.map(dirname))].map((folder) =>
    unitOf(
      folder,
      sources.filter((source) => dirname(source) === folder),
    ),
  );

  const native = commandIn(configureNative(tools));
  // Only the WebAssembly build compiles the bindings, and em++ adds these flags by itself.
  const wasm = [commandIn(configureWasm(tools)), ...tools.emscriptenFlags()].join(" ");
  const commands = units.map(({ folder, path }) => ({
    directory: root,
    file: path,
    command: `${folder.startsWith("cpp/bindings") ? wasm : native} -iquote "${join(root, folder)}" -c "${path}"`,
  }));
  writeFileSync(join(UNITS, "compile_commands.json"), JSON.stringify(commands));

  const program = join(
    condaEnvironment("linter", join(root, ".config/tidy-environment.yml")),
    "bin/clang-tidy",
  );
  const faulty = [];
  // The longest go first, so that no core is left idle at the end.
  const waiting = units.toSorted((a, b) => b.lines - a.lines).values();
  const work = async () => {
    for (const { folder, path, withTruePlaces } of waiting) {
      const args = ["--quiet", ...ANALYSER, "-p", UNITS, path];
      await promisify(execFile)(program, args, { maxBuffer: Infinity }).catch((error) => {
        console.error(withTruePlaces(error.stdout || error.message));
        faulty.push(folder);
      });
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (faulty.length > 0) fail(`clang-tidy found faults in ${faulty.join(", ")}`);
}
