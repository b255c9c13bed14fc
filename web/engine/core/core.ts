import createCore, { type MainModule } from "../wasm/core.js";

export type Core = MainModule;

/** A new instance of the C++ core, with memory of its own. */
export function instantiateCore(module: WebAssembly.Module): Promise<Core> {
  return new Promise((resolve, reject) => {
    const instantiateWasm = (
      imports: WebAssembly.Imports,
      ready: (instance: WebAssembly.Instance) => void,
    ) => {
      WebAssembly.instantiate(module, imports).then(ready, reject);
    };
    createCore({ instantiateWasm }).then(resolve, reject);
  });
}
