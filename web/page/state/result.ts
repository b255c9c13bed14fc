import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Remote } from "comlink";
import type { Analysis } from "../../engine/analysis/analysis.js";
import type { ReadOptions } from "../../engine/input/options.js";
import { evaluate, Findings, onlySystems } from "../../engine/sections/evaluate.js";
import {
  at,
  type FilePreview,
  ranking,
  type Report,
  type SystemReport,
  type Threshold,
  thresholdOf,
} from "../../engine/base/report.js";
import { SECTIONS } from "../../engine/sections/index.js";
import { broughtBy, type Scores, type Section } from "../../engine/sections/section.js";
import type { FAR_SETTINGS, Settings } from "../../engine/analysis/settings.js";
import { SharedResult } from "../../engine/analysis/shared-result.js";
import type { Sweep } from "../../engine/analysis/sweep.js";
import type { Connection } from "../workers/connect.js";
import type { Choices, TableChoices, View } from "./choices.js";

/** What was asked for: enough to read it all again. */
export interface Request {
  files: File[];
  evalFiles: File[];
  /** A verifier's scores, where the systems are countermeasures before it. */
  asvFiles?: File[];
  options: ReadOptions;
  simulated?: boolean;
}

export interface FileSource extends Request {
  analysis: Remote<Analysis>;
  previews: FilePreview[];
}

/** Comlink's types lose the generic methods. */
export const scoresOf = (source: FileSource) => source.analysis as unknown as Scores;

export interface Loaded {
  report: Report;
  sweep: Sweep | Remote<Analysis>;
  csv: Connection["csv"];
  /** The link that it came from. */
  link?: string;
  /** Absent for a shared result, which has no scores. */
  source?: FileSource;
  /** It came from files that were too large to keep through a reload. */
  lostItsFiles?: boolean;
}

type Targets = Pick<Settings, (typeof FAR_SETTINGS)[number]>;

/** A result on screen, with what the user has chosen in it. Systems keep their numbers when others are removed. */
export class Result {
  /** The main figures, or all of a shared result, with the user's names and thresholds. */
  readonly main: Signal<Report>;
  readonly removed = signal<number[]>([]);
  readonly settings = signal<Settings>({});
  /** The sections that the sender has ticked or unticked for a link. */
  readonly ticks = signal<Choices["ticks"]>({});

