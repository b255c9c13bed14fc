import { arranged, type Cell, pathOf } from "./arrangement.js";
import { fuse } from "./fusing.js";
import type { Core, Formula } from "../core/core.js";
import type { Input } from "../input/input.js";
import type { Host } from "../input/members.js";
import type { ReadOptions } from "../input/options.js";
import { namedFilters } from "./named-filters.js";
import { cellOf, ranking } from "../base/entries.js";
import { FLOAT_BITS, NARROW_FLOATS, type NarrowFloat, roundedTo } from "../base/floats.js";
import { EerlabError } from "../base/problem.js";
import { type EvalReading, type OnProgress, Reading } from "../input/reading.js";
import {
  at,
  type CostModel,
  type FilePreview,
  type OperatingPoint,
  type Position,
  type Report,
  type Threshold,
  type Totals,
  totalsOf,
} from "../base/report.js";
import { chosenThreshold, type Request, type Settings, toCoreSettings } from "./settings.js";
import { Sweep } from "./sweep.js";
import { TrialSet } from "./trial-set.js";
import { readVerifier, type VerifierReading, withoutVerifier } from "./verifier.js";
import type {
  Recipe,
  Depth,
  Figures,
  GridHit,
  Intervals,
  PaperFigures,
  Session,
  Verifier,
} from "../wasm/core.js";

export const RESAMPLES = 1000;

/** What decides whether a section applies. */
export interface Facts {
  /** For each system. */
  depths: Depth[];
  /** With an eval set: each system's number in it, if it has one. */
  evalPartners?: (number | undefined)[];
  verifier?: Verifier;
  /** How the last system was made, if it is fused. */
  recipe?: Recipe;
}

/** Files that have been read. Their scores stay in the core, so any threshold has exact counts. */
export class Analysis extends Sweep {
  readonly previews: FilePreview[];
  readonly trials: TrialSet;
  evalTrials: TrialSet | undefined;
  readonly #reading: Reading;
  readonly #readVerifier: (inputs: Input[], onProgress?: OnProgress) => Promise<VerifierReading>;
  readonly #filters: Report["filters"];
  #verifier: VerifierReading | undefined;
  #recipe: Recipe | undefined;
  #cells: Cell[] | undefined;
  #eval: EvalReading | undefined;
  #figures: Figures[] | undefined;
  #scoreTypes: (NarrowFloat | undefined)[] | undefined;
  #resampling = 0;

  private constructor(host: Host, reading: Reading, options: ReadOptions) {
    super(host.core);
    this.#readVerifier = (inputs, onProgress) => readVerifier(host, inputs, options, onProgress);
    this.#reading = reading;
    this.trials = new TrialSet(reading);
    this.previews = reading.previews();
    this.#filters = reading.isFiltered ? namedFilters(options, this.previews) : undefined;
  }

  static async open(
    host: Host,
    inputs: Input[],
    options: ReadOptions = {},
    onProgress?: OnProgress,
  ): Promise<Analysis> {
    const own = withoutVerifier(options, inputs);
    const analysis = new Analysis(host, await Reading.open(host, inputs, own, onProgress), options);
    try {
      // A column that cannot be grouped by is a fault of the reading.
      if (own.group) await analysis.trials.keepTrials(onProgress);
      if (own.fuse) analysis.#recipe = await fuse(analysis.trials, { without: own.unfused ?? [] });
      else if (!own.set?.length) analysis.#cells = await analysis.#arranged(own.setLike);
    } catch (error) {
      analysis.close();
      throw error;
    }
    return analysis;
  }

