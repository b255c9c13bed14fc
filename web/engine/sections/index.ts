// Every section, in the order of the page and of every document.
import { comparison } from "./comparison.js";
import { conventions } from "./conventions.js";
import { deploy } from "./deploy.js";
import { errors } from "./errors.js";
import { evalSet } from "./eval-set.js";
import { groups } from "./groups.js";
import { intervals } from "./intervals.js";
import { paper } from "./paper.js";
import { people } from "./people.js";
import { ranks } from "./ranks.js";
import type { Section } from "./section.js";
import { targets } from "./targets.js";
import { worst } from "./worst.js";

export const SECTIONS: readonly Section[] = [
  people,
  deploy,
  errors,
  evalSet,
  targets,
  worst,
  intervals,
  comparison,
  groups,
  paper,
  conventions,
  ranks,
];

/** Those that a link holds only when the sender asks. */
export const TICKED = SECTIONS.filter(({ wire, wireAcross, shared }) => (wire ?? wireAcross) && !shared);

/** What goes into a link with these ticks. */
export function sharedWith(ticks: readonly string[]): Section[] {
  return SECTIONS.filter(
    ({ name, wire, wireAcross, shared }) =>
      (wire ?? wireAcross) && (shared === "always" || ticks.includes(shared?.with ?? name)),
  );
}
