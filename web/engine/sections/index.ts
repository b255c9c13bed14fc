// Every section, in the order of the page and of every document.
import type { Language } from "../base/messages/index.js";
import accuracy from "./accuracy.js";
import attacks from "./attacks.js";
import averagePrecision from "./average-precision.js";
import calibration from "./calibration.js";
import classes from "./classes.js";
import comparison from "./comparison.js";
import conditions from "./conditions.js";
import conventions from "./conventions.js";
import crossChecks from "./cross-checks.js";
import deploy from "./deploy.js";
import digits from "./digits.js";
import errors from "./errors.js";
import evalSet from "./eval-set.js";
import figuresOnly from "./figures-only.js";
import fusion from "./fusion.js";
import groups from "./groups.js";
import intervals from "./intervals.js";
import leads from "./leads.js";
import marks from "./marks.js";
import matched from "./matched.js";
import openSet from "./open-set.js";
import paper from "./paper.js";
import people from "./people.js";
import ranks from "./ranks.js";
import recurrence from "./recurrence.js";
import references from "./references.js";
import requirement from "./requirement.js";
import { groupChecks } from "./requirement-wire.js";
import scoreType from "./score-type.js";
import type { Section } from "./section.js";
import sets from "./sets.js";
import spoof from "./spoof.js";
import suspects from "./suspects.js";
import tandem from "./tandem.js";
import targets from "./targets.js";
import trials from "./trials.js";
import whoFails from "./who-fails.js";
import worst from "./worst.js";
import worstGroups from "./worst-groups.js";
import wrongTrials from "./wrong-trials.js";

const ALL = [
  scoreType,
  sets,
  trials,
  conditions,
  figuresOnly,
  references,
  people,
  recurrence,
  classes,
  deploy,
  digits,
  crossChecks,
  errors,
  evalSet,
  requirement,
  groupChecks,
  targets,
  calibration,
  spoof,
  groups,
  worstGroups,
  attacks,
  whoFails,
  worst,
  wrongTrials,
  suspects,
  marks,
  intervals,
  comparison,
  matched,
  leads,
  fusion,
  paper,
  averagePrecision,
  accuracy,
  tandem,
  conventions,
  ranks,
  openSet,
] as const;

export const SECTIONS: readonly Section[] = ALL;
export type SectionName = (typeof ALL)[number]["name"];

/** Those that a link holds only when the sender asks. */
export const TICKED = SECTIONS.filter(({ wire, wireAcross, shared }) => (wire ?? wireAcross) && !shared);

/** What the reader knows a tick by. */
export function tickLabel({ words }: Section, language: Language): string {
  return words[language].tick ?? words[language].title;
}

/** These ticks in quotes, for a sentence. */
export function quotedTicks(ticks: readonly string[], language: Language): string {
  return TICKED.filter(({ name }) => ticks.includes(name))
    .map((section) => `“${tickLabel(section, language)}”`)
    .join(", ");
}

/** What goes into a link with these ticks. */
export function sharedWith(ticks: readonly string[]): Section[] {
  return SECTIONS.filter(
    ({ name, wire, wireAcross, shared }) =>
      (wire ?? wireAcross) && (shared === "always" || ticks.includes(shared?.with ?? name)),
  );
}

/** The tick that puts this section into a link, if one does. */
export function tickOf(section: Section): string | undefined {
  if (typeof section.shared === "object") return section.shared.with;
  return TICKED.includes(section) ? section.name : undefined;
}
