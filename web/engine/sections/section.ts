// What a section is. `docs/architecture.md` says how to add one.
import type { Analysis, Facts } from "../analysis/analysis.js";
import type { Core } from "../core/core.js";
import type { Table } from "./common/tables.js";
import type { Language } from "../base/messages/index.js";
import type { Terms } from "../base/messages/terms.js";
import type { OnProgress } from "../input/reading.js";
import type { Report, SystemReport } from "../base/report.js";
import type { Request } from "../analysis/settings.js";

/** An `Analysis`, here or in a worker. */
export interface Scores extends Pick<Analysis, "trials" | "evalTrials" | "calculate" | "resample"> {
  report(request: Request): Report | Promise<Report>;
  facts(): Facts | Promise<Facts>;
}

export interface Job {
  scores: Scores;
  facts: Facts;
  request: Request;
  /** With their main figures, and those of the sections in `needs`. */
  systems: SystemReport[];
  onProgress?: OnProgress;
}

/** The keys that a section adds to the report, and to each system. */
export type Found = Partial<Omit<Report, "systems">> & { systems?: (Partial<SystemReport> | undefined)[] };

/** The user stopped the work, or asked for something else. */
export class Stopped extends Error {}

/** A sentence, or a table. */
export type Block = string | Table;

export interface Words {
  /** The heading of its fold on the page, and the hint beside it. */
  title: string;
  hint: string;
  /** Its tick in the Share dialog, if that is not the title. */
  tick?: string;
}

/** What a user asks of a result. The page has a tab for each. */
export const QUESTIONS = ["threshold", "compare", "failures", "paper"] as const;
export type Question = (typeof QUESTIONS)[number];

export interface View<Own> {
  report: Report;
  language: Language;
  t: Terms;
  words: Own;
}

/** Part of a link. Once released, its form never changes: a new form takes a new section name. */
export interface Wire<Owner, Form> {
  /** A Valibot schema. Its own type would make the package's types depend on Valibot. */
  schema: { readonly kind: "schema"; readonly "~types"?: { readonly output: Form } };
  /** None if the section is absent. */
  write(owner: Owner): NoInfer<Form> | undefined;
  /** Throws if the numbers contradict `owner`, which has the sections before this one. */
  read(form: NoInfer<Form>, owner: Owner, core: Core): Partial<Owner>;
}

export interface Section<
  Name extends string = string,
  Own extends Words = Words,
  Form = unknown,
  Across = unknown,
> {
  name: Name;
  words: Record<Language, Own>;

  // Computing it
  applies?(facts: Facts): boolean;
  /** Without this, the command and the module always compute it. */
  askedBy?: keyof Request;
  /** Whether it is computed though nobody asked: on the page, once the charts are up and before its fold opens. */
  eager?(main: Report): boolean;
  /** The settings that its figures depend on, besides those of the sections that it needs. */
  uses?: readonly (keyof Request)[];
  /** Those of its keys that hold at one threshold only. */
  followsThreshold?: readonly (keyof SystemReport)[];
  needs?: readonly Section[];
  compute?(job: Job): Promise<Found>;
  /** In place of `compute`, for a `brief` request: only what the summary table shows. */
  briefly?(job: Job): Promise<Found>;
  /** For figures across systems, when some are removed. */
  onlySystems?(report: Report, kept: number[]): Partial<Report>;

  // Sharing it. With neither wire form, it is never shared.
  wire?: Wire<SystemReport, Form>;
  wireAcross?: Wire<Report, Across>;
  /** It goes into every link, or with another section's tick. Otherwise it has a tick of its own. */
  shared?: "always" | { with: string };

  // Showing it
  /** On the page: a fold of its own under this question's tab, or a part of another section's fold. */
  place?: Question | { within: string };
  /** None if the report lacks the section. */
  blocks?(system: SystemReport, view: View<Own>): Block[];
  blocksAcross?(view: View<Own>): Block[];
  /** In a link, its blocks hold at a reader's own threshold too. Without this, they stay at the sender's. */
  followsReader?: boolean;
}

export const always = () => true;

/** The sections that join the report with this one. One that may run unasked keeps what it needs to itself. */
export function broughtBy(section: Section): readonly Section[] {
  return section.askedBy && section.eager ? [] : (section.needs ?? []);
}

export function defineSection<const Name extends string, Own extends Words, Form = unknown, Across = unknown>(
  section: Section<Name, Own, Form, Across>,
): Section<Name, Own, Form, Across> {
  return section;
}

/** For a section that is computed one system at a time. */
export async function forEach(
  systems: SystemReport[],
  find: (index: number, system: SystemReport) => Promise<Partial<SystemReport> | undefined>,
): Promise<Found> {
  return { systems: await Promise.all(systems.map((system, index) => find(index, system))) };
}
