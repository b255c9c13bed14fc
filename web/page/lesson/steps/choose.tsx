import { batch } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { count, percent, plainPercent } from "../../../engine/format.js";
import { at, type CostModel } from "../../../engine/report.js";
import { scoreCursor, steps } from "../../charts/score-charts.js";
import type { ChartSpec } from "../../charts/spec.js";
import { terms } from "../../state/preferences.js";
import { ErrorRates } from "../../views/threshold-bar.js";
import { ChartView } from "../../widgets/chart-view.js";
import { faceOrVoice } from "../data.js";
import { chartFont, setting } from "../place.js";
import { words } from "../text/words.js";
import { type Simulation, useSimulation } from "../use-simulation.js";
import { Choices, dragAlongUnit, Slider, ThresholdSlider } from "../widgets.js";

/** A phone, a bank and a door: how often an impostor comes, and how many false rejects one false accept is worth. */
const USES = [
  { impostors: 0.01, cost: 500 },
  { impostors: 0.05, cost: 1000 },
  { impostors: 0.01, cost: 10 },
];

function Costs({ result, analysis, model }: Simulation & { model: CostModel }) {
  const t = words.value.choose;
  const system = result.system.value;
  const { spec, cheapest } = useMemo(() => {
    const costs = analysis.costsOf(0, system.curve, model);
    const { point, value } = at(analysis.paperFigures(0, { dcf: [model] }).minDcf, 0);
    const chart: ChartSpec = {
      title: t.costTitle,
      x: { label: terms.value.threshold, scale: "linear", min: 0, max: 1 },
      y: { label: t.cost, scale: "linear", min: 0, max: 1.5 },
      series: [{ label: "", ink: 0, width: 2.5, points: steps(system, (index) => at(costs, index)) }],
      marks: [{ x: point.threshold ?? 1, y: value, ink: "text", shape: "diamond", label: t.cheapest }],
      picks: "x",
    };
    return { spec: chart, cheapest: point.threshold };
  }, [analysis, model.pTarget, model.cFa, t]);
  return (
    <div class="pair">
      <ChartView
        spec={spec}
        cursor={scoreCursor(system, result.threshold.value, terms.value.rejectAll)}
        fontSize={chartFont.value}
        onPick={dragAlongUnit(result)}
      />
      <div class="card stack">
        <ThresholdSlider result={result} />
        <ErrorRates result={result} />
        <div class="row choices">
          <button type="button" class="small" onClick={() => result.moveTo(cheapest)}>
            {t.cheapest}
          </button>
          <button type="button" class="small" onClick={() => result.moveTo(system.eerPoint.threshold)}>
            EER
          </button>
          {system.atFar.slice(1, 3).map(({ target, threshold, tar }) => (
            <button key={target} type="button" class="small" onClick={() => result.moveTo(threshold)}>
              {t.tarAt(plainPercent(target), percent(tar, 1))}
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}

export function Choose() {
  const t = words.value.choose;
  const modality = setting("voice", 0, [0, 1]);
  const impostors = setting("share", 0.01, [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5]);
  const cost = setting("cost", 500, [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 10_000]);
  const simulation = useSimulation(() => faceOrVoice(modality.value === 1), [modality.value], 0.35);
  const use = {
    value: USES.findIndex((other) => other.impostors === impostors.value && other.cost === cost.value),
    set: (index: number) => {
      batch(() => {
        impostors.set(at(USES, index).impostors);
        cost.set(at(USES, index).cost);
      });
    },
  };
  return (
    <>
      <div class="row spread">
        <Choices label={t.use} names={t.uses} {...use} />
        <Choices label={terms.value.system} names={t.systems} {...modality} />
      </div>
      {simulation && (
        <Costs {...simulation} model={{ pTarget: 1 - impostors.value, cMiss: 1, cFa: cost.value }} />
      )}
      <div class="card pair">
        <Slider label={t.impostors} setting={impostors} show={plainPercent} />
        <Slider label={t.falseAcceptCosts} setting={cost} show={(times) => `×${count(times)}`} />
      </div>
    </>
  );
}