  /** Files that are systems by sets, as in a zipped experiment. */
  async #arranged(setLike?: string): Promise<Cell[] | undefined> {
    const origins = this.#each((system) => this.#session.origin(system));
    const files = new Set(origins.map(({ files: [first] }) => first)).size;
    if (files < 2 || (this.systemCount < 3 && setLike === undefined)) return undefined;
    const entries = origins.map(async (origin, system) => {
      const figures = this.#figuresOf(system);
      return { ...figures, path: pathOf(origin, figures.name), trialsPrint: await this.trials.print(system) };
    });
    return arranged(await Promise.all(entries), false, setLike);
  }

  get systemCount(): number {
    return this.#session.systemCount();
  }

  get #session(): Session {
    return this.#reading.session;
  }

  #each<Value>(of: (system: number) => Value): Value[] {
    return Array.from({ length: this.systemCount }, (_, system) => of(system));
  }

  #figuresOf(system: number): Figures {
    this.#figures ??= this.#each((index) => this.#session.figures(index, toCoreSettings({})));
    return at(this.#figures, system);
  }

  /** A file may hold columns of several types, so the scores must also fit the type that it declares. */
  #scoreTypeOf(system: number): NarrowFloat | undefined {
    const declared = NARROW_FLOATS.filter((type) => this.#reading.floatTypes.has(type));
    this.#scoreTypes ??= this.#each((index) =>
      declared.find((type) => this.#session.fitsInBits(index, FLOAT_BITS[type])),
    );
    return this.#scoreTypes[system];
  }

  totals(system: number): Totals {
    return totalsOf(this.#figuresOf(system));
  }

  /** The main figures, from which `evaluate` starts. */
  report(request: Request = {}): Report {
    this.#figures = this.#each((system) => this.#session.figures(system, toCoreSettings(request)));
    const hasSets = new Set(this.#figures.map(({ set }) => set)).size > 1;
    const references = this.#session.references();
    const systems = this.#figures.map(({ set, ...figures }, system) => {
      const cell = hasSets ? { system: figures.name, set: set ?? figures.name } : this.#cells?.[system];
      const chosen = chosenThreshold(request, system, cell ? cellOf(cell.system, cell.set) : figures);
      return {
        ...figures,
        ...(cell && cellOf(cell.system, cell.set)),
        scoreType: this.#scoreTypeOf(system),
        ...this.position(system, chosen === undefined ? figures.eerPoint.threshold : chosen),
      };
    });
    return {
      title: "",
      note: "",
      filtered: this.#reading.isFiltered,
      ...(this.#filters && { filters: this.#filters }),
      scoresAreLlrs: false,
      chosenFar: [request.neededFar ?? request.far ?? []].flat(),
      selected: ranking({ systems })[0] ?? 0,
      baseline: 0,
      systems,
      ...(references.length > 0 && { references }),
      reading: [
        ...this.previews,
        ...(this.#eval?.session.previews() ?? []).map((file) => ({ ...file, readAs: "eval" as const })),
        ...(this.#verifier?.previews ?? []).map((file) => ({ ...file, readAs: "verifier" as const })),
      ],
    };
  }

  facts(): Facts {
    return {
      depths: this.#each((system) => this.#session.depth(system)),
      evalPartners: this.#eval?.partners,
      verifier: this.#verifier?.rates,
      recipe: this.#recipe,
    };
  }

  position(system: number, threshold: Threshold): Position {
    if (Number.isNaN(threshold)) throw new EerlabError({ code: "badOption", args: ["threshold", "NaN"] });
    const rounded = threshold === null ? null : roundedTo(this.#scoreTypeOf(system), threshold);
    return { atThreshold: this.#session.ratesAt(this.#checked(system), rounded) };
  }

  pointsAfter(system: number, threshold: Threshold, limit: number): OperatingPoint[] {
    return this.#session.pointsAfter(this.#checked(system), threshold, limit);
  }

  stricterThan(system: number, threshold: Threshold): OperatingPoint {
    return this.#session.stricterThan(this.#checked(system), threshold);
  }

  paperFigures(system: number, settings: { dcf: CostModel[] }): PaperFigures {
    return this.#session.paperFigures(this.#checked(system), toCoreSettings(settings));
  }

  /** A formula that needs no scores, for a section on another thread. A link's reader calls its `Core` directly. */
  calculate<Name extends Formula>(
    name: Name,
    ...args: Parameters<Core[Name]>
  ): Promise<ReturnType<Core[Name]>> {
    return new Promise((resolve) =>
      resolve(Reflect.apply(this.core[name], this.core, args) as ReturnType<Core[Name]>),
    );
  }

  /** What a script finds that tries only these thresholds. */
  gridSearch(system: number, thresholds: number[], tolerance: number): GridHit | null {
    return this.#session.gridSearch(this.#checked(system), thresholds, tolerance);
  }

  /** Adds a second set of trials, read the same way and in the same direction. No files removes it. */
  async setEval(inputs: Input[], onProgress?: OnProgress): Promise<void> {
    const next = inputs.length > 0 ? await this.#reading.openEval(inputs, onProgress) : undefined;
    const trials = next && new TrialSet(next);
    try {
      if (next && trials) await this.#fuseEval(next, trials);
    } catch (error) {
      next?.session.delete();
      throw error;
    }
    this.#eval?.session.delete();
    this.#eval = next;
    this.evalTrials = trials;
  }

  /** By the first set's weights, if the eval set has every part. */
  async #fuseEval({ partners, session }: EvalReading, trials: TrialSet): Promise<void> {
    if (!this.#recipe) return;
    const parts = this.#recipe.parts.flatMap((part) => partners[part] ?? []);
    const hasAll = parts.length === this.#recipe.parts.length;
    if (hasAll) await fuse(trials, { ...this.#recipe, parts });
    partners[this.systemCount - 1] = hasAll ? session.systemCount() - 1 : undefined;
  }

  /** Takes the systems for countermeasures in front of the verifier in these files. No files removes it. */
  async setVerifier(inputs: Input[], onProgress?: OnProgress): Promise<void> {
    if (inputs.length > 0 && this.facts().depths.every(({ hasSpoof }) => hasSpoof))
      throw new EerlabError({ code: "noCountermeasure" });
    this.#verifier = inputs.length > 0 ? await this.#readVerifier(inputs, onProgress) : undefined;
  }

  /** Bootstrap intervals for every system, with a fixed seed. `null` if stopped, or overtaken by a later call. */
  async resample(settings: Settings = {}, onProgress?: OnProgress): Promise<Intervals[] | null> {
    const run = ++this.#resampling;
    await this.trials.keepTrials();
    await this.trials.findPeople();
    const systems: Intervals[] = [];
    for (let system = 0; system < this.systemCount && run === this.#resampling; system++) {
      this.#session.beginBootstrap(system, toCoreSettings(settings));
      for (let done = 0, since = performance.now(); done < RESAMPLES; done++) {
        this.#session.resample(1);
        if (performance.now() - since < 50) continue;
        onProgress?.((system + done / RESAMPLES) / this.systemCount);
        // Lets a cancel or a moved threshold through.
        await new Promise((resume) => setTimeout(resume));
        if (run !== this.#resampling) return null;
        since = performance.now();
      }
      systems.push(this.#session.endBootstrap());
    }
    return run === this.#resampling ? systems : null;
  }

  stopResampling(): void {
    this.#resampling++;
  }

  /** Frees the scores. */
  close(): void {
    this.#eval?.session.delete();
    this.#session.delete();
  }

  #checked(system: number): number {
    if (!Number.isInteger(system) || system < 0 || system >= this.systemCount)
      throw new RangeError(`no system ${system}`);
    return system;
  }
}
