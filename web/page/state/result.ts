import { batch, computed, signal } from "@preact/signals";
import type { Remote } from "comlink";
import type { Analysis } from "../../engine/analysis.js";
import type { ReadOptions } from "../../engine/options.js";
import type { Settings } from "../../engine/settings.js";
import {
  at,
  type BetweenPoints,
  type FilePreview,
  type Report,
  type SystemReport,
  type Threshold,
} from "../../engine/report.js";
import { SharedResult } from "../../engine/shared-result.js";
import type { Sweep } from "../../engine/sweep.js";
import type { Connection } from "../workers/connect.js";

/** What was asked for: enough to read it all again. */
export interface Request {
  files: File[];
  evalFiles: File[];
  options: ReadOptions;
  simulated?: boolean;
}

export interface FileSource extends Request {
  analysis: Remote<Analysis>;
  previews: FilePreview[];
}

export interface Loaded {
  report: Report;
  sweep: Sweep | Remote<Analysis>;
  csv: Connection["csv"];
  /** The link that it came from. */
  link?: string;
  /** Absent for a shared result, which has no scores. */
  source?: FileSource;
}

/** A result on screen, with what the user has chosen in it. Systems keep their numbers when others are removed. */
export class Result {
  readonly all;
  readonly selected = signal(0);
  readonly removed = signal<number[]>([]);
  readonly settings = signal<Settings>({});
  /** Where a shared result's threshold lies between the points that it kept. */
  readonly between = signal<BetweenPoints | undefined>(undefined);

  readonly visible = computed(() =>
    this.all.value.systems.map((_, index) => index).filter((index) => !this.removed.value.includes(index)),
  );
  readonly system = computed(() => at(this.all.value.systems, this.selected.value));
  readonly report = computed(() => this.withoutRemoved(this.all.value));
  readonly threshold = computed(
    () => this.between.value?.threshold ?? this.system.value.atThreshold.threshold,
  );

  /** How the charts are drawn, on screen and in exports. */
  readonly view = signal({ logRoc: false, smooth: false, otherRates: false, overlay: true });

  #wanted: [system: number, threshold: Threshold] | undefined;
  #latest: Threshold | undefined;

  constructor(
    readonly loaded: Loaded,
    private readonly onMove?: (threshold: Threshold) => void,
  ) {
    this.all = signal(loaded.report);
    this.view.value = { ...this.view.value, overlay: loaded.report.systems.length <= 4 };
  }

  get source(): FileSource | undefined {
    return this.loaded.source;
  }

  get hasAllCounts(): boolean {
    return !(this.loaded.sweep instanceof SharedResult);
  }

  /** With any move that is still on its way, so that fast key presses add up. */
  get latestThreshold(): Threshold {
    return this.#latest === undefined ? this.threshold.peek() : this.#latest;
  }

  get thresholds(): Threshold[] {
    return this.all.peek().systems.map((system) => system.atThreshold.threshold);
  }

  withoutRemoved(report: Report): Report {
    const visible = this.visible.value;
    const differences = report.differences
      ?.map((entry) => ({
        ...entry,
        first: visible.indexOf(entry.first),
        second: visible.indexOf(entry.second),
      }))
      .filter(({ first, second }) => first >= 0 && second >= 0);
    return { ...report, systems: visible.map((index) => at(report.systems, index)), differences };
  }

  patch(change: Partial<Report>): void {
    this.all.value = { ...this.all.peek(), ...change };
  }

  patchSystem(index: number, change: Partial<SystemReport>): void {
    const { systems } = this.all.peek();
    this.patch({ systems: systems.with(index, { ...at(systems, index), ...change }) });
  }

  select(index: number): void {
    batch(() => {
      this.selected.value = index;
      this.between.value = undefined;
    });
  }

  remove(index: number): void {
    batch(() => {
      this.removed.value = [...this.removed.value, index];
      if (this.selected.value === index) this.select(at(this.visible.value, 0));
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
      const position = await this.loaded.sweep.position(system, threshold);
      batch(() => {
        this.between.value = "between" in position ? position.between : undefined;
        if (!("between" in position))
          this.patchSystem(system, { groups: undefined, eval: undefined, ...position });
      });
    }
    this.#latest = undefined;
  }

  /** The report with curves made anew for the present settings and thresholds. */
  async refreshed(mostPoints?: number): Promise<Report> {
    const fresh = await this.source?.analysis.report({
      ...this.settings.peek(),
      thresholds: this.thresholds,
      mostPoints,
    });
    const now = this.all.peek();
    return fresh
      ? {
          ...now,
          systems: now.systems.map((system, index) => ({
            ...system,
            ...at(fresh.systems, index),
            name: system.name,
          })),
        }
      : now;
  }

  async addFarTarget(target: number): Promise<void> {
    this.settings.value = {
      ...this.settings.value,
      extraFar: [...(this.settings.value.extraFar ?? []), target],
    };
    this.all.value = await this.refreshed();
  }

  /** Carries over what the user chose, to the systems that a new reading left as they were. */
  async inherit(earlier: Result): Promise<void> {
    const before = earlier.all.peek();
    this.settings.value = earlier.settings.peek();
    this.view.value = earlier.view.peek();
    this.patch({ title: before.title, scoresAreLlrs: before.scoresAreLlrs });
    for (const [index, system] of this.loaded.report.systems.entries()) {
      const [asRead, asLeft] = [earlier.loaded.report.systems[index], before.systems[index]];
      if (!asLeft || asRead?.name !== system.name) continue;
      this.patchSystem(index, { name: asLeft.name });
      if (earlier.selected.peek() === index) this.select(index);
      if (earlier.removed.peek().includes(index) && this.visible.value.length > 1) this.remove(index);
      const wasMoved = asLeft.atThreshold.threshold !== asRead.eerPoint.threshold;
      if (wasMoved && asLeft.higherIsGenuine === system.higherIsGenuine) {
        this.patchSystem(
          index,
          (await this.loaded.sweep.position(index, asLeft.atThreshold.threshold)) as Partial<SystemReport>,
        );
      }
    }
  }
}
