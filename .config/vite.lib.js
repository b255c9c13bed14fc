// The command and the importable engine, with their libraries and the core bundled in.
import { defineConfig } from "vite";
import { glueWithoutWasm, jspdfWithPako, UNUSED_BY_JSPDF, wasmInPackage } from "./vite-plugins.js";

export default defineConfig({
  plugins: [glueWithoutWasm(), jspdfWithPako(), wasmInPackage()],
  logLevel: "warn",
  build: {
    outDir: "lib",
    target: "node20",
    minify: false,
    license: { fileName: "licences.json" },
    lib: { entry: { index: "web/engine/index.ts", cli: "web/cli/main.ts" }, formats: ["es"] },
    rolldownOptions: {
      external: [/^node:/u, ...UNUSED_BY_JSPDF],
      // Node reads a file of pure ASCII several times as fast.
      output: { codeSplitting: { groups: [{ name: "core", test: /wasm-module/u }] } },
    },
  },
});
