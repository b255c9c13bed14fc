import { useMemo } from "preact/hooks";
import { count, decimal, percent } from "../../../engine/base/format.js";
import { detChart, rateCursor, rocChart } from "../../../engine/present/charts/rate-charts.js";
import type { ChartSpec } from "../../../engine/present/charts/spec.js";
import { useChartContext } from "../../views/use-charts.js";
import { ChartView } from "../../widgets/chart-view.js";
import { sampleOf, smallMatrix, twoSystems } from "../data.js";
import { type Facts, ratesOf } from "../facts.js";
import { beat, settingsOf } from "../place.js";
import { chartFont } from "../presenting.js";
import { Stage } from "../stage.js";
import { words } from "../text/words.js";
import { useSimulation } from "../use-simulation.js";
import { Choices, type Movable, SweepButton, ThresholdSlider } from "../widgets.js";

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

/** The story quotes FAR and TAR as percentages, so the ROC's axes do too. */
export function inPercent(spec: ChartSpec): ChartSpec {
  return { ...spec, x: { ...spec.x, isRate: true }, y: { ...spec.y, label: "TAR = 1 − FRR", isRate: true } };
}

function Curves({ result, moveTo, facts }: Movable & { facts: Facts["roc"] }) {
  const t = words.value.roc;
  const context = useChartContext(result);
  const system = result.system.value;
  const threshold = result.threshold.value ?? Infinity;
  const specs = useMemo(
    () => ({
      roc: sweptTo(inPercent(rocChart(context)), threshold),
      det: sweptTo(detChart(context), threshold),
    }),
    [context, threshold],
  );
  const pairs = system.genuine * system.impostor;
  const { systems } = result.all.value;
  return (
    <>
      <div class={beat.value.name === "det" ? "pair around reversed" : "pair around"}>
        {(["roc", "det"] as const).map((chart) => (
          <ChartView
            key={chart}
            spec={specs[chart]}
            cursor={rateCursor({ system, number: 0 }, chart)}
            fontSize={chartFont.value}
            onPick={(picked) => moveTo(picked ?? 1)}
          />
        ))}
      </div>
      <div class="card pair sweeping">
        <div class="row">
          <ThresholdSlider result={result} moveTo={moveTo} />
          <SweepButton />
        </div>
        <p class="point">
          <span class="impostor">
            FAR <b>{facts.far}</b>
          </span>
          <span class="genuine">
            TAR <b>{facts.tar}</b>
          </span>
        </p>
        <p class="area" data-testid="auc">
          <b>AUC {facts.auc}</b>
          {" · "}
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
  const { system: chosen, t: threshold } = settingsOf("roc");
  const files = [
    smallMatrix,
    () => sampleOf(PERFECT, SIZES, 1),
    () => sampleOf(COIN_TOSS, SIZES, 3),
    () => twoSystems([t.better, t.worse]),
  ];
  const makeFile = files[chosen.value] ?? smallMatrix;
  const result = useSimulation(makeFile, [chosen.value, t], threshold.value)?.result;
  if (!result) return null;
  const facts = {
    ...ratesOf(result),
    tar: percent(result.system.value.atThreshold.recall),
    auc: result.all.value.systems.map(({ auc }) => decimal(auc, 3)).join(t.against),
  };
  return (
    <Stage step="roc" facts={facts}>
      <Choices label={t.which} names={t.systems} {...chosen} />
      <Curves result={result} moveTo={threshold.set} facts={facts} />
    </Stage>
  );
}
