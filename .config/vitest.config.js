import { defineConfig } from "vitest/config";
import { glueWithoutWasm, wasmAsDataUrl } from "./vite-plugins.js";

export default defineConfig({
  plugins: [glueWithoutWasm(), wasmAsDataUrl()],
  test: {
    include: ["tests/engine/*.test.js"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: "100%",
    // Each worker loads the engine and compiles the core once, not once a file.
    isolate: false,
    // A picture that is not stored fails its test, until --update stores it.
    update: "none",
  },
});
