import wasmUrl from "../wasm/core.wasm?url";

let compiled: Promise<WebAssembly.Module> | undefined;

/** The compiled core. In the one-file page its address is a `data:` URL, and the package's build replaces this file. */
export function wasmModule(): Promise<WebAssembly.Module> {
  compiled ??= fetch(wasmUrl)
    .then((response) => response.arrayBuffer())
    .then((bytes) => WebAssembly.compile(bytes));
  return compiled;
}
