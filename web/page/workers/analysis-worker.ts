import { expose, proxy } from "comlink";
import { Analysis } from "../../engine/analysis/analysis.js";
import { type Core, instantiateCore } from "../../engine/core/core.js";
import { sweepRows } from "../../engine/exports/csv.js";
import type { Input } from "../../engine/input/input.js";
import type { ReadOptions } from "../../engine/input/options.js";
import type { OnProgress } from "../../engine/input/reading.js";
import { lendFiles } from "./lent-file.js";
import { carryProblems } from "./problems.js";
import { rehearse } from "./rehearsal.js";
import { remoteContainers } from "./remote-containers.js";

let core: Promise<Core> | undefined;
let containers: ReturnType<typeof remoteContainers> | undefined;

/** Each message costs the page a render, so they are spaced out. */
function sparse(onProgress: OnProgress): OnProgress {
  let last = performance.now();
  return (share) => {
    if (performance.now() - last < 100) return;
    last = performance.now();
    onProgress(share);
  };
}

function servicesOf(analysis: Analysis, release: () => void) {
  return {
    rows: (systems: Parameters<typeof sweepRows>[1], indices: number[]): Blob[] =>
      Array.from(sweepRows(analysis, systems, indices), (piece) => new Blob([piece])),
    /** For one of a folder's files, whose worker goes on. */
    end(): void {
      analysis.close();
      release();
    },
  };
}

export type Served = Analysis & ReturnType<typeof servicesOf>;

const api = {
  async start(module: WebAssembly.Module) {
    await (core = instantiateCore(module));
  },

  async rehearse(module: WebAssembly.Module) {
    await rehearse(await instantiateCore(module), () => containers !== undefined);
  },

  unpackWith(startContainers: () => Promise<MessagePort>) {
    containers = remoteContainers(startContainers);
  },

  async open(files: Input[], options: ReadOptions, onProgress?: OnProgress) {
    if (!core || !containers) throw new Error("the worker was not started");
    const { openContainer, release } = containers();
    try {
      const analysis = await Analysis.open(
        { core: await core, openContainer },
        files,
        options,
        onProgress && sparse(onProgress),
      );
      return proxy(Object.assign(analysis, servicesOf(analysis, release)));
    } catch (error) {
      release();
      throw error;
    }
  },
};

export type AnalysisWorker = typeof api;

carryProblems();
lendFiles();
expose(api);
