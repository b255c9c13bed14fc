import { defineConfig } from "vitest/config";
import { glueWithoutWasm, wasmAsDataUrl } from "./vite-plugins.js";

export default defineConfig({
  plugins: [glueWithoutWasm(), wasmAsDataUrl()],
  test: { include: ["tests/engine/*.test.js"], testTimeout: 120_000, hookTimeout: 120_000 },
});
