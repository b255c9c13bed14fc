import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "../tests/e2e",
  outputDir: "../build/e2e",
  fullyParallel: true,
  workers: 2,
  reporter: "dot",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    locale: "en-GB",
    viewport: { width: 1366, height: 768 },
    launchOptions: { executablePath: process.env.EERLAB_CHROME || undefined },
  },
});
