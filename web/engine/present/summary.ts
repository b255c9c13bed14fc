// The tables of the main figures.
import {
  costName,
  intervalName,
  marked,
  optionalRange,
  peopleNote,
  ruleOf,
  table,
  type Table,
  tarOf,
  isFew,
} from "../exports/tables.js";
import { count, decimal, percent, plainPercent } from "../format.js";
import type { Terms } from "../messages/terms.js";
import type { SystemReport } from "../report.js";
import { hasPaperFigures } from "../sections/paper.js";

/** The FAR targets, among the first three, that some system can measure. */
export function headlineTargets(systems: SystemReport[]): number[] {
  const targets = systems.flatMap(({ atFar }) =>
    atFar.filter(({ measurable }) => measurable).map(({ target }) => target),
  );
  const isInAll = (target: number) =>
    systems.every(({ atFar }) => atFar.some((entry) => entry.target === target));
  return [...new Set(targets)].filter(isInAll).slice(0, 3);
}

/** A row for each system. */
export function summaryTable(t: Terms, systems: SystemReport[]): Table {
  const targets = headlineTargets(systems);
  const costs = systems.every(hasPaperFigures) ? (systems[0]?.minDcf ?? []).slice(0, 1) : [];
  const withIntervals = systems.some((system) => system.eerInterval);
  const people = systems.map(({ intervals }) => intervals?.people);
  const head = [
    t.system,
    "EER",
    ...(withIntervals ? [intervalName(t, ...people)] : []),
    "AUC",
    ...targets.map((target) => t.tarAt(plainPercent(target))),
    ...costs.map(() => "minDCF"),
    t.genuine,
    t.impostor,
  ];
  const rows = systems.map((system) => [
    system.name,
    marked(system.eer, system.eerPoint.rough),
    ...(withIntervals ? [optionalRange(system.eerInterval)] : []),
    decimal(system.auc),
    ...targets.map((target) =>
      tarOf(
        t,
        system.atFar.find((entry) => entry.target === target),
      ),
    ),
    ...costs.map(() => decimal(system.minDcf?.[0]?.value ?? null)),
    count(system.genuine),
    count(system.impostor),
  ]);
  return table(t, t.summary, head, rows, [
    ...costs.map((model) => costName(t, "minDCF", model) + t.fullStop),
    ...peopleNote(t, people.find(isFew)),
  ]);
}

const DERIVED = [
  "accuracy",
  "precision",
  "recall",
  "specificity",
  "f1",
  "falseDiscoveryRate",
  "falseOmissionRate",
] as const;

export function derivedTable(t: Terms, system: SystemReport): Table {
  const rows = DERIVED.map((key) => [key === "f1" ? "F1" : t[key], percent(system.atThreshold[key])]);
  return table(t, t.otherRates(ruleOf(t, system, system.atThreshold)), [t.figure, t.value], rows);
}
