import { useRef } from "preact/hooks";
import { Analysis } from "../../engine/analysis.js";
import { localCore } from "../state/local-core.js";
import { Result } from "../state/result.js";
import { useAsync } from "../widgets/use-async.js";
import { peekSetting, setSetting } from "./place.js";

/** A slider makes many results, and a view may still be drawing an old one, so each is freed when it is unreachable. */
const unreachable = new FinalizationRegistry((analysis: Analysis) => analysis.close());

export async function analyseHere(file: File): Promise<Analysis> {
  const host = {
    core: await localCore(),
    readSheet: () => Promise.reject(new Error("simulated scores are never a workbook")),
  };
  return Analysis.open(host, [file], { direction: ["higher"] });
}

export interface Simulation {
  result: Result;
  analysis: Analysis;
}

/** A result for simulated scores. Its threshold is the step's setting `t`, which outlives a change of scores. */
export function useSimulation(
  makeFile: () => File,
  inputs: unknown[],
  firstThreshold?: number,
): Simulation | undefined {
  const latest = useRef<Result | undefined>(undefined);
  return useAsync(async () => {
    const analysis = await analyseHere(makeFile());
    const report = analysis.report({ thresholds: peekSetting("t") ?? firstThreshold });
    const result = new Result(
      { report, sweep: analysis, csv: () => Promise.resolve(new Blob()) },
      (threshold) => setSetting("t", threshold ?? Infinity),
    );
    if (latest.current) result.view.value = latest.current.view.value;
    unreachable.register(result, analysis);
    return { result: (latest.current = result), analysis };
  }, inputs);
}
