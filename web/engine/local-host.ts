import { instantiateCore } from "./core.js";
import type { Host } from "./input/members.js";
import { wasmModule } from "./wasm-module.js";

/** A core on this thread. Each has memory of its own, which is freed with it. */
export async function localHost(): Promise<Host> {
  return {
    core: await instantiateCore(await wasmModule()),
    readSheet: async (input, wanted) => (await import("./input/workbook.js")).sheetAsText(input, wanted),
  };
}
