import type { Report, Threshold } from "../../engine/base/report.js";
import type { Settings } from "../../engine/analysis/settings.js";
import type { ChartName, ChartOptions } from "../../engine/present/charts/catalogue.js";
import type { Content } from "../../engine/present/figure/style.js";
import type { Sort } from "../../engine/present/summary.js";

/** Evenly spaced thresholds. */
export type Grid = Record<"from" | "to" | "step", number>;

/** How the charts and the table of thresholds are shown. Whatever the user has not set suits itself to the data. */
export interface View extends ChartOptions {
  /** The charts that have the score along x draw the other systems too. */
  overlay?: boolean;
  /** The systems that the charts show, by name, where the user has ticked or unticked them. */
  drawn?: Record<string, boolean>;
  showsGrid?: boolean;
  /** By the system's number, since each has its own scale. */
  grids?: Record<number, Grid>;
  /** What was set in the figure editor. The legend's own words hold for every figure. */
  figures?: Partial<Record<ChartName, Content>>;
  names?: Content["names"];
}

/** The comparison table's. */
export interface TableChoices {
  columns?: string[];
  sort?: Sort;
}

/** All that the user has chosen in a result, as plain data. It outlives a new reading and a reload. */
export interface Choices extends Pick<
  Report,
  "title" | "note" | "scoresAreLlrs" | "selected" | "baseline" | "devSet"
> {
  settings: Settings;
  /** The system in view is the best one. */
  isOnBest?: boolean;
  /** Its threshold is the one advised for the FAR that the user needs. */
  isOnAdvice?: boolean;
  view: View;
  table: TableChoices;
  /** The tab that is open. */
  question?: string;
  ticks: Partial<Record<string, boolean>>;
  removed: number[];
  /** The threshold is absent if it was never moved. */
  systems: { readAs: string; name: string; higherIsGenuine: boolean; threshold?: Threshold }[];
}
