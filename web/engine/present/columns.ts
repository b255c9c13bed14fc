// The columns that the comparison table can have.
import { costParameters, marked, tarOf } from "../sections/common/tables.js";
import { between, decimal, percent, plainPercent, points, range, signed } from "../base/format.js";
import type { Terms } from "../base/messages/terms.js";
import type { CostModel, Entry, Interval } from "../base/report.js";
import type { Difference } from "../wasm/core.js";

/** A figure that systems are compared by. */
export interface Figure {
  /** Such as `eer`, or `tar@0.001`. What comes before the `@` names all of its kind. */
  key: string;
  heading: string;
  /** Where the heading alone does not define it. */
  note?: string;
  lowerIsBetter: boolean;
  value(system: Entry): number | undefined;
  text(system: Entry): string;
  /** Any value of its kind, such as a mean. */
  show(value: number): string;
  interval(system: Entry): string | undefined;
  difference?(paired: Difference): { value: number; text: string; interval: string } | undefined;
}

/** Not figures: two that add a column beside each figure, and the counts. */
export const EXTRA_COLUMNS = ["intervals", "differences", "trials"] as const;
export const COLUMN_KINDS = ["eer", "auc", "tar", "mindcf", ...EXTRA_COLUMNS];

const shown = (value: number, interval: Interval, show: (value: number) => string) => ({
  value,
  text: show(value),
  interval: between(interval, show),
});

/** The FAR targets that some system can measure, the loosest first. */
function targetsOf(systems: Entry[]): number[] {
  const targets = systems.flatMap(({ atFar }) =>
    atFar.flatMap((entry) => (entry.measurable ? entry.target : [])),
  );
  return [...new Set(targets)].sort((a, b) => b - a);
}

function tarFigure(t: Terms, target: number): Figure {
  const entryOf = ({ atFar }: Entry) => atFar.find((entry) => entry.target === target && entry.measurable);
  // A shared result holds only its sender's targets.
  const lacks = ({ atFar, impostor }: Entry) =>
    impostor * target >= 1 && atFar.every((entry) => entry.target !== target);
  return {
    key: `tar@${target}`,
    heading: t.tarAt(plainPercent(target)),
    lowerIsBetter: false,
    value: (system) => entryOf(system)?.tar,
    text: (system) => (lacks(system) ? "–" : tarOf(t, entryOf(system))),
    show: percent,
    interval(system) {
      const found = entryOf(system) && system.intervals?.atFar.find((entry) => entry.target === target);
      return found && range(found.tar);
    },
    difference({ atFar }) {
      const found = atFar.find(({ far }) => far === target);
      return found && shown(found.tar, found.interval, points);
    },
  };
}

const isSameModel = (a: CostModel) => (b: CostModel) =>
  a.pTarget === b.pTarget && a.cMiss === b.cMiss && a.cFa === b.cFa;

function costFigures(t: Terms, systems: Entry[]): Figure[] {
  // Results that were joined may have different costs.
  const models = systems.reduce<CostModel[]>(
    (known, { minDcf = [] }) => [...known, ...minDcf.filter((model) => !known.some(isSameModel(model)))],
    [],
  );
  return models.map((model, index) => {
    const isToldByPrior = models.every((other) => other === model || other.pTarget !== model.pTarget);
    const heading = `minDCF (${isToldByPrior ? plainPercent(model.pTarget) : index + 1})`;
    const value = ({ minDcf }: Entry) => minDcf?.find(isSameModel(model))?.value;
    return {
      key: `mindcf@${index}`,
      heading,
      note: t.costNote(heading, costParameters(t, model)),
      lowerIsBetter: true,
      value,
      text: (system) => decimal(value(system) ?? null),
      show: decimal,
      interval({ intervals, minDcf = [] }) {
        const found = intervals?.minDcf[minDcf.findIndex(isSameModel(model))];
        return found && range(found, decimal);
      },
    };
  });
}

export function figuresOf(t: Terms, systems: Entry[]): Figure[] {
  return [
    {
      key: "eer",
      heading: "EER",
      lowerIsBetter: true,
      value: ({ eer }) => eer,
      text: ({ eer, eerPoint }) => marked(eer, eerPoint.rough),
      show: percent,
      interval: ({ eerInterval }) => eerInterval && range(eerInterval, percent),
      difference: ({ eer, eerInterval }) => shown(eer, eerInterval, points),
    },
    {
      key: "auc",
      heading: "AUC",
      lowerIsBetter: false,
      value: ({ auc }) => auc,
      text: ({ auc }) => decimal(auc),
      show: decimal,
      interval: ({ intervals }) => intervals && range(intervals.auc, decimal),
      difference: ({ auc, aucInterval }) => shown(auc, aucInterval, signed),
    },
    ...targetsOf(systems).map((target) => tarFigure(t, target)),
    ...costFigures(t, systems),
  ];
}

/** As many as fit across a page. */
export function usualColumns(systems: Entry[]): string[] {
  if (systems.some(({ set }) => set !== undefined)) return ["eer", "mindcf@0", "trials"];
  const tars = targetsOf(systems).slice(0, 3).slice(-2);
  return ["eer", "auc", ...tars.map((target) => `tar@${target}`), "mindcf@0", "trials"];
}

export function isPicked(key: string, columns: readonly string[]): boolean {
  return columns.includes(key) || columns.includes(key.replace(/@.*/u, ""));
}
