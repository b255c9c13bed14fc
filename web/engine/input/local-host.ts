import { instantiateCore } from "../core/core.js";
import type { Host } from "./members.js";
import { wasmModule } from "../core/wasm-module.js";

/** A core on this thread. Each has memory of its own, which is freed with it. */
export async function localHost(): Promise<Host> {
  return {
    core: await instantiateCore(await wasmModule()),
    openContainer: async (parts, choices) =>
      (await import("./containers/open.js")).openContainer(parts, choices),
  };
}
