import type { Input } from "./input/input.js";
import type { Host } from "./input/members.js";
import type { ReadOptions } from "./options.js";
import { type Settings, toCoreSettings } from "./settings.js";
import { EerlabError } from "./problem.js";
import { type EvalReading, type OnProgress, Reading } from "./reading.js";
import {
  at,
  type AtThreshold,
  type Difference,
  type FilePreview,
  type Identification,
  type Intervals,
  type OperatingPoint,
  type PaperFigures,
  type Report,
  type SystemReport,
  type Threshold,
  type Totals,
  totalsOf,
  type WorstErrors,
} from "./report.js";
import { Sweep } from "./sweep.js";
import type { Depth, Figures, GridHit, Session } from "./wasm/core.js";

export const RESAMPLES = 1000;

export interface ReportRequest extends Settings {
  /** One for all systems, or one each. Where there is none, the EER point's. */
  thresholds?: Threshold | (Threshold | undefined)[];
  /** A longer curve is thinned. */
  mostPoints?: number;
}

export interface Resampled {
  systems: Intervals[];
  differences: Difference[];
}

function chosenThreshold({ thresholds }: ReportRequest, system: number): Threshold | undefined {
  return Array.isArray(thresholds) ? thresholds[system] : thresholds;
}

function figuresOf(session: Session, settings: Settings = {}): Figures[] {
  return Array.from({ length: session.systemCount() }, (_, system) =>
    session.figures(system, toCoreSettings(settings)),
  );
}

/** Files that have been read. Their scores stay in the core, so any threshold has exact counts. */
export class Analysis extends Sweep {
  readonly previews: FilePreview[];
  readonly #reading: Reading;
  #figures: Figures[] | undefined;
  #details: Promise<void> | undefined;
  #hasDetails = false;
  #resampling = 0;
  #lastReading: Promise<unknown> = Promise.resolve();
  #eval: { reading: EvalReading; figures: Figures[] } | undefined;

  private constructor(host: Host, reading: Reading) {
    super(host.core);
    this.#reading = reading;
    this.previews = reading.session.previews();
  }

  static async open(
    host: Host,
    inputs: Input[],
    options: ReadOptions = {},
    onProgress?: OnProgress,
  ): Promise<Analysis> {
    const analysis = new Analysis(host, await Reading.open(host, inputs, options, onProgress));
    try {
      if (options.group) await analysis.#readDetails(onProgress);
    } catch (error) {
      analysis.close();
      throw error;
    }
    return analysis;
  }

  get systemCount(): number {
    return this.#session.systemCount();
  }

