// The two CMake builds: WebAssembly for the product, native with sanitizers for the tests.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { root, runQuietly, step } from "./run.js";

function configure({ prefix, tool, env }, folder, launcher, options) {
  const cache = join(root, folder, "CMakeCache.txt");
  const configured =
    existsSync(join(root, folder, "build.ninja")) && readFileSync(cache, "utf8").includes(prefix);
  if (!configured) {
    rmSync(join(root, folder), { recursive: true, force: true });
    const [program, ...args] = [...launcher, tool("cmake"), "-S", ".", "-B", folder, "-G", "Ninja"];
    const paths = [`-DCMAKE_MAKE_PROGRAM=${tool("ninja")}`, `-DCMAKE_PREFIX_PATH=${prefix}`];
    runQuietly(program, [...args, ...paths, ...options], env);
  }
  return folder;
}

function build({ tool, env }, folder) {
  runQuietly(tool("cmake"), ["--build", folder, "--parallel", String(availableParallelism())], env);
}

export const configureWasm = (tools) =>
  configure(tools, "build/wasm", tools.emcmake, ["-DCMAKE_BUILD_TYPE=Release"]);

export const configureNative = (tools) =>
  configure(tools, "build/native", [], [`-DCMAKE_CXX_COMPILER=${tools.tool("clang++")}`]);

export function buildWasm(tools) {
  step("Compiling the core to WebAssembly (the first link takes a few minutes)");
  build(tools, configureWasm(tools));
}

export function buildNative(tools) {
  step("Compiling the core natively, under ASan and UBSan");
  build(tools, configureNative(tools));
}
