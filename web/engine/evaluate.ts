import type { Analysis, ReportRequest, Resampled } from "./analysis.js";
import { EerlabError } from "./problem.js";
import { at, type Report } from "./report.js";

export function withIntervals(report: Report, resampled: Resampled): Report {
  const systems = report.systems.map((system, index) => {
    const intervals = at(resampled.systems, index);
    return { ...system, eerInterval: intervals.eer, intervals };
  });
  return { ...report, systems, differences: resampled.differences };
}

export interface Evaluated {
  report: Report;
  /** Why there are no identification rates, where the user can do something about it. */
  ranksMissing?: "probeUnknown" | "tooManyForDetail";
}

/** The main figures with every deeper one that the data allows. Resampling waits for `intervals`. */
export async function evaluate(
  analysis: Analysis,
  request: ReportRequest & { intervals?: boolean },
): Promise<Evaluated> {
  const report = analysis.report(request);
  let ranksMissing: Evaluated["ranksMissing"];
  for (const [index, system] of report.systems.entries()) {
    const ranks = await analysis.identification(index).catch((error: unknown) => {
      if (error instanceof EerlabError && error.problem.code === "tooManyForDetail")
        return error.problem.code;
      throw error;
    });
    if (typeof ranks === "string") ranksMissing = ranks;
    Object.assign(system, analysis.paperFigures(index, request), typeof ranks === "string" ? null : ranks);
  }
  const resampled = request.intervals && (await analysis.resample(request));
  return { report: resampled ? withIntervals(report, resampled) : report, ranksMissing };
}
