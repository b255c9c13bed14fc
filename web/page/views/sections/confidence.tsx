import { useEffect } from "preact/hooks";
import { differenceTable, intervalTable } from "../../../engine/exports/tables.js";
import type { Difference } from "../../../engine/report.js";
import { terms, text } from "../../state/preferences.js";
import { DataTable } from "../../widgets/data-table.js";
import { Resample, type SectionProps } from "./shared.js";

/** Opening either section is asking for the intervals. */
function useIntervals({ result, deeper }: SectionProps): void {
  useEffect(() => {
    if (!result.system.peek().intervals && deeper?.resampling.peek() === undefined) void deeper?.resample();
  }, [deeper]);
}

export function Confidence(props: SectionProps) {
  const t = text.value.sections;
  const system = props.result.system.value;
  const table = intervalTable(terms.value, system);
  const isCurrent =
    system.intervals?.atFar.length === system.atFar.length && system.intervals.minDcf.length > 0;
  useIntervals(props);
  return (
    <>
      <Resample deeper={props.deeper} label={isCurrent ? undefined : t.resample} />
      {table && <DataTable table={table} />}
      {table && <p class="note">{t.bandOnDet}</p>}
    </>
  );
}

function reversed({ first, second, eer, eerInterval, auc, aucInterval }: Difference): Difference {
  const negated = ([low, high]: [number, number]): [number, number] => [0 - high, 0 - low];
  return {
    first: second,
    second: first,
    eer: 0 - eer,
    eerInterval: negated(eerInterval),
    auc: 0 - auc,
    aucInterval: negated(aucInterval),
  };
}

export function Comparison(props: SectionProps) {
  const t = text.value.sections;
  const { result, deeper } = props;
  const { systems, differences } = result.report.value;
  const baseline = result.visible.value.indexOf(result.selected.value);
  const fromBaseline = (differences ?? []).flatMap((entry) =>
    entry.first === baseline ? entry : entry.second === baseline ? reversed(entry) : [],
  );
  const table = differenceTable(terms.value, systems, fromBaseline);
  useIntervals(props);
  return (
    <>
      <p>{t.comparisonIntro(result.system.value.name)}</p>
      <Resample deeper={deeper} label={differences ? undefined : t.resample} />
      {table && <DataTable table={table} />}
      {differences && fromBaseline.length < systems.length - 1 && <p class="note">{t.notPaired}</p>}
    </>
  );
}
