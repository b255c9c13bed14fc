import { useMemo } from "preact/hooks";
import { count, percent, plainPercent, score } from "../../../engine/base/format.js";
import { scoreCursor, steps } from "../../../engine/present/charts/score-charts.js";
import type { ChartSpec } from "../../../engine/present/charts/spec.js";
import { at, type CostModel } from "../../../engine/base/report.js";
import { terms } from "../../state/preferences.js";
import { ErrorRates } from "../../views/threshold-bar.js";
import { ChartView } from "../../widgets/chart-view.js";
import { useAsync } from "../../widgets/use-async.js";
import { faceOrVoice } from "../data.js";
import { ratesOf } from "../facts.js";
import { change, settingsOf } from "../place.js";
import { chartFont } from "../presenting.js";
import { AIMS, USES } from "../script.js";
import { Stage } from "../stage.js";
import { words } from "../text/words.js";
import { simulate, type Simulation, useThreshold } from "../use-simulation.js";
import { Choices, inHundredths, Slider, ThresholdSlider } from "../widgets.js";

function useCosts({ result, analysis }: Simulation, model: CostModel) {
  const t = words.value.choose;
  return useMemo(() => {
    const system = result.system.peek();
    const costs = analysis.costsOf(0, system.curve, model);
    const { point, value } = at(analysis.paperFigures(0, { dcf: [model] }).minDcf, 0);
    const spec: ChartSpec = {
      title: t.costTitle,
      x: { label: terms.value.threshold, scale: "linear", min: 0, max: 1 },
      y: { label: t.cost, shortLabel: t.costTitle, scale: "linear", min: 0, max: 1.5 },
      series: [{ label: "", ink: 0, width: 2.5, points: steps(system, (index) => at(costs, index)) }],
      marks: [{ x: point.threshold ?? 1, y: value, ink: "text", shape: "diamond", label: t.cheapest }],
      picks: "x",
    };
    return { spec, cheapest: point.threshold };
  }, [analysis, model.pTarget, model.cFa, t]);
}

function Costs({ modality, ...simulation }: Simulation & { modality: number }) {
  const t = words.value.choose;
  const { voice, share, cost, aim, t: threshold } = settingsOf("choose");
  const { result } = simulation;
  const system = result.system.value;
  const { spec, cheapest } = useCosts(simulation, { pTarget: 1 - share.value, cMiss: 1, cFa: cost.value });
  const [far1, far01] = [at(system.atFar, 1), at(system.atFar, 2)];
  const atTarget = ({ target, threshold: there, tar }: typeof far1) => ({
    name: t.tarAt(plainPercent(target), percent(tar, 1)),
    threshold: there,
  });
  const facts = {
    ...ratesOf(result),
    system: at(t.systems, modality),
    share: plainPercent(share.value),
    cost: count(cost.value),
    cheapest: score(cheapest ?? Infinity),
    target: plainPercent(far01.target),
    tar: percent(far01.tar, 1),
  };
  const aims = {
    free: { name: "", threshold: threshold.value },
    cheapest: { name: words.value.labelled(t.cheapest, facts.cheapest), threshold: cheapest },
    eer: { name: "EER", threshold: system.eerPoint.threshold },
    far1: atTarget(far1),
    far01: atTarget(far01),
  };
  useThreshold(result, aims[at(AIMS, aim.value)].threshold);
  const moveTo = (value: number) => change("choose", { t: value, aim: AIMS.indexOf("free") });
  const uses = Object.values(USES);
  return (
    <Stage step="choose" facts={facts}>
      <div class="row spread">
        <Choices
          label={t.use}
          names={t.uses}
          value={uses.findIndex((use) => use.share === share.value && use.cost === cost.value)}
          set={(index) => change("choose", at(uses, index))}
        />
        <Choices label={terms.value.system} names={t.systems} {...voice} />
      </div>
      <div class="pair">
        <ChartView
          spec={spec}
          cursor={scoreCursor(system, result.threshold.value, terms.value.rejectAll)}
          fontSize={chartFont.value}
          onPick={inHundredths(moveTo)}
        />
        <div class="card stack">
          <ThresholdSlider result={result} moveTo={moveTo} />
          <ErrorRates result={result} />
          <Choices
            label={t.keepAt}
            names={AIMS.slice(1).map((name) => aims[name].name)}
            value={aim.value - 1}
            set={(index) => aim.set(index + 1)}
          />
        </div>
      </div>
      <div class="card pair">
        <Slider label={t.impostors} setting={share} show={plainPercent} />
        <Slider label={t.falseAcceptCosts} setting={cost} show={(times) => `×${count(times)}`} />
      </div>
    </Stage>
  );
}

export function Choose() {
  const modality = settingsOf("choose").voice.value;
  const shown = useAsync(
    async () => ({ modality, ...(await simulate(faceOrVoice(modality === 1))) }),
    [modality],
  );
  return shown ? <Costs {...shown} /> : null;
}
