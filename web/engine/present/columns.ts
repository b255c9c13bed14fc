// The columns that the comparison table can have.
import { costParameters, marked, tarOf } from "../sections/common/tables.js";
import { between, decimal, percent, plainPercent, points, range, signed } from "../base/format.js";
import type { Terms } from "../base/messages/terms.js";
import type { Interval, SystemReport } from "../base/report.js";
import type { Difference } from "../wasm/core.js";

/** A figure that systems are compared by. */
export interface Figure {
  /** Such as `eer`, or `tar@0.001`. What comes before the `@` names all of its kind. */
  key: string;
  heading: string;
  /** Where the heading alone does not define it. */
  note?: string;
  lowerIsBetter: boolean;
  value(system: SystemReport): number | undefined;
  text(system: SystemReport): string;
  interval(system: SystemReport): string | undefined;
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
function targetsOf(systems: SystemReport[]): number[] {
  const targets = systems.flatMap(({ atFar }) =>
    atFar.flatMap((entry) => (entry.measurable ? entry.target : [])),
  );
  return [...new Set(targets)].sort((a, b) => b - a);
}

function tarFigure(t: Terms, target: number): Figure {
  const entryOf = ({ atFar }: SystemReport) =>
    atFar.find((entry) => entry.target === target && entry.measurable);
  return {
    key: `tar@${target}`,
    heading: t.tarAt(plainPercent(target)),
    lowerIsBetter: false,
    value: (system) => entryOf(system)?.tar,
    text: (system) => tarOf(t, entryOf(system)),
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

function costFigures(t: Terms, systems: SystemReport[]): Figure[] {
  const models = systems[0]?.minDcf ?? [];
  return models.map((model, index) => {
    const isToldByPrior = models.every((other) => other === model || other.pTarget !== model.pTarget);
    const heading = `minDCF (${isToldByPrior ? plainPercent(model.pTarget) : index + 1})`;
    return {
      key: `mindcf@${index}`,
      heading,
      note: t.costNote(heading, costParameters(t, model)),
      lowerIsBetter: true,
      value: ({ minDcf }) => minDcf?.[index]?.value,
      text: ({ minDcf }) => decimal(minDcf?.[index]?.value ?? null),
      interval: ({ intervals }) => intervals?.minDcf[index] && range(intervals.minDcf[index], decimal),
    };
  });
}

export function figuresOf(t: Terms, systems: SystemReport[]): Figure[] {
  return [
    {
      key: "eer",
      heading: "EER",
      lowerIsBetter: true,
      value: ({ eer }) => eer,
      text: ({ eer, eerPoint }) => marked(eer, eerPoint.rough),
      interval: ({ eerInterval }) => eerInterval && range(eerInterval, percent),
      difference: ({ eer, eerInterval }) => shown(eer, eerInterval, points),
    },
    {
      key: "auc",
      heading: "AUC",
      lowerIsBetter: false,
      value: ({ auc }) => auc,
      text: ({ auc }) => decimal(auc),
      interval: ({ intervals }) => intervals && range(intervals.auc, decimal),
      difference: ({ auc, aucInterval }) => shown(auc, aucInterval, signed),
    },
    ...targetsOf(systems).map((target) => tarFigure(t, target)),
    ...costFigures(t, systems),
  ];
}

/** As many as fit across a page. */
export function usualColumns(systems: SystemReport[]): string[] {
  const tars = targetsOf(systems).slice(0, 3).slice(-2);
  return ["eer", "auc", ...tars.map((target) => `tar@${target}`), "mindcf@0", "trials"];
}

export function isPicked(key: string, columns: readonly string[]): boolean {
  return columns.includes(key) || columns.includes(key.replace(/@.*/u, ""));
}
