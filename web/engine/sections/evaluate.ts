// The one way from scores to a report, for the page, the command and the module.
import type { OnProgress } from "../input/reading.js";
import type { Report } from "../base/report.js";
import { SECTIONS } from "./index.js";
import { broughtBy, type Found, type Scores, type Section } from "./section.js";
import type { Request } from "../analysis/settings.js";

type Systems = Pick<Report, "systems">;

function merged<Whole extends Systems>(report: Whole, { systems = [], ...across }: Found): Whole {
  return {
    ...report,
    ...across,
    systems: report.systems.map((system, index) => ({ ...system, ...systems[index] })),
  };
}

/** All that a section's figures depend on, besides the scores. */
function questionOf(section: Section, main: Systems, request: Request): string {
  const thresholds =
    section.followsThreshold && main.systems.map(({ atThreshold }) => String(atThreshold.threshold));
  const beneath = section.needs?.map((needed) => questionOf(needed, main, request));
  return JSON.stringify([thresholds, section.uses?.map((setting) => request[setting]), beneath]);
}

/** What has been computed from one set of scores, so that asking again costs nothing. */
export class Findings {
  readonly #latest = new Map<Section, { question: string; work?: Promise<Found>; found?: Found }>();

  constructor(public onChange?: (section: Section) => void) {}

  /** A section's figures, if they are ready and answer this request. */
  known(section: Section, main: Systems, request: Request): Found | undefined {
    const latest = this.#latest.get(section);
    return latest?.question === questionOf(section, main, request) ? latest.found : undefined;
  }

  /** The main figures with each of these sections that is known. */
  addTo<Whole extends Systems>(main: Whole, request: Request, sections = SECTIONS): Whole {
    return sections
      .flatMap((section) => this.known(section, main, request) ?? [])
      .reduce<Whole>(merged, main);
  }

  /** The scores were read anew. What is known still holds, but a section that another needs must run again. */
  restart(): void {
    for (const latest of this.#latest.values()) latest.work = undefined;
  }

  /** Work that fails or is stopped is forgotten, so that it can be started again. */
  async find(section: Section, question: string, compute: () => Promise<Found>): Promise<Found> {
    let latest = this.#latest.get(section);
    if (latest?.question !== question) this.#latest.set(section, (latest = { question }));
    try {
      const found = await (latest.work ??= compute());
      if (!latest.found) {
        latest.found = found;
        this.onChange?.(section);
      }
      return found;
    } catch (error) {
      if (this.#latest.get(section) === latest) this.#latest.delete(section);
      throw error;
    }
  }
}

/** For a caller that asks more than once. None of it changes a figure. */
export interface Work {
  /** The main figures for this request, if they are at hand. */
  main?: Report;
  findings?: Findings;
  onProgress?: OnProgress;
}

/** The main figures, with each wanted section that the data allows. */
export async function evaluate(scores: Scores, request: Request = {}, work: Work = {}): Promise<Report> {
  const { main = await scores.report(request), findings = new Findings(), onProgress } = work;
  const facts = await scores.facts();
  const withSections = async (sections: readonly Section[], base = main): Promise<Report> => {
    let report = base;
    for (const section of sections) {
      if (!section.compute || section.applies?.(facts) === false) continue;
      report = await withSections(broughtBy(section), report);
      // A section sees only what it says it needs, so no order of asking can change it.
      const compute = async () => {
        const { systems } = await withSections(section.needs ?? []);
        const job = { scores, facts, request, systems, onProgress };
        return (await ((request.brief ? section.briefly?.(job) : undefined) ?? section.compute?.(job))) ?? {};
      };
      report = merged(report, await findings.find(section, questionOf(section, main, request), compute));
    }
    return report;
  };
  const isWanted = (section: Section) =>
    request.sections?.includes(section.name) ??
    (!section.askedBy || Boolean(request[section.askedBy]) || section.eager?.(main));
  const isShown = (section: Section) => !request.brief || "eager" in section || "briefly" in section;
  return withSections(SECTIONS.filter(isWanted).filter(isShown));
}

/** The report of these systems alone. */
export function onlySystems(report: Report, kept: number[]): Report {
  if (kept.length === report.systems.length) return report;
  const placeOf = (system: number) => Math.max(0, kept.indexOf(system));
  return SECTIONS.reduce<Report>((rest, section) => ({ ...rest, ...section.onlySystems?.(report, kept) }), {
    ...report,
    selected: placeOf(report.selected),
    baseline: placeOf(report.baseline),
    systems: report.systems.filter((_, system) => kept.includes(system)),
    // It may refer to systems by number.
    unread: undefined,
  });
}
