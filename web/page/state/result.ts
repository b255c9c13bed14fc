import { batch, computed, type Signal, signal } from "@preact/signals";
import { targetOnDev } from "../../engine/analysis/joining.js";
import { cellOf, ranking, systemOf } from "../../engine/base/entries.js";
import { evaluate, onlySystems } from "../../engine/sections/evaluate.js";
import { at, type Report, type SystemReport, type Threshold, thresholdOf } from "../../engine/base/report.js";
import { SECTIONS } from "../../engine/sections/index.js";
import { broughtBy, type Section } from "../../engine/sections/section.js";
import type { FAR_SETTINGS, Settings } from "../../engine/analysis/settings.js";
import type { Choices, TableChoices, View } from "./choices.js";
import type { FileSource, Loaded, Request } from "./loaded.js";
import { Portions } from "./portions.js";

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

  readonly portions: Portions;
  /** With every section that is known for the present settings and thresholds. */
  readonly all = computed(() => this.portions.addTo(this.main.value, this.settings.value, this.#shown.value));

  /** Counts the changes to `main`, other than the slider's. */
  readonly #edits = signal(0);
  /** `all`, but the same object while the slider moves. For what shows no threshold, and is slow to draw. */
  readonly steady = computed(() => {
    const finds = this.portions.all.map(({ steadyFinds }) => steadyFinds);
    // Reading a signal is what subscribes to it.
    for (const cause of [this.#edits, this.settings, this.#shown, ...finds]) cause.valueOf();
    return this.all.peek();
  });

  readonly selected = computed(() => this.main.value.selected);
  /** A fused system goes with any of its parts. */
  readonly visible = computed(() => {
    const [{ systems, fusion }, removed] = [this.steady.value, this.removed.value];
    const left = systems.map((_, index) => index).filter((index) => !removed.includes(index));
    const lacksPart = fusion?.parts.some((part) => part !== null && removed.includes(part));
    return lacksPart && left.length > 1 ? left.filter((index) => index !== fusion?.system) : left;
  });
  /** The part of the result that has the system in view. */
  readonly portion = computed(() => this.portions.of(this.selected.value));
  readonly system = computed(() => at(this.all.value.systems, this.selected.value));
  readonly report = computed(() => this.#asShown(this.all.value));
  readonly steadyReport = computed(() => this.#asShown(this.steady.value));
  readonly best = computed(() => this.visible.value[ranking(this.steadyReport.value)[0] ?? 0] ?? 0);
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
    this.portions = new Portions(loaded);
    this.table.value = loaded.report.table ?? {};
    this.settings.value = loaded.settings ?? {};
  }

  /** The scores of the system in view, if it has any and they are at hand. */
  get source(): FileSource | undefined {
    return this.portion.value.source.value;
  }

  /** The number by which `source` knows a system. None if that is in another part. */
  numberInSource(index = this.selected.value): number | undefined {
    const { start, count } = this.portion.value;
    return index >= start && index < start + count ? index - start : undefined;
  }

  /** What to read for the same result. */
  get request(): Request | undefined {
    return this.loaded.request;
  }

  get hasAllCounts(): boolean {
    return this.portion.value.hasScores;
  }

  #asShown(whole: Report): Report {
    const gone = this.removed.value.flatMap((index) => at(whole.systems, index).system ?? []);
    const left = whole.figuresOnly?.filter(({ system }) => system === undefined || !gone.includes(system));
    const figuresOnly = left?.length ? left : undefined;
    return { ...onlySystems({ ...whole, figuresOnly }, this.visible.value), table: this.table.value };
  }

  /** With any move that is still on its way, so that fast key presses add up. */
  get latestThreshold(): Threshold {
    return this.#latest === undefined ? this.threshold.peek() : this.#latest;
  }

  knows(section: Section): boolean {
    return (
      this.#shown.value.includes(section) &&
      this.portion.value.knows(section, this.main.value, this.settings.value)
    );
  }

  patch(change: Partial<Report>): void {
    batch(() => {
      this.main.value = { ...this.main.peek(), ...change };
      this.#edits.value = this.#edits.peek() + 1;
    });
  }

  patchSystem(index: number, change: Partial<SystemReport>): void {
    this.patch(this.#withSystem(index, change));
  }

  #withSystem(index: number, change: Partial<SystemReport>): Report {
    const main = this.main.peek();
    return { ...main, systems: main.systems.with(index, { ...at(main.systems, index), ...change }) };
  }

  /** The same system on every set. */
  #rowOf(index: number): number[] {
    const { systems } = this.loaded.report;
    const { set, system } = at(systems, index);
    return set === undefined
      ? [index]
      : [...systems.keys()].filter((other) => at(systems, other).system === system);
  }

  /** With no name, a system takes back the one that it was read with. */
  rename(index: number, name: string): void {
    const [row, { systems, figuresOnly }] = [this.#rowOf(index), this.main.peek()];
    const [now, next] = [
      systemOf(at(systems, index)),
      name.trim() || systemOf(at(this.loaded.report.systems, index)),
    ];
    // Two rows with one name would become one.
    if (systems.some(({ system }, other) => system === next && !row.includes(other))) return;
    this.patch({
      systems: systems.map((system, place) =>
        row.includes(place) ? { ...system, ...cellOf(next, system.set) } : system,
      ),
      figuresOnly: figuresOnly?.map((entry) =>
        entry.system === now ? { ...entry, ...cellOf(next, entry.set) } : entry,
      ),
    });
  }

  select(selected: number): void {
    if (selected !== this.selected.peek()) this.patch({ selected });
  }

  remove(index: number): void {
    batch(() => {
      this.removed.value = [...new Set([...this.removed.value, ...this.#rowOf(index)])];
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
      this.main.value = this.#withSystem(system, await this.loaded.sweep.position(system, threshold));
    }
    this.#latest = undefined;
  }

  /** The report with as much of each curve as a result file holds. */
  async withLongCurves(mostPoints: number): Promise<Report> {
    // A folder's curves were made as long as a file can hold.
    const fresh = this.portions.areReadApart
      ? []
      : await this.portions.overOwn((scores) => scores.report({ ...this.settings.peek(), mostPoints }));
    const now = this.all.peek();
    const systems = now.systems.map((system, index) => ({
      ...system,
      curve: fresh[index]?.curve ?? system.curve,
    }));
    return this.#asShown({ ...now, systems });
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
  async need(neededFar: number | undefined): Promise<void> {
    await this.#inTurn(async () => {
      const adviceFor = ({ atFar, eerPoint }: SystemReport) =>
        atFar.find(({ target }) => target === neededFar)?.deploy?.threshold ?? eerPoint.threshold;
      const moved = await this.#changeTargets({ neededFar }, adviceFor);
      if (moved.length === 0) this.patch({ chosenFar: neededFar === undefined ? [] : [neededFar] });
      const { systems, devSet } = this.main.peek();
      for (const [index, system] of systems.entries())
        if (!moved[index] && (devSet === undefined || system.set === devSet))
          this.patchSystem(index, await this.loaded.sweep.position(index, adviceFor(system)));
    });
    await this.followDevSet();
  }

  /** One change of targets after another. A failure shows where the section that failed is awaited. */
  #inTurn(change: () => Promise<unknown>): Promise<void> {
    const done = () => undefined;
    return (this.#lastChange = this.#lastChange.then(change).then(done, done));
  }

  /** The main figures depend on the targets, so both change at once. Gives what changed in each system. */
  async #changeTargets(
    targets: Targets,
    thresholdFor?: (system: SystemReport) => Threshold,
  ): Promise<(Partial<SystemReport> | undefined)[]> {
    const settings = { ...this.settings.peek(), ...targets };
    let chosenFar: number[] | undefined;
    const changes = await this.portions.overOwn(async (scores, portion, sweep) => {
      const main = await scores.report({ ...settings, mostPoints: portion.mostPoints });
      const sections = [...(thresholdFor ? ["deploy"] : []), ...portion.keptReady];
      const { systems } = await evaluate(
        scores,
        { ...settings, sections },
        { main, findings: portion.findings },
      );
      chosenFar = main.chosenFar;
      const changed = main.systems.map(async ({ atFar, curve }, index) => ({
        atFar,
        curve,
        ...(thresholdFor && (await sweep.position(index, thresholdFor(at(systems, index))))),
      }));
      return { systems: await Promise.all(changed) };
    });
    if (changes.length === 0) return [];
    batch(() => {
      this.settings.value = { ...this.settings.peek(), ...targets };
      this.patch({
        chosenFar,
        systems: this.main.peek().systems.map((system, index) => ({ ...system, ...changes[index] })),
      });
    });
    return changes;
  }

  /** Has these sections computed for every part, and not only for the one in view. */
  fill(sections: readonly Section[]): Promise<void> {
    if (!this.loaded.parts) return Promise.resolve();
    this.wanted.value = [...new Set([...this.wanted.peek(), ...sections])];
    return this.#inTurn(() => this.portions.fill(sections, this.main.peek(), this.settings.peek()));
  }

  /** Gives each system its threshold from that set on its other sets too. With none, each set has its own again. */
  async useDevSet(devSet: string | undefined): Promise<void> {
    await this.#countAtDev(() => devSet);
    if (devSet === undefined) await this.need(this.settings.peek().neededFar);
  }

  followDevSet(): Promise<void> {
    return this.main.peek().devSet === undefined
      ? Promise.resolve()
      : this.#countAtDev(() => this.main.peek().devSet);
  }

  async #countAtDev(setThen: () => string | undefined): Promise<void> {
    await this.#inTurn(async () => {
      const devSet = setThen();
      const { movesToDev } = await import("../../engine/experiment/dev-set.js");
      const moves =
        devSet === undefined
          ? []
          : await this.portions.watched((onProgress) =>
              movesToDev(this.main.peek(), devSet, this.loaded.sweep, onProgress),
            );
      this.patch({
        devSet,
        systems: this.main
          .peek()
          .systems.map((system, index) => ({ ...system, atDev: undefined, ...moves[index] })),
      });
    });
    if (this.settings.peek().require)
      await this.fill(SECTIONS.filter(({ askedBy }) => askedBy === "require"));
  }

  choices(): Choices {
    const { title, note, scoresAreLlrs, selected, baseline, systems } = this.main.peek();
    const inView = this.all.peek().systems[selected];
    const advised = inView?.atFar.find(({ target }) => target === this.settings.peek().neededFar)?.deploy;
    return {
      isOnAdvice: inView && advised?.threshold === thresholdOf(inView),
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
      systems: systems.map((system, index) => ({
        readAs: at(this.loaded.report.systems, index).name,
        name: systemOf(system),
        higherIsGenuine: system.higherIsGenuine,
        threshold: thresholdOf(system) === system.eerPoint.threshold ? undefined : thresholdOf(system),
      })),
      devSet: this.main.peek().devSet,
    };
  }

  /** Carries over what the user chose, to the systems that a new reading left as they were. */
  async inherit(earlier: Choices): Promise<void> {
    this.settings.value = this.loaded.settings ?? earlier.settings;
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
      if (asLeft.name !== systemOf(system)) this.rename(index, asLeft.name);
      // Whoever was looking at the best system goes on doing so, though it may now be another.
      if (earlier.selected === was && !earlier.isOnBest) this.select(index);
      if (earlier.baseline === was) this.patch({ baseline: index });
      if (earlier.removed.includes(was) && this.visible.value.length > this.#rowOf(index).length)
        this.remove(index);
      if (asLeft.threshold !== undefined && asLeft.higherIsGenuine === system.higherIsGenuine)
        this.patchSystem(index, await this.loaded.sweep.position(index, asLeft.threshold));
    }
    // New trials give new advice, and the slider goes with it.
    const sendersFar = earlier.settings.neededFar === undefined ? targetOnDev(this.main.peek()) : undefined;
    if (this.loaded.report.reading && (earlier.isOnAdvice === true || sendersFar !== undefined))
      void this.need(sendersFar ?? earlier.settings.neededFar);
    if (earlier.devSet !== undefined) void this.useDevSet(earlier.devSet);
  }
}
