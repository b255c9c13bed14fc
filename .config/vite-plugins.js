import { readFileSync } from "node:fs";
import { join } from "node:path";
import { manualPage } from "../.scripts/manual.js";

/** The core's glue names its .wasm file, though we always pass the module in. A bundler would add a second copy. */
export function glueWithoutWasm() {
  return {
    name: "glue-without-wasm",
    enforce: "pre",
    transform(code, id) {
      if (!id.endsWith("wasm/core.js")) return undefined;
      return code
        .replace(/new URL\("core\.wasm",\s*import\.meta\.url\)\.href/u, '""')
        .replaceAll("import.meta.url", '""');
    },
  };
}

/** For the package. Node takes a tenth of a second to fetch a `data:` URL of this size, and `Buffer` next to none. */
export function wasmInPackage() {
  return {
    name: "wasm-in-package",
    enforce: "pre",
    load(id) {
      if (!id.endsWith("core/wasm-module.ts")) return undefined;
      return `
        const BASE64 = "${readFileSync(join(id, "../../wasm/core.wasm"), "base64")}";
        const bytes = () =>
          globalThis.Buffer?.from(BASE64, "base64") ?? Uint8Array.from(atob(BASE64), (c) => c.charCodeAt(0));
        let compiled;
        export const wasmModule = () => (compiled ??= WebAssembly.compile(bytes()));`;
    },
  };
}

/** For the one-file page, which has no address to fetch the core from. */
export function wasmAsDataUrl() {
  return {
    name: "wasm-as-data-url",
    enforce: "pre",
    load(id) {
      if (!id.endsWith(".wasm?url")) return undefined;
      return `export default "data:application/wasm;base64,${readFileSync(id.replace("?url", ""), "base64")}";`;
    },
  };
}

/** jsPDF loads these only to draw HTML or SVG, which we never ask of it. */
export const UNUSED_BY_JSPDF = ["canvg", "dompurify", "html2canvas"];

/** jsPDF would bring two more inflate libraries: one to pack its pages, and one for PNG, which we never give it. */
export function jspdfWithPako() {
  const standIn = "\0jspdf-with-pako";
  return {
    name: "jspdf-with-pako",
    enforce: "pre",
    resolveId: (id, importer) =>
      ["fflate", "fast-png"].includes(id) && importer?.includes("/jspdf/") ? standIn : undefined,
    load: (id) =>
      id === standIn
        ? 'export { deflate as zlibSync } from "pako"; export const decode = undefined;'
        : undefined,
  };
}

/** The zstd decoder fetches its own code from a data URL, and the page allows no fetch at all. */
export function zstdWithoutFetch() {
  const fetching = "fetch(`data:application/wasm;base64,${wasm}`)";
  const decoding = "Promise.resolve(new Response(Uint8Array.from(atob(wasm), (c) => c.charCodeAt(0))))";
  return {
    name: "zstd-without-fetch",
    transform(code, id) {
      if (!id.endsWith("zstddec.mjs")) return undefined;
      if (!code.includes(fetching)) this.error("zstddec no longer loads as this plugin expects");
      return code.replace(fetching, decoding);
    },
  };
}

export function manual() {
  return {
    name: "manual",
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "manual.html", source: manualPage() });
    },
  };
}
