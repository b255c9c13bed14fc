// Each set of files gets a worker of its own. Ending it is Cancel, frees all its memory, and recovers from
// running out, while the result on screen lives on in the worker before.
import { createEndpoint, proxy, type Remote, transfer, wrap } from "comlink";
import type { Input } from "../../engine/input/input.js";
import type { ReadOptions } from "../../engine/input/options.js";
import type { OnProgress } from "../../engine/input/reading.js";
import { wasmModule } from "../../engine/core/wasm-module.js";
import type { AnalysisWorker, Served } from "./analysis-worker.js";
import { lendFiles } from "./lent-file.js";
import { carryProblems } from "./problems.js";

carryProblems();
lendFiles();

let sealed: Promise<WebAssembly.Module> | undefined;

/** The core is the only thing that the page ever fetches, so after it no connection is allowed at all. */
export function coreModule(): Promise<WebAssembly.Module> {
  sealed ??= wasmModule().then((module) => {
    document.head.append(
      Object.assign(document.createElement("meta"), {
        httpEquiv: "Content-Security-Policy",
        content: "connect-src 'none'",
      }),
    );
    return module;
  });
  return sealed;
}

let hasHadWorker = false;

async function startWorker() {
  hasHadWorker = true;
  // Inline workers start from a blob, and only those are bound by the page's content security policy.
  const [module, { default: InlineWorker }] = await Promise.all([
    coreModule(),
    import("./analysis-worker.js?worker&inline"),
  ]);
  const worker = new InlineWorker();
  const api = wrap<AnalysisWorker>(worker);
  await api.start(module);
  return { worker, api };
}

let spare: ReturnType<typeof startWorker> | undefined;

/** Has a worker ready before the next file arrives. Someone who has only opened links expects no file. */
export function warmUp(): void {
  if (hasHadWorker) spare ??= startWorker();
}

/** Once, while the user looks for a file. Every later worker shares what it compiles. */
export async function rehearse(): Promise<void> {
  await (await (spare ??= startWorker())).api.rehearse(await coreModule());
}

/** A line to a new container worker, so that what it unpacks does not pass through the page. */
async function startContainers(signal: AbortSignal): Promise<MessagePort> {
  const { default: ContainerWorker } = await import("./container-worker.js?worker&inline");
  const worker = new ContainerWorker();
  if (signal.aborted) worker.terminate();
  signal.addEventListener("abort", () => worker.terminate());
  const port = await wrap(worker)[createEndpoint]();
  return transfer(port, [port]);
}

export type Open = (files: Input[], options: ReadOptions, onProgress?: OnProgress) => Promise<Remote<Served>>;

/** Reads files in a new worker, which lives until `signal` aborts. After that, no call returns. */
export async function connect(signal: AbortSignal): Promise<Open> {
  const starting = spare ?? startWorker();
  spare = undefined;
  const { worker, api } = await starting;
  if (signal.aborted) worker.terminate();
  signal.addEventListener("abort", () => worker.terminate());
  void api.unpackWith(proxy(() => startContainers(signal)));
  return (files, options, onProgress) =>
    api.open(files, options, onProgress && proxy(onProgress)) as Promise<unknown> as Promise<Remote<Served>>;
}
