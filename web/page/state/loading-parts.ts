// A folder, or files beside shared results. Loaded on demand, with the link codec.
import { releaseProxy, type Remote } from "comlink";
import { settingsLike } from "../../engine/analysis/joining.js";
import type { Settings } from "../../engine/analysis/settings.js";
import { filesToJoin, readFolder } from "../../engine/experiment/folder.js";
import { type Part, Parts, sharedPart, standingPart } from "../../engine/experiment/parts.js";
import type { OpenedFiles } from "../../engine/experiment/runs.js";
import type { OnProgress } from "../../engine/input/reading.js";
import { openResultFile } from "../../engine/link/link.js";
import type { Scores } from "../../engine/sections/section.js";
import type { Served } from "../workers/analysis-worker.js";
import type { Open } from "../workers/connect.js";
import { localCore } from "./local-core.js";
import type { Loaded, Request } from "./loaded.js";

interface Means {
  open: Open;
  /** Reads the request's files as one. */
  together: (settings: Settings, only?: File[]) => Promise<Loaded>;
  onProgress: OnProgress;
}

function opened(analysis: Remote<Served>): OpenedFiles {
  return {
    sweep: analysis,
    scores: analysis as unknown as Scores,
    rows: (systems, indices) => analysis.rows(systems, indices),
    async close() {
      await analysis.end();
      analysis[releaseProxy]();
    },
  };
}

/** These join files to each other, so a folder's files are then read together. */
function needsOneReading({ options, evalFiles, asvFiles = [] }: Request): boolean {
  return (
    [options.fuse, options.pool, options.enrol?.length].some(Boolean) ||
    evalFiles.length + asvFiles.length > 0
  );
}

async function ownParts(
  request: Request,
  settings: Settings,
  { open, together, onProgress }: Means,
): Promise<Part[]> {
  const { files, folder, options } = request;
  if (files.length === 0 && !folder) return [];
  const opener = async (...args: Parameters<Open>) => opened(await open(...args));
  if (folder && !needsOneReading(request)) {
    const loose = files.filter(({ name }) => !name.includes("/"));
    return readFolder(opener, { files, loose, ...folder }, options, settings, onProgress);
  }
  const chosen = folder && (await filesToJoin(opener, { files, ...folder }, options));
  const { report, sweep, rows, source } = await together(settings, chosen?.files as File[] | undefined);
  const scores = source?.analysis as unknown as Scores;
  const systems = await Promise.all(
    report.systems.map(async (system, index) => ({
      ...system,
      trialsPrint: await scores.trials.print(index),
    })),
  );
  return [standingPart({ ...report, systems, folder: chosen?.folder }, { sweep, rows, scores })];
}

export async function loadInParts(request: Request, given: Settings, means: Means): Promise<Loaded> {
  const core = await localCore();
  const shared = await Promise.all((request.sharedFiles ?? []).map((file) => openResultFile(core, file)));
  const like = settingsLike(shared.map(({ report }) => report));
  const settings = { ...given, dcf: given.dcf ?? like.dcf, extraFar: given.extraFar ?? like.extraFar };
  const parts = new Parts([...shared.map(sharedPart), ...(await ownParts(request, settings, means))]);
  return {
    report: parts.joined(),
    sweep: parts,
    rows: (systems, indices) => parts.rows(systems, indices),
    request,
    parts,
    settings,
  };
}
