// A result's systems, by the reading or the shared result that each came from.
import { batch, signal } from "@preact/signals";
import { placedAt } from "../../engine/analysis/joining.js";
import type { Request as Asked } from "../../engine/analysis/settings.js";
import { at, type Report } from "../../engine/base/report.js";
import type { Counts, Part } from "../../engine/experiment/parts.js";
import type { OnProgress } from "../../engine/input/reading.js";
import { evaluate, Findings } from "../../engine/sections/evaluate.js";
import { SECTIONS } from "../../engine/sections/index.js";
import { type Scores, type Section, Stopped } from "../../engine/sections/section.js";
import { previewsOf } from "./attempt.js";
import type { FileSource, Loaded } from "./loaded.js";

const UNASKED = SECTIONS.filter(({ askedBy }) => !askedBy).map(({ name }) => name);

export class Portion {
  /** While its scores are at hand. */
  readonly source = signal<FileSource | undefined>(undefined);
  readonly findings: Findings;
  readonly count: number;
  readonly hasScores: boolean;
  /** The sections to compute whenever its files are open, since they may not be when one is wanted. */
  readonly keptReady: string[];
  readonly mostPoints: number | undefined;

  /** Counts the findings that hold at any threshold. */
  readonly steadyFinds = signal(0);
  readonly #finds = signal(0);
  #last: { inputs: unknown[]; found: Partial<Report> & Pick<Report, "systems"> } | undefined;

  constructor(
    readonly start: number,
    main: Report,
    readonly part?: Part,
  ) {
    this.findings = part?.findings ?? new Findings();
    this.findings.onChange = (section) =>
      batch(() => {
        this.#finds.value++;
        if (!section.followsThreshold) this.steadyFinds.value++;
      });
    this.count = main.systems.length;
    this.hasScores = main.reading !== undefined;
    this.keptReady = part?.files ? UNASKED : [];
    this.mostPoints = part?.files && Math.max(100, ...main.systems.map(({ curve }) => curve.length));
  }

  /** As its own scores number it. */
  within(whole: Report): Report {
    if (this.count === whole.systems.length) return whole;
    const own = (place: number) =>
      place >= this.start && place < this.start + this.count ? place - this.start : 0;
    const systems = whole.systems.slice(this.start, this.start + this.count);
    return { ...whole, systems, selected: own(whole.selected), baseline: own(whole.baseline) };
  }

  knows(section: Section, whole: Report, settings: Asked): boolean {
    return this.#finds.value >= 0 && this.findings.known(section, this.within(whole), settings) !== undefined;
  }

  /** Its systems with their sections, and what those say across them. A folder has hundreds, of which one changes. */
  found(whole: Report, settings: Asked, sections: readonly Section[]) {
    const systems = whole.systems.slice(this.start, this.start + this.count);
    const inputs = [this.#finds.value, settings, sections, ...systems];
    if (!this.#last?.inputs.every((input, place) => input === inputs[place]))
      this.#last = { inputs, found: this.findings.addTo({ systems }, settings, sections) };
    return this.#last.found;
  }
}

export class Portions {
  readonly all: Portion[];
  /** While a folder's files are being read again, the share that is done. */
  readonly progress = signal<number | undefined>(undefined);

  #runs = 0;

  constructor(private readonly loaded: Loaded) {
    const { parts, report, source } = loaded;
    this.all = parts?.all.map((part, place) => new Portion(at(parts.starts, place), part.main, part)) ?? [
      new Portion(0, report),
    ];
    if (source) at(this.all, 0).source.value = source;
  }

  get areReadApart(): boolean {
    return this.all.some(({ part }) => part?.files);
  }

  of(system: number): Portion {
    return at(this.all, Math.max(0, this.loaded.parts?.placeOf(system) ?? 0));
  }

  addTo(main: Report, settings: Asked, sections: readonly Section[]): Report {
    const found = this.all.map((portion) => ({
      ...portion.found(main, settings, sections),
      start: portion.start,
    }));
    const systems = found.flatMap((own) => own.systems);
    return found.reduce<Report>(
      (whole, { start, ...own }) => {
        const {
          differences,
          leads = whole.leads,
          fusion = whole.fusion,
        } = placedAt(own, start, systems.length);
        const all = differences ? [...(whole.differences ?? []), ...differences] : whole.differences;
        return { ...whole, ...own, systems, differences: all, leads, fusion };
      },
      { ...main, systems },
    );
  }

  /** Has this portion's scores at hand, in place of any other's. */
  async hold(portion: Portion): Promise<void> {
    const { parts, request } = this.loaded;
    const { part } = portion;
    if (!parts || !request || !part || !portion.hasScores || portion.source.peek()) return;
    for (const other of this.all) other.source.value = undefined;
    const holding = (this.#holding = parts.hold(part));
    const analysis = (await holding).scores as unknown as FileSource["analysis"];
    const previews = part.files ? await analysis.previews : previewsOf({ report: part.main });
    if (this.#holding === holding)
      portion.source.value = {
        ...request,
        files: (part.files as File[] | undefined) ?? request.files,
        analysis,
        previews,
      };
  }
  #holding: unknown;

  /** Work that reads a folder again shows its progress, and throws `Stopped` once it is called off. */
  async watched<Value>(work: (onProgress: OnProgress) => Promise<Value>): Promise<Value> {
    const run = this.#runs;
    try {
      return await work((share) => {
        if (run !== this.#runs) throw new Stopped();
        if (this.areReadApart) this.progress.value = share;
      });
    } finally {
      this.progress.value = undefined;
    }
  }

  readonly stop = (): void => {
    this.#runs++;
    this.progress.value = undefined;
  };

  /** What `work` gives for each system that has scores, in its place. */
  overOwn<Value>(
    work: (
      scores: Scores,
      portion: Portion,
      sweep: Counts,
    ) => { systems: Value[] } | Promise<{ systems: Value[] }>,
    portions = this.all.filter(({ hasScores }) => hasScores),
  ): Promise<(Value | undefined)[]> {
    const { parts, source, sweep } = this.loaded;
    return this.watched(async (onProgress) => {
      const values: (Value | undefined)[] = [];
      for (const [place, portion] of portions.entries()) {
        onProgress(place / portions.length);
        const done =
          parts && portion.part
            ? await parts.use(
                portion.part,
                (opened) => opened.scores && work(opened.scores, portion, opened.sweep),
              )
            : source && (await work(source.analysis as unknown as Scores, portion, sweep));
        for (const [index, value] of done?.systems.entries() ?? []) values[portion.start + index] = value;
      }
      return values;
    });
  }

  /** Computes these sections for every portion that lacks one. */
  async fill(sections: readonly Section[], main: Report, settings: Asked): Promise<void> {
    const lacks = (portion: Portion) => sections.some((section) => !portion.knows(section, main, settings));
    const request = { ...settings, sections: sections.map(({ name }) => name) };
    await this.overOwn(
      (scores, portion) =>
        evaluate(scores, request, { main: portion.within(main), findings: portion.findings }),
      this.all.filter((portion) => portion.hasScores && portion.count > 0 && lacks(portion)),
    );
  }
}
