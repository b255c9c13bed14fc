// The two tables that a thesis expects: the EER with its threshold, and the errors at round thresholds.
import { gridThresholds } from "../analysis/sweep.js";
import { count, operator, percent, range } from "../base/format.js";
import type { Language } from "../base/messages/index.js";
import { TERMS } from "../base/messages/terms.js";
import { at, type Rates, type Report, type SystemReport } from "../base/report.js";
import { bothRates, marked, ruleOf, type Table, table } from "../sections/common/tables.js";
import { EXPORT_WORDS } from "./words.js";

const MOST_STEPS = 20;

export function eerTable({ systems }: Report, language: Language): Table {
  const [t, words] = [TERMS[language], EXPORT_WORDS[language]];
  const rows = systems.map((system) => [
    system.name,
    marked(system.eer, system.eerPoint.rough),
    ruleOf(t, system, system.eerPoint),
    ...bothRates(t, system.eerPoint, system),
  ]);
  return table(t, words.eerTable, [t.system, "EER", t.threshold, "FAR", "FRR"], rows, [words.eerNote]);
}

/** Round thresholds across the scores, at steps of 1, 2 or 5 times a power of ten. */
export function roundThresholds({ distribution: { edges } }: SystemReport): number[] {
  const [low, high] = [at(edges, 0), at(edges, -1)];
  const least = (high - low) / MOST_STEPS;
  const steps = [1, 2, 5, 10].map((digit) => Number(`${digit}e${Math.floor(Math.log10(least))}`));
  const step = steps.find((candidate) => candidate >= least * (1 - 1e-9)) ?? least;
  return gridThresholds(step * Math.floor(low / step + 1e-9), step * Math.ceil(high / step - 1e-9), step);
}

/** `found` has each threshold's exact rates, or else those on either side of it. */
export function gridTable(
  system: SystemReport,
  thresholds: number[],
  found: Rates[][],
  language: Language,
): Table {
  const [t, words] = [TERMS[language], EXPORT_WORDS[language]];
  const decimals = Math.max(
    0,
    ...thresholds.map((value) => /\.(\d+)$/u.exec(String(value))?.[1]?.length ?? 0),
  );
  const isPlain = thresholds.every((value) => !String(value).includes("e"));
  const rows = found.map((ends, row) => {
    const cell = (key: "far" | "frr" | "falseAccepts" | "falseRejects", show: (value: number) => string) => {
      const values = ends.map((rates) => rates[key] ?? 0);
      const [least, most] = [Math.min(...values), Math.max(...values)];
      return least === most ? show(least) : range([least, most], show);
    };
    const threshold = at(thresholds, row);
    return [
      isPlain ? threshold.toFixed(decimals) : String(threshold),
      cell("falseAccepts", count),
      cell("far", percent),
      cell("falseRejects", count),
      cell("frr", percent),
    ];
  });
  const notes = [
    words.acceptWhen(operator(system.higherIsGenuine)),
    words.outOf(count(system.impostor), count(system.genuine)),
    ...(found.some((ends) => ends.length > 1) ? [words.ranges] : []),
  ];
  return table(
    t,
    words.gridTable,
    [t.threshold, words.falseAccepts, "FAR", words.falseRejects, "FRR"],
    rows,
    notes,
    [],
  );
}
