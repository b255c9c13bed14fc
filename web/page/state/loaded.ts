// What the page reads, and what that gives.
import type { Remote } from "comlink";
import type { Settings } from "../../engine/analysis/settings.js";
import type { FilePreview, Report } from "../../engine/base/report.js";
import type { Counts, Opened, Parts } from "../../engine/experiment/parts.js";
import type { ReadOptions } from "../../engine/input/options.js";
import type { Scores } from "../../engine/sections/section.js";
import type { Served } from "../workers/analysis-worker.js";

/** What was asked for: enough to read it all again. */
export interface Request {
  files: File[];
  evalFiles: File[];
  /** A verifier's scores, where the systems are countermeasures before it. */
  asvFiles?: File[];
  /** Saved results that stand beside the files. */
  sharedFiles?: File[];
  /** The files came as a folder, and are named by their paths. These others were never opened. */
  folder?: { litter: string[] };
  options: ReadOptions;
  simulated?: boolean;
}

export interface FileSource extends Request {
  analysis: Remote<Served>;
  previews: FilePreview[];
}

/** Comlink's types lose the generic methods. */
export const scoresOf = (source: FileSource) => source.analysis as unknown as Scores;

export interface Loaded {
  report: Report;
  sweep: Counts;
  rows: Opened["rows"];
  request?: Request;
  /** If it is more than one reading or one shared result. They were read with these settings. */
  parts?: Parts;
  settings?: Settings;
  /** The link that it came from. */
  link?: string;
  /** If it is one reading of files. */
  source?: FileSource;
  /** It came from files that were too large to keep through a reload. */
  lostItsFiles?: boolean;
}
