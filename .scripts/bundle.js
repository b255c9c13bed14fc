// Around the built core: the command and engine in lib/, and the site in dist/.
import { chmodSync, cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { licenceText } from "./licences.js";
import { offlinePage } from "./offline-page.js";
import { packageProgram, root, runQuietly, step } from "./run.js";

const vite = (...args) => runQuietly(packageProgram("vite"), ["build", "--config", ...args]);

export function bundle(tools) {
  step("Building the command");
  vite(".config/vite.lib.js");
  runQuietly(packageProgram("tsc"), ["--project", ".config/tsconfig.types.json"]);
  cpSync(join(root, "web/engine/wasm/core.d.ts"), join(root, "lib/types/wasm/core.d.ts"));
  chmodSync(join(root, "lib/cli.js"), 0o755);

  step("Building the site and its offline copy");
  vite(".config/vite.site.js");
  vite(".config/vite.site.js", "--mode", "offline");

  const licences = licenceText(tools.prefix, ["lib/licences.json", "build/offline/licences.json"]);
  writeFileSync(join(root, "dist/licences.txt"), licences);
  writeFileSync(join(root, "dist/eerlab-offline.html"), offlinePage(join(root, "build/offline"), licences));
}