  get #session(): Session {
    return this.#reading.session;
  }

  #systems(): Figures[] {
    return (this.#figures ??= figuresOf(this.#session));
  }

  totals(system: number): Totals {
    return totalsOf(at(this.#systems(), system));
  }

  /** The main figures. The deeper ones come from the methods below. */
  report(request: ReportRequest = {}): Report {
    const settings = toCoreSettings(request);
    this.#figures = Array.from({ length: this.systemCount }, (_, system) => {
      const chosen = chosenThreshold(request, system);
      const keepThresholds = typeof chosen === "number" ? [chosen] : [];
      return this.#session.figures(system, {
        ...settings,
        keepThresholds,
        mostPoints: request.mostPoints ?? settings.mostPoints,
      });
    });
    const systems = this.#figures.map((figures, system): SystemReport => {
      const chosen = chosenThreshold(request, system);
      return {
        ...figures,
        ...this.position(system, chosen === undefined ? figures.eerPoint.threshold : chosen),
      };
    });
    return { title: "", filtered: this.#reading.isFiltered, scoresAreLlrs: false, systems };
  }

  position(system: number, threshold: Threshold): AtThreshold {
    if (Number.isNaN(threshold)) throw new EerlabError({ code: "badOption", args: ["threshold", "NaN"] });
    const ratesIn = (session: Session, index: number, figures: Figures) =>
      this.core.ratesWithIntervals(
        at(session.pointsAt(index, [threshold]), 0),
        totalsOf(figures),
        figures.missingGenuine,
      );
    const result: AtThreshold = { atThreshold: ratesIn(this.#session, system, at(this.#systems(), system)) };
    if (this.#hasDetails && this.depth(system).hasGroups)
      result.groups = this.#session.groups(system, threshold);
    if (this.#eval) {
      const index = at(this.#eval.reading.partners, system);
      const figures = at(this.#eval.figures, index);
      result.eval = {
        ...totalsOf(figures),
        missingGenuine: figures.missingGenuine,
        atThreshold: ratesIn(this.#eval.reading.session, index, figures),
      };
    }
    return result;
  }

  pointsAfter(system: number, threshold: Threshold, limit: number): OperatingPoint[] {
    return this.#session.pointsAfter(this.#checked(system), threshold, limit);
  }

  stricterThan(system: number, threshold: Threshold): OperatingPoint {
    return this.#session.stricterThan(this.#checked(system), threshold);
  }

  depth(system: number): Depth {
    return this.#session.depth(this.#checked(system));
  }

  paperFigures(system: number, settings: Settings = {}): PaperFigures {
    return this.#session.paperFigures(this.#checked(system), toCoreSettings(settings));
  }

  /** What a script finds that tries only these thresholds. */
  gridSearch(system: number, thresholds: number[], tolerance: number): GridHit | null {
    return this.#session.gridSearch(this.#checked(system), thresholds, tolerance);
  }

  /** Adds a second set of trials, read the same way and in the same direction. No files removes it. */
  async setEval(inputs: Input[], onProgress?: OnProgress): Promise<void> {
    const next = inputs.length > 0 ? await this.#readEval(inputs, onProgress) : undefined;
    this.#eval?.reading.session.delete();
    this.#eval = next;
  }

  async #readEval(inputs: Input[], onProgress?: OnProgress) {
    const reading = await this.#reading.openEval(inputs, onProgress);
    return { reading, figures: figuresOf(reading.session) };
  }

  /** For each system. Reads the files again. */
  async worstErrors(onProgress?: OnProgress): Promise<WorstErrors[]> {
    await this.#readAgain(() => this.#session.startWorstErrors(), onProgress);
    return this.#systems().map((_, system) => this.#session.worstErrors(system));
  }

  /** `"probeUnknown"` if every probe meets the gallery, but nothing says which name is the probe. */
  async identification(
    system: number,
    onProgress?: OnProgress,
  ): Promise<Identification | "probeUnknown" | null> {
    const { hasNames, probeIsCertain } = this.depth(system);
    if (!hasNames) return null;
    await this.#readDetails(onProgress);
    const ranks = this.#session.ranks(system);
    if (!ranks) return null;
    return probeIsCertain
      ? { cmc: ranks.rates, cmcProbes: ranks.probes, cmcGallery: ranks.gallery }
      : "probeUnknown";
  }

  /** Whether the trials name people, so that confidence must come from resampling them. */
  async namesPeople(system: number): Promise<boolean> {
    if (!this.depth(system).hasNames) return false;
    await this.#readDetails();
    return this.#session.namesPeople(system);
  }

  /** Bootstrap intervals for every system, with a fixed seed. `null` if stopped, or overtaken by a later call. */
  async resample(request: ReportRequest = {}, onProgress?: OnProgress): Promise<Resampled | null> {
    const run = ++this.#resampling;
    await this.#readDetails();
    if (run !== this.#resampling) return null;
    const all = this.#systems();
    const systems: Intervals[] = [];
    for (const [system, figures] of all.entries()) {
      const chosen = chosenThreshold(request, system);
      this.#session.beginBootstrap(
        system,
        toCoreSettings(request),
        chosen === undefined ? figures.eerPoint.threshold : chosen,
      );
      for (let done = 0, since = performance.now(); done < RESAMPLES; done++) {
        this.#session.resample(1);
        if (performance.now() - since < 50) continue;
        onProgress?.((system + done / RESAMPLES) / all.length);
        // Lets a cancel or a moved threshold through.
        await new Promise((resume) => setTimeout(resume));
        if (run !== this.#resampling) return null;
        since = performance.now();
      }
      systems.push(this.#session.endBootstrap(system));
    }
    return { systems, differences: this.#session.differences() };
  }

  stopResampling(): void {
    this.#resampling++;
  }

  /** Frees the scores. */
  close(): void {
    this.#eval?.reading.session.delete();
    this.#session.delete();
  }

  #checked(system: number): number {
    if (!Number.isInteger(system) || system < 0 || system >= this.systemCount)
      throw new RangeError(`no system ${system}`);
    return system;
  }

  #readDetails(onProgress?: OnProgress): Promise<void> {
    this.#details ??= this.#readAgain(() => this.#session.startDetails(), onProgress).then(() => {
      this.#hasDetails = true;
    });
    return this.#details;
  }

  /** The core reads for one purpose at a time, so readings queue. */
  #readAgain(start: () => void, onProgress?: OnProgress): Promise<void> {
    const reading = this.#lastReading.then(() => {
      start();
      return this.#reading.feed(onProgress);
    });
    this.#lastReading = reading.catch(() => undefined);
    return reading;
  }
}
