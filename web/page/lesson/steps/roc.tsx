import { useMemo } from "preact/hooks";
import { count, decimal } from "../../../engine/format.js";
import { detChart, rateCursor, rocChart } from "../../charts/rate-charts.js";
import type { ChartSpec } from "../../charts/spec.js";
import type { Result } from "../../state/result.js";
import { useChartContext } from "../../views/use-charts.js";
import { ChartView } from "../../widgets/chart-view.js";
import { sampleOf, smallMatrix, twoSystems } from "../data.js";
import { chartFont, numbers, setting } from "../place.js";
import { SweepButton } from "../sweep-button.js";
import { words } from "../text/words.js";
import { useSimulation } from "../use-simulation.js";
import { Choices, ThresholdSlider } from "../widgets.js";

const PERFECT = { genuine: { mean: 0.78, spread: 0.05 }, impostor: { mean: 0.25, spread: 0.05 } };
const COIN_TOSS = { genuine: { mean: 0.5, spread: 0.13 }, impostor: { mean: 0.5, spread: 0.13 } };
const SIZES = { genuine: 500, impostor: 500 };

/** A lone curve is bold where the sweep has been, and faint where it has yet to go. */
function sweptTo(spec: ChartSpec, threshold: number): ChartSpec {
  const [curve, ...rest] = spec.series;
  if (!curve || curve.label) return spec;
  const next = curve.points.findLastIndex((point) => (point.threshold ?? Infinity) >= threshold);
  return {
    ...spec,
    series: [
      { ...curve, width: 3, points: curve.points.slice(next) },
      { ...curve, ink: "muted", width: 0.6 },
      ...rest,
    ],
  };
}

function Curves({ result }: { result: Result }) {
  const t = words.value.roc;
  const context = useChartContext(result);
  const system = result.system.value;
  const threshold = result.threshold.value ?? Infinity;
  const specs = useMemo(
    () => ({ roc: sweptTo(rocChart(context), threshold), det: sweptTo(detChart(context), threshold) }),
    [context, threshold],
  );
  const pairs = system.genuine * system.impostor;
  const { systems } = result.all.value;
  return (
    <>
      <div class="pair">
        {(["roc", "det"] as const).map((chart) => (
          <ChartView
            key={chart}
            spec={specs[chart]}
            cursor={rateCursor({ system, number: 0 }, chart)}
            fontSize={chartFont.value}
            onPick={result.moveTo}
          />
        ))}
      </div>
      <div class="card pair sweeping">
        <div class="row">
          <ThresholdSlider result={result} />
          <SweepButton moveTo={result.moveTo} />
        </div>
        <p data-testid="auc">
          <b>AUC {systems.map(({ auc }) => decimal(auc, 3)).join(t.against)}</b>{" "}
          <span class="note">
            {systems.length === 1
              ? t.wins(count(Math.round(2 * system.auc * pairs) / 2), count(pairs))
              : t.encloses}
          </span>
        </p>
      </div>
    </>
  );
}

export function Roc() {
  const t = words.value.roc;
  const chosen = setting("system", 0, numbers(0, 3));
  const files = [
    smallMatrix,
    () => sampleOf(PERFECT, SIZES, 1),
    () => sampleOf(COIN_TOSS, SIZES, 3),
    () => twoSystems([t.better, t.worse]),
  ];
  const result = useSimulation(files[chosen.value] ?? smallMatrix, [chosen.value, t], 0.4)?.result;
  return (
    <>
      <Choices label={t.which} names={t.systems} {...chosen} />
      {result && <Curves result={result} />}
    </>
  );
}
