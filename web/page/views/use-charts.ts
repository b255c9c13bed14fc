import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { at } from "../../engine/base/report.js";
import type { ChartContext } from "../../engine/present/charts/context.js";
import { detChart, rateCursor, rocChart } from "../../engine/present/charts/rate-charts.js";
import { distributionChart, scoreCursor, thresholdChart } from "../../engine/present/charts/score-charts.js";
import { CHART_WORDS } from "../../engine/present/charts/words.js";
import { language, terms, text } from "../state/preferences.js";
import type { Result } from "../state/result.js";
import { useAsync } from "../widgets/use-async.js";

export const chartWords = computed(() => CHART_WORDS[language.value]);

const identities = new WeakMap<object, number>();
let nextIdentity = 1;

function identityOf(value: object | undefined): number {
  if (value && !identities.has(value)) identities.set(value, nextIdentity++);
  return value ? (identities.get(value) ?? 0) : 0;
}

/** The same object until something that is drawn changes. A moved threshold is not such a change. */
export function useChartContext(result: Result): ChartContext {
  const { systems } = result.all.value;
  const all = result.visible.value.map((number) => ({ system: at(systems, number), number }));
  const drawn = JSON.stringify(
    all.map(({ system, number }) => [
      number,
      system.name,
      ...[system.curve, system.intervals, system.minDcf, system.cmc].map(identityOf),
    ]),
  );
  return useMemo(
    () => ({
      selected: { system: result.system.value, number: result.selected.value },
      all,
      words: chartWords.value,
      terms: terms.value,
    }),
    [drawn, result.selected.value, text.value],
  );
}

/** The four main charts, each with the cursor that shows the threshold on it. */
export function useCharts(result: Result) {
  const context = useChartContext(result);
  const { logRoc, smooth, otherRates, overlay } = result.view.value;
  const { system: drawn, number } = context.selected;
  const others = overlay ? context.all.filter((other) => other.number !== number) : [];
  const fetched = useAsync(
    async () =>
      otherRates
        ? { curve: drawn.curve, rates: await result.loaded.sweep.ratesOf(number, drawn.curve) }
        : undefined,
    [drawn.curve, otherRates],
  );
  const rates = otherRates && fetched?.curve === drawn.curve ? fetched.rates : undefined;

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
    threshold: {
      spec: useMemo(
        () => thresholdChart(context, { others, smooth, rates }),
        [context, overlay, smooth, rates],
      ),
      cursor: line(!smooth),
    },
    distribution: {
      spec: useMemo(() => distributionChart(context, others), [context, overlay]),
      cursor: line(false),
    },
    roc: { spec: useMemo(() => rocChart(context, logRoc), [context, logRoc]), cursor: dot("roc") },
    det: { spec: useMemo(() => detChart(context), [context]), cursor: dot("det") },
  };
}
