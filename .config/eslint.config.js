import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["build", "dist", "lib", "web/engine/wasm"]),
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/{e2e,bench}/**/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["web/**/*.{ts,tsx}"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    },
  },
  {
    // The engine runs in workers and under Node, so it must not reach for the page or for Node.
    files: ["web/engine/**/*.ts"],
    rules: {
      "no-restricted-globals": ["error", "document", "window", "location", "navigator", "process"],
      "no-restricted-imports": ["error", { patterns: ["node:*", "**/page/**", "**/cli/**"] }],
    },
  },
);
