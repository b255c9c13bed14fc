import { useMemo } from "preact/hooks";
import { count, percent } from "../../../engine/base/format.js";
import { scoreCursor, thresholdChart } from "../../../engine/present/charts/score-charts.js";
import { terms } from "../../state/preferences.js";
import { useChartContext } from "../../views/use-charts.js";
import { ChartView } from "../../widgets/chart-view.js";
import { textbookWithRatio } from "../data.js";
import { ratesOf } from "../facts.js";
import { settingsOf } from "../place.js";
import { chartFont } from "../presenting.js";
import { Stage } from "../stage.js";
import { words } from "../text/words.js";
import { type Simulation, useSimulation } from "../use-simulation.js";
import { inHundredths, type Movable, Slider, ThresholdSlider } from "../widgets.js";

function BothWays({ result, analysis, moveTo }: Simulation & Movable) {
  const t = words.value.denominators;
  const context = useChartContext(result);
  const system = result.system.value;
  const rates = system.atThreshold;
  const specs = useMemo(() => {
    const whole = thresholdChart(context, { rates: analysis.ratesOf(0, system.curve) });
    const half = (title: string, from: number) => ({
      ...whole,
      title,
      marks: [],
      x: { ...whole.x, min: 0, max: 1 },
      series: whole.series
        .slice(from, from + 2)
        .map((line) => ({ ...line, label: "", dash: [], width: 2.5 })),
    });
    return [half(t.right, 0), half(t.wrong, 2)] as const;
  }, [context, t]);

  const formula = (
    id: "far" | "frr" | "falseDiscoveryRate" | "falseOmissionRate",
    name: string,
    over: string,
    whole: number,
  ) => {
    const isAccepts = id === "far" || id === "falseDiscoveryRate";
    return (
      <span class={`formula ${isAccepts ? "impostor" : "genuine"}`} data-testid={id}>
        <span class="quotient">
          {name} <b>{percent(rates[id], 1)}</b>
        </span>
        =
        <span class="fraction">
          <span>
            {count(isAccepts ? rates.falseAccepts : rates.falseRejects)}{" "}
            {isAccepts ? t.falseAccepts : t.falseRejects}
          </span>
          <span>
            {count(whole)} {over}
          </span>
        </span>
      </span>
    );
  };
  const shared = {
    // The charts are too narrow on a phone for the line's label, and the slider has it.
    cursor: { ...scoreCursor(system, rates.threshold, terms.value.rejectAll), label: undefined },
    fontSize: chartFont.value,
    onPick: inHundredths(moveTo),
  };
  return (
    <div class="pair always subject">
      <ChartView spec={specs[0]} {...shared}>
        {formula("far", "FAR", t.impostors, system.impostor)}
        {formula("frr", "FRR", t.genuines, system.genuine)}
      </ChartView>
      <ChartView spec={specs[1]} {...shared}>
        {formula("falseDiscoveryRate", "“FAR”", t.accepted, rates.trueAccepts + rates.falseAccepts)}
        {formula("falseOmissionRate", "“FRR”", t.rejected, rates.trueRejects + rates.falseRejects)}
      </ChartView>
    </div>
  );
}

export function Denominators() {
  const { ratio, t: threshold } = settingsOf("denominators");
  const simulation = useSimulation(() => textbookWithRatio(ratio.value), [ratio.value], threshold.value);
  if (!simulation) return null;
  const { result } = simulation;
  const rates = result.system.value.atThreshold;
  const facts = {
    ...ratesOf(result, 1),
    accepted: count(rates.trueAccepts + rates.falseAccepts),
    wrongFar: percent(rates.falseDiscoveryRate, 1),
    wrongFrr: percent(rates.falseOmissionRate, 1),
  };
  return (
    <Stage step="denominators" facts={facts}>
      <BothWays {...simulation} moveTo={threshold.set} />
      <div class="card pair">
        <Slider label={words.value.denominators.ratio} setting={ratio} />
        <ThresholdSlider result={result} moveTo={threshold.set} />
      </div>
    </Stage>
  );
}
