import type { Report, Threshold } from "../../engine/base/report.js";
import type { Settings } from "../../engine/analysis/settings.js";
import type { Sort } from "../../engine/present/summary.js";

/** How the result is shown, on screen and in exports. */
export interface View {
  logRoc: boolean;
  smooth: boolean;
  otherRates: boolean;
  overlay: boolean;
}

/** The comparison table's. */
export interface TableChoices {
  columns?: string[];
  sort?: Sort;
}

/** All that the user has chosen in a result, as plain data. It outlives a new reading and a reload. */
export interface Choices extends Pick<Report, "title" | "note" | "scoresAreLlrs" | "selected" | "baseline"> {
  settings: Settings;
  view: View;
  table: TableChoices;
  /** The tab that is open. */
  question?: string;
  ticks?: string[];
  removed: number[];
  /** The threshold is absent if it was never moved. */
  systems: { readAs: string; name: string; higherIsGenuine: boolean; threshold?: Threshold }[];
}
