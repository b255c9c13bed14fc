import createCore, { type MainModule } from "../wasm/core.js";

export type Core = MainModule;
/** The names of the core's free functions. */
export type Formula = {
  [Name in keyof Core]: Core[Name] extends (...args: never) => unknown ? Name : never;
}[keyof Core];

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
