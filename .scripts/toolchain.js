// Installs what the build needs: npm packages in the checkout, conda environments in a per-user cache.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fail, findOnPath, root, runQuietly, step } from "./run.js";

const OLDEST_EMSCRIPTEN = "4.0.9";

export const cacheFolder =
  process.env.EERLAB_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "eerlab");

export function installPackages() {
  if (Number.parseInt(process.versions.node) < 20) fail("install Node.js 20 or later: https://nodejs.org");
  // Under `prepare`, npm has just installed them, and installing again would run `prepare` again.
  if (process.env.npm_lifecycle_event === "prepare" && existsSync(join(root, "node_modules/vite"))) return;
  const changed = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed("node_modules/.package-lock.json") >= changed("package-lock.json")) return;
  step("Installing npm packages");
  runQuietly("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-global", "--no-dry-run"]);
}

/** The folder of the environment that `file` describes, made on first use. */
export function condaEnvironment(name, file) {
  const digest = createHash("sha256").update(readFileSync(file)).digest("hex").slice(0, 10);
  const prefix = join(cacheFolder, `${name}-${digest}`);
  const completeMark = join(prefix, ".complete");
  if (existsSync(completeMark)) return prefix;

  const conda = findOnPath("micromamba", "mamba", "conda") ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
  if (!conda)
    fail("install micromamba (or mamba or conda), then run this again: https://mamba.readthedocs.io");
  step(`Installing the ${name} into ${prefix} (once; it takes a few minutes)`);
  rmSync(prefix, { recursive: true, force: true });
  runQuietly(conda, ["env", "create", "--yes", "--prefix", prefix, "--file", file]);
  writeFileSync(completeMark, "");
  return prefix;
}

function usersEmscripten() {
  const emcc = findOnPath("emcc");
  const version = emcc && spawnSync(emcc, ["-dumpversion"], { encoding: "utf8" }).stdout?.trim();
  const newEnough = version && version.localeCompare(OLDEST_EMSCRIPTEN, "en", { numeric: true }) >= 0;
  return newEnough ? findOnPath("emcmake") : undefined;
}

export function toolchain() {
  installPackages();
  const prefix = condaEnvironment("toolchain", join(root, "environment.yml"));
  const tool = (name) => join(prefix, "bin", name);
  const own = usersEmscripten();
  const env = {
    // The environment holds a Node of its own, so it goes last. Emscripten needs `tsc` for typings.
    PATH: [join(root, "node_modules/.bin"), process.env.PATH, join(prefix, "bin")].join(delimiter),
    // conda-forge pairs this Emscripten with a binaryen too old to link at -O2 and above.
    ...(own ? {} : { EM_BINARYEN_ROOT: join(root, "node_modules/binaryen"), EMSDK_PYTHON: tool("python3") }),
  };
  const emcmake = own ? [own] : [tool("python3"), tool("emcmake")];
  const emscriptenFlags = () =>
    spawnSync(own ? findOnPath("em++") : tool("em++"), ["--cflags"], {
      encoding: "utf8",
      env: { ...process.env, ...env },
    })
      .stdout.trim()
      .split(/\s+/u);
  return { prefix, tool, env, emcmake, emscriptenFlags };
}
