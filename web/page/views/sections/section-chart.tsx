import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { CHARTS, type ChartName } from "../../../engine/present/charts/catalogue.js";
import type { ChartContext } from "../../../engine/present/charts/context.js";
import { at } from "../../../engine/base/report.js";
import type { Result } from "../../state/result.js";
import { ChartView } from "../../widgets/chart-view.js";
import { useFigureEditor } from "../chart-exports.js";
import { useChartContext } from "../use-charts.js";
import "./protocols.css";

/** With the systems as they were when `drawn` last changed. */
export function useSectionContext(result: Result, drawn: unknown): ChartContext {
  const context = useChartContext(result);
  return useMemo(() => {
    const now = ({ number }: { number: number }) => ({
      number,
      system: at(result.all.value.systems, number),
    });
    return { ...context, selected: now(context.selected), all: context.all.map(now) };
  }, [context, drawn]);
}

interface Props {
  result: Result;
  chart: ChartName;
  /** The section's figures that it draws. */
  drawn: unknown;
  children?: ComponentChildren;
}

/** A chart of the catalogue, with its Figure button. */
export function SectionChart({ result, chart, drawn, children }: Props) {
  const context = useSectionContext(result, drawn);
  const spec = useMemo(() => CHARTS[chart].spec(context, {}), [context]);
  const { edit, editor } = useFigureEditor(result);
  const cursor = CHARTS[chart].cursor?.({
    ...context,
    selected: { ...context.selected, system: result.system.value },
  });
  return (
    <>
      <ChartView spec={spec} cursor={cursor} onFigure={() => edit(chart)}>
        {children}
      </ChartView>
      {editor}
    </>
  );
}

/** The latest value that was known, so that a chart stays while a moved threshold is worked out. */
export function useLatest<Value>(value: Value | undefined, key: unknown): Value | undefined {
  const held = useMemo<{ value?: Value }>(() => ({}), [key]);
  return (held.value = value ?? held.value);
}