  /** The sections that are kept up to date. */
  readonly wanted = signal<readonly Section[]>([]);
  /** What was computed only on the way to a quick section stays off the page until it is asked for. */
  readonly #shown = computed(() => {
    const asked = this.wanted.value.flatMap((one) => [one, ...broughtBy(one)]);
    return SECTIONS.filter((section) => !section.askedBy || asked.includes(section));
  });

  readonly #finds = signal(0);
  readonly findings = new Findings(() => this.#finds.value++);
  /** With every section that is known for the present settings and thresholds. */
  readonly all = computed(() =>
    this.#finds.value === 0
      ? this.main.value
      : this.findings.addTo(this.main.value, this.settings.value, this.#shown.value),
  );

  readonly selected = computed(() => this.main.value.selected);
  /** A fused system goes with any of its parts. */
  readonly visible = computed(() => {
    const [{ systems, fusion }, removed] = [this.all.value, this.removed.value];
    const left = systems.map((_, index) => index).filter((index) => !removed.includes(index));
    const lacksPart = fusion?.parts.some((part) => part !== null && removed.includes(part));
    return lacksPart && left.length > 1 ? left.filter((index) => index !== fusion?.system) : left;
  });
  readonly system = computed(() => at(this.all.value.systems, this.selected.value));
  readonly report = computed<Report>(() => ({
    ...onlySystems(this.all.value, this.visible.value),
    table: this.table.value,
  }));
  readonly best = computed(() => at(this.visible.value, at(ranking(this.report.value), 0)));
  readonly threshold = computed(() => thresholdOf(this.system.value));
  /** Where a shared result's threshold lies between the points that it kept. */
  readonly between = computed(() => this.system.value.between);

  /** How the charts are drawn, on screen and in exports. */
  readonly view = signal<View>({});
  readonly table = signal<TableChoices>({});
  /** The tab that the user opened. */
  readonly question = signal<string | undefined>(undefined);

  #wanted: [system: number, threshold: Threshold] | undefined;
  #latest: Threshold | undefined;
  #lastChange = Promise.resolve();

  constructor(
    readonly loaded: Loaded,
    private readonly onMove?: (threshold: Threshold) => void,
  ) {
    this.main = signal(loaded.report);
    this.table.value = loaded.report.table ?? {};
  }

  get source(): FileSource | undefined {
    return this.loaded.source;
  }

  /** What to read for the same result. */
  get request(): Request | undefined {
    if (!this.source) return undefined;
    const { files, evalFiles, asvFiles, options, simulated } = this.source;
    return { files, evalFiles, asvFiles, options, simulated };
  }

  get hasAllCounts(): boolean {
    return !(this.loaded.sweep instanceof SharedResult);
  }

  /** With any move that is still on its way, so that fast key presses add up. */
  get latestThreshold(): Threshold {
    return this.#latest === undefined ? this.threshold.peek() : this.#latest;
  }

  knows(section: Section): boolean {
    return (
      this.#finds.value > 0 &&
      this.#shown.value.includes(section) &&
      this.findings.known(section, this.main.value, this.settings.value) !== undefined
    );
  }

  patch(change: Partial<Report>): void {
    this.main.value = { ...this.main.peek(), ...change };
  }

  patchSystem(index: number, change: Partial<SystemReport>): void {
    const { systems } = this.main.peek();
    this.patch({ systems: systems.with(index, { ...at(systems, index), ...change }) });
  }

  /** With no name, a system takes back the one that it was read with. */
  rename(index: number, name: string): void {
    this.patchSystem(index, { name: name.trim() || at(this.loaded.report.systems, index).name });
  }

  select(selected: number): void {
    if (selected !== this.selected.peek()) this.patch({ selected });
  }

  remove(index: number): void {
    batch(() => {
      this.removed.value = [...this.removed.value, index];
      for (const role of ["selected", "baseline"] as const)
        if (!this.visible.value.includes(this.main.value[role]))
          this.patch({ [role]: role === "selected" ? this.best.value : at(this.visible.value, 0) });
    });
  }

  /** Moves the selected system's threshold. While an answer is on its way, only the latest wish is kept. */
  readonly moveTo = (threshold: Threshold): void => {
    this.#wanted = [this.selected.peek(), threshold];
    this.onMove?.(threshold);
    const isMoving = this.#latest !== undefined;
    this.#latest = threshold;
    if (!isMoving) void this.#move();
  };

  async #move(): Promise<void> {
    while (this.#wanted) {
      const [system, threshold] = this.#wanted;
      this.#wanted = undefined;
      this.patchSystem(system, await this.loaded.sweep.position(system, threshold));
    }
    this.#latest = undefined;
  }

  /** The report with as much of each curve as a result file holds. */
  async withLongCurves(mostPoints: number): Promise<Report> {
    const fresh =
      this.source &&
      (await evaluate(scoresOf(this.source), { ...this.settings.peek(), mostPoints, sections: [] }));
    const now = this.all.peek();
    const systems = now.systems.map((system, index) => ({
      ...system,
      curve: fresh?.systems[index]?.curve ?? system.curve,
    }));
    return onlySystems({ ...now, systems, table: this.table.peek() }, this.visible.peek());
  }

  changeView(change: View): void {
    this.view.value = { ...this.view.peek(), ...change };
  }

  changeSettings(change: Omit<Settings, keyof Targets>): void {
    this.settings.value = { ...this.settings.peek(), ...change };
  }

  addFarTarget(target: number): Promise<void> {
    return this.#inTurn(() =>
      this.#changeTargets({ extraFar: [...(this.settings.peek().extraFar ?? []), target] }),
    );
  }

  /**
   * Has this FAR lead the conclusion, and moves each system to the threshold that is advised for it. With no FAR,
   * or no advice, that is the EER's. A shared result can take only a target that it holds.
   */
  need(neededFar: number | undefined): Promise<void> {
    return this.#inTurn(async () => {
      if (this.source) await this.#changeTargets({ neededFar });
      else this.patch({ chosenFar: neededFar === undefined ? [] : [neededFar] });
      const main = this.main.peek();
      const request = { ...this.settings.peek(), sections: ["deploy"] };
      const { systems } = this.source
        ? await evaluate(scoresOf(this.source), request, { main, findings: this.findings })
        : main;
      for (const [index, { atFar, eerPoint }] of systems.entries()) {
        const advised = atFar.find(({ target }) => target === neededFar)?.deploy?.threshold;
        this.patchSystem(index, await this.loaded.sweep.position(index, advised ?? eerPoint.threshold));
      }
    });
  }

  /** One change of targets after another. A failure shows where the section that failed is awaited. */
  #inTurn(change: () => Promise<void>): Promise<void> {
    return (this.#lastChange = this.#lastChange.then(change).catch(() => undefined));
  }

  /** The main figures depend on the targets, so both change at once. */
  async #changeTargets(targets: Targets): Promise<void> {
    if (!this.source) return;
    const fresh = await evaluate(scoresOf(this.source), {
      ...this.settings.peek(),
      ...targets,
      sections: [],
    });
    batch(() => {
      this.settings.value = { ...this.settings.peek(), ...targets };
      this.patch({ chosenFar: fresh.chosenFar });
      for (const [index, { atFar, curve }] of fresh.systems.entries())
        this.patchSystem(index, { atFar, curve });
    });
  }

  choices(): Choices {
    const { title, note, scoresAreLlrs, selected, baseline, systems } = this.main.peek();
    const advised = this.system
      .peek()
      .atFar.find(({ target }) => target === this.settings.peek().neededFar)?.deploy;
    return {
      isOnAdvice: advised?.threshold === this.threshold.peek(),
      title,
      note,
      scoresAreLlrs,
      selected,
      isOnBest: selected === this.best.peek(),
      baseline,
      settings: this.settings.peek(),
      view: this.view.peek(),
      table: this.table.peek(),
      question: this.question.peek(),
      ticks: this.ticks.peek(),
      removed: this.removed.peek(),
      systems: systems.map(({ name, higherIsGenuine, atThreshold: { threshold }, eerPoint }, index) => ({
        readAs: at(this.loaded.report.systems, index).name,
        name,
        higherIsGenuine,
        threshold: threshold === eerPoint.threshold ? undefined : threshold,
      })),
    };
  }

  /** Carries over what the user chose, to the systems that a new reading left as they were. */
  async inherit(earlier: Choices): Promise<void> {
    this.settings.value = earlier.settings;
    this.view.value = earlier.view;
    this.table.value = earlier.table;
    this.question.value = earlier.question;
    this.ticks.value = earlier.ticks;
    this.patch({ title: earlier.title, note: earlier.note, scoresAreLlrs: earlier.scoresAreLlrs });
    for (const [index, system] of this.loaded.report.systems.entries()) {
      // A file that was added may sort before the others.
      const isSame = (other?: { readAs: string }) => other?.readAs === system.name;
      const was = isSame(earlier.systems[index]) ? index : earlier.systems.findIndex(isSame);
      const asLeft = earlier.systems[was];
      if (!asLeft) continue;
      this.patchSystem(index, { name: asLeft.name });
      // Whoever was looking at the best system goes on doing so, though it may now be another.
      if (earlier.selected === was && !earlier.isOnBest) this.select(index);
      if (earlier.baseline === was) this.patch({ baseline: index });
      if (earlier.removed.includes(was) && this.visible.value.length > 1) this.remove(index);
      if (asLeft.threshold !== undefined && asLeft.higherIsGenuine === system.higherIsGenuine)
        this.patchSystem(index, await this.loaded.sweep.position(index, asLeft.threshold));
    }
    // New trials give new advice, and the slider goes with it.
    if (earlier.isOnAdvice && this.source) void this.need(earlier.settings.neededFar);
  }
}
