// Every section, in the order of the page and of every document.
import * as accuracy from "./accuracy.js";
import * as attacks from "./attacks.js";
import * as calibration from "./calibration.js";
import * as classes from "./classes.js";
import * as comparison from "./comparison.js";
import * as conventions from "./conventions.js";
import * as deploy from "./deploy.js";
import * as digits from "./digits.js";
import * as errors from "./errors.js";
import * as evalSet from "./eval-set.js";
import * as fusion from "./fusion.js";
import * as groups from "./groups.js";
import * as intervals from "./intervals.js";
import * as leads from "./leads.js";
import * as openSet from "./open-set.js";
import * as paper from "./paper.js";
import * as people from "./people.js";
import * as ranks from "./ranks.js";
import type { Section } from "./section.js";
import * as spoof from "./spoof.js";
import * as tandem from "./tandem.js";
import * as targets from "./targets.js";
import * as whoFails from "./who-fails.js";
import * as worst from "./worst.js";

/** Whole modules, because only then do the package's types have the keys that each adds to the report. */
export const MODULES = [
  people,
  classes,
  deploy,
  digits,
  errors,
  evalSet,
  targets,
  calibration,
  spoof,
  groups,
  attacks,
  whoFails,
  worst,
  intervals,
  comparison,
  leads,
  fusion,
  paper,
  accuracy,
  tandem,
  conventions,
  ranks,
  openSet,
] as const;

export const SECTIONS: readonly Section[] = MODULES.map((module) => module.default);

/** Those that a link holds only when the sender asks. */
export const TICKED = SECTIONS.filter(({ wire, wireAcross, shared }) => (wire ?? wireAcross) && !shared);

/** What goes into a link with these ticks. */
export function sharedWith(ticks: readonly string[]): Section[] {
  return SECTIONS.filter(
    ({ name, wire, wireAcross, shared }) =>
      (wire ?? wireAcross) && (shared === "always" || ticks.includes(shared?.with ?? name)),
  );
}
