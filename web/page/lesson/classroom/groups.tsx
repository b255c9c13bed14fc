// How the EER of a few people at a time scatters around that of all.
import { useMemo } from "preact/hooks";
import { count, percent } from "../../../engine/base/format.js";
import type { ChartSpec } from "../../../engine/present/charts/spec.js";
import { ChartView } from "../../widgets/chart-view.js";
import { settingsOf } from "../place.js";
import { chartFont } from "../presenting.js";
import { words } from "../text/words.js";
import { Reading, Slider } from "../widgets.js";
import type { Measured } from "./measure.js";

const GROUPS = 30;

export function useGroups({ core, takes, students }: Measured) {
  // A group that is the whole class could not scatter.
  const size = Math.max(2, Math.min(settingsOf("classroom").size.value, students.length - 1));
  const eers = useMemo(() => core.classGroupEers(takes, size, GROUPS), [takes, size]);
  const facts = {
    size: count(size),
    lowest: percent(Math.min(...eers), 1),
    highest: percent(Math.max(...eers), 1),
  };
  return { eers, facts };
}

export function Groups({ eers, facts, eer }: ReturnType<typeof useGroups> & { eer: number }) {
  const t = words.value.classroom;
  const spec = useMemo((): ChartSpec => {
    const [min, max] = [0, GROUPS + 1];
    const top = Math.min(1, Math.max(0.1, 3 * eer, ...eers.map((own) => own + 0.02)));
    return {
      title: t.groupsTitle(facts.size),
      x: { label: t.group, scale: "linear", min, max, wholeNumbers: true },
      y: { label: "EER", scale: "linear", min: 0, max: top, isRate: true },
      series: [
        { label: t.wholeClass, ink: "muted", dash: [6, 4], points: [min, max].map((x) => ({ x, y: eer })) },
      ],
      marks: eers.map((y, index) => ({ x: index + 1, y, ink: 0, shape: "dot" })),
    };
  }, [eers, eer, t]);
  return (
    <div class="pair wider-left">
      <ChartView spec={spec} fontSize={chartFont.value} />
      <div class="stack">
        <div class="card">
          <Slider label={t.groupSize} setting={settingsOf("classroom").size} show={() => facts.size} />
        </div>
        <Reading id="eer-range" label={words.value.data.spread}>
          {facts.lowest} – {facts.highest}
        </Reading>
        <Reading id="class-eer" label={t.wholeClass}>
          {percent(eer)}
        </Reading>
      </div>
    </div>
  );
}
