import { useLayoutEffect } from "preact/hooks";
import { Analysis } from "../../engine/analysis/analysis.js";
import type { ReadOptions } from "../../engine/input/options.js";
import { at, type SystemReport, type Threshold } from "../../engine/base/report.js";
import { localCore } from "../state/local-core.js";
import { Result } from "../state/result.js";
import { useAsync } from "../widgets/use-async.js";

/** A slider makes many results, and a view may still be drawing an old one, so each is freed when it is unreachable. */
const unreachable = new FinalizationRegistry((analysis: Analysis) => analysis.close());

/** For a story in which higher is genuine, whatever a small sample may suggest. */
const HIGHER_IS_GENUINE: ReadOptions = { direction: ["higher"] };

/** For scores that are downloaded: the core decides their direction, as it will when the file is opened. */
export const AS_ANALYSE_READS: ReadOptions = {};

export async function analyseHere(file: File, options = HIGHER_IS_GENUINE): Promise<Analysis> {
  return Analysis.open({ core: await localCore() }, [file], options);
}

/** For scores that are not drawn, so their curve may be as thin as it likes. */
export async function figuresOf(file: File): Promise<SystemReport> {
  const analysis = await analyseHere(file);
  const { systems } = analysis.report({ mostPoints: 50 });
  analysis.close();
  return at(systems, 0);
}

export interface Simulation {
  result: Result;
  analysis: Analysis;
}

export async function simulate(
  file: File,
  options?: ReadOptions,
  onMove?: (threshold: Threshold) => void,
): Promise<Simulation> {
  const analysis = await analyseHere(file, options);
  const result = new Result({ report: analysis.report(), sweep: analysis, rows: () => [] }, onMove);
  unreachable.register(result, analysis);
  return { result, analysis };
}

/** Keeps a result at a threshold, or with none at its EER's. */
export function useThreshold(result: Result | undefined, threshold: Threshold | undefined): void {
  useLayoutEffect(() => {
    if (!result) return;
    const wanted = threshold === undefined ? result.system.peek().eerPoint.threshold : threshold;
    if (wanted !== result.latestThreshold) result.moveTo(wanted);
  }, [result, threshold]);
}

/** A result for simulated scores, made again when the inputs change. */
export function useSimulation(
  makeFile: () => File,
  inputs: unknown[],
  threshold?: Threshold,
): Simulation | undefined {
  const simulation = useAsync(() => simulate(makeFile()), inputs);
  useThreshold(simulation?.result, threshold);
  return simulation;
}
