import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { systemOf } from "../../engine/base/entries.js";
import { at } from "../../engine/base/report.js";
import { CHARTS } from "../../engine/present/charts/catalogue.js";
import { type ChartContext, scoreRange } from "../../engine/present/charts/context.js";
import { neighboursOf, numbered, usuallyDrawn } from "../../engine/present/charts/drawn.js";
import { detChart, rateCursor } from "../../engine/present/charts/rate-charts.js";
import {
  distributionChart,
  scoreCursor,
  suitsLogRates,
  thresholdChart,
} from "../../engine/present/charts/score-charts.js";
import { CHART_WORDS } from "../../engine/present/charts/words.js";
import { language, terms, text } from "../state/preferences.js";
import type { Result } from "../state/result.js";

export const chartWords = computed(() => CHART_WORDS[language.value]);

const identities = new WeakMap<object, number>();
let nextIdentity = 1;

function identityOf(value: object | undefined): number {
  if (value && !identities.has(value)) identities.set(value, nextIdentity++);
  return value ? (identities.get(value) ?? 0) : 0;
}

/** The name by which the user's tick on a system is kept. */
export const tickName = (result: Result, index: number) => systemOf(at(result.loaded.report.systems, index));

/** The systems in the charts. Of many, those are the one in view and the best few, unless the user ticks others. */
export function drawnIn(result: Result): number[] {
  const [report, selected, visible] = [result.steady.value, result.selected.value, result.visible.value];
  const { drawn = {} } = result.view.value;
  const [neighbours, usual] = [neighboursOf, usuallyDrawn].map((of) => of(report, selected, visible));
  const isTicked = (index: number) =>
    Object.hasOwn(drawn, tickName(result, index)) ? drawn[tickName(result, index)] : undefined;
  return (neighbours ?? []).filter(
    (index) => index === selected || (isTicked(index) ?? usual?.includes(index)),
  );
}

/** The same object until something that is drawn changes. A moved threshold is not such a change. */
export function useChartContext(result: Result): ChartContext {
  const report = result.all.value;
  const places = drawnIn(result);
  const all = numbered(report, places);
  const drawn = JSON.stringify(
    all.map(({ system, number }) => [
      number,
      system.name,
      ...[system.curve, system.intervals, system.minDcf, system.cmc].map(identityOf),
    ]),
  );
  return useMemo(
    () => ({
      selected: at(all, places.indexOf(result.selected.value)),
      all,
      references: report.references,
      words: chartWords.value,
      terms: terms.value,
    }),
    [drawn, report.references, result.selected.value, text.value],
  );
}

/** More systems than this, drawn over each other's FAR and FRR, are a tangle. */
const MOST_OVERLAID = 4;

/** On one axis with scores from 0 to 100, scores from 0 to 1 would be a spike. */
function shareAScale({ all }: ChartContext): boolean {
  const ranges = all.map(({ system }) => scoreRange(system));
  const whole = Math.max(...ranges.flat()) - Math.min(...ranges.flat());
  return ranges.every(([low, high]) => 5 * (high - low) >= whole);
}

/** The four main charts, each with the cursor that shows the threshold on it. */
export function useCharts(result: Result) {
  const context = useChartContext(result);
  const {
    logRoc,
    logRates,
    smooth,
    costs,
    overlay = context.all.length <= MOST_OVERLAID && shareAScale(context),
  } = result.view.value;
  const { number } = context.selected;
  const others = overlay ? context.all.filter((other) => other.number !== number) : [];
  const logAxis = logRates ?? suitsLogRates([context.selected, ...others]);

  const system = result.system.value;
  const isExact = !result.between.value;
  const line = (withDots: boolean) =>
    scoreCursor(
      system,
      result.threshold.value,
      terms.value.rejectAll,
      withDots && isExact ? system.atThreshold : undefined,
    );
  const dot = (chart: "roc" | "det") => (isExact ? rateCursor({ system, number }, chart) : undefined);
  return {
    overlay,
    drawn: context.all.length,
    threshold: {
      spec: useMemo(
        () => thresholdChart(context, { others, smooth, logAxis }),
        [context, overlay, smooth, logAxis],
      ),
      cursor: line(!smooth),
    },
    distribution: {
      spec: useMemo(() => distributionChart(context, others), [context, overlay]),
      cursor: line(false),
    },
    roc: { spec: useMemo(() => CHARTS.roc.spec(context, { logRoc }), [context, logRoc]), cursor: dot("roc") },
    det: { spec: useMemo(() => detChart(context, costs), [context, costs]), cursor: dot("det") },
  };
}
