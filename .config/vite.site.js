// The site. With `--mode offline`, the same page as one file, which `.scripts/offline-page.js` puts together.
import { defineConfig } from "vite";
import {
  glueWithoutWasm,
  jspdfWithPako,
  manual,
  UNUSED_BY_JSPDF,
  wasmAsDataUrl,
  zstdWithoutFetch,
} from "./vite-plugins.js";

export default defineConfig(({ mode }) => {
  const isOffline = mode === "offline";
  const publicUrl = process.env.EERLAB_PUBLIC_URL;
  return {
    root: "web/page",
    base: "./",
    logLevel: "warn",
    plugins: [glueWithoutWasm(), jspdfWithPako(), manual(), isOffline && wasmAsDataUrl()],
    define: {
      IS_OFFLINE_COPY: isOffline,
      PUBLIC_URL: JSON.stringify(publicUrl ? new URL(publicUrl).href : ""),
    },
    worker: { format: "iife", plugins: () => [glueWithoutWasm(), zstdWithoutFetch()] },
    build: {
      outDir: isOffline ? "../../build/offline" : "../../dist",
      emptyOutDir: true,
      target: ["chrome123", "firefox127", "safari17.5"],
      modulePreload: isOffline ? false : { polyfill: false },
      cssCodeSplit: !isOffline,
      chunkSizeWarningLimit: isOffline ? Infinity : 2000,
      license: isOffline && { fileName: "licences.json" },
      rolldownOptions: { external: UNUSED_BY_JSPDF, output: { codeSplitting: !isOffline } },
    },
  };
});
