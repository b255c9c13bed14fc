// From a request to its main figures. The deeper sections wait until the result is shown.
import { proxy } from "comlink";
import type { Settings } from "../../engine/analysis/settings.js";
import type { OnProgress } from "../../engine/input/reading.js";
import { connect, type Open } from "../workers/connect.js";
import type { Loaded, Request } from "./loaded.js";

async function loadTogether(
  open: Open,
  request: Request,
  settings: Settings,
  onProgress: OnProgress,
): Promise<Loaded> {
  const asv = request.asvFiles?.map(({ name }) => ({ name }));
  const analysis = await open(
    request.files,
    { ...request.options, eval: request.evalFiles, asv },
    onProgress,
  );
  if (request.evalFiles.length > 0) await analysis.setEval(request.evalFiles, proxy(onProgress));
  if (request.asvFiles?.length) await analysis.setVerifier(request.asvFiles, proxy(onProgress));
  const [report, previews] = await Promise.all([analysis.report(settings), analysis.previews]);
  return {
    report,
    sweep: analysis,
    rows: (systems, indices) => analysis.rows(systems, indices),
    request,
    source: { ...request, analysis, previews },
  };
}

export async function load(
  request: Request,
  settings: Settings,
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<Loaded> {
  const open = await connect(signal);
  const together = (own: Settings, files = request.files) =>
    loadTogether(open, { ...request, files }, own, onProgress);
  if (!request.folder && !request.sharedFiles?.length) return together(settings);
  const { loadInParts } = await import("./loading-parts.js");
  return loadInParts(request, settings, { open, together, onProgress });
}
