// A threshold for one-to-one, when each probe is searched against the whole class.
import { useMemo } from "preact/hooks";
import { plainPercent } from "../../../engine/base/format.js";
import { at } from "../../../engine/base/report.js";
import type { ChartSpec } from "../../../engine/present/charts/spec.js";
import type { FalseMatches } from "../../../engine/wasm/core.js";
import type { Result } from "../../state/result.js";
import { ChartView } from "../../widgets/chart-view.js";
import type { Facts } from "../facts.js";
import { change, settingsOf } from "../place.js";
import { chartFont } from "../presenting.js";
import { words } from "../text/words.js";
import { Choices, Reading, ThresholdSlider } from "../widgets.js";

/** The EER's threshold, and those for FAR 1% and 0.1% if the class has the trials to measure them. */
export function aimsOf(result: Result) {
  const { eerPoint, atFar } = result.system.value;
  const offered = [
    { name: "EER", threshold: eerPoint.threshold },
    ...atFar
      .slice(1, 3)
      .filter(({ measurable }) => measurable)
      .map(({ target, threshold }) => ({ name: `FAR ${plainPercent(target)}`, threshold })),
  ];
  return { offered, chosen: offered[settingsOf("classroom").aim.value] ?? at(offered, -1) };
}

interface Props {
  result: Result;
  matches: FalseMatches;
  facts: Facts["classroom"];
}

export function Search({ result, matches, facts }: Props) {
  const t = words.value.classroom;
  const { t: threshold } = settingsOf("classroom");
  const { offered, chosen } = aimsOf(result);
  const spec = useMemo((): ChartSpec => {
    const from = (shares: number[]) => [0, ...shares].map((y, x) => ({ x, y }));
    const { counted, ifIndependent } = matches;
    return {
      title: t.searchTitle,
      x: { label: t.searched, scale: "linear", min: 0, max: counted.length, wholeNumbers: true },
      y: { label: t.shareOfSearches, scale: "linear", min: 0, max: 1, isRate: true },
      series: [
        { label: t.counted, ink: "impostor", width: 2.5, points: from(counted) },
        { label: t.ifIndependent, ink: "muted", dash: [6, 4], points: from(ifIndependent) },
      ],
      marks: [{ x: counted.length, y: at(counted, -1), ink: "impostor", shape: "dot" }],
    };
  }, [matches, t]);
  return (
    <>
      <div class="pair wider-left">
        <ChartView spec={spec} fontSize={chartFont.value} />
        <div class="stack searched">
          <Reading id="far" label={t.oneToOne}>
            {facts.far}
          </Reading>
          <Reading id="searched" label={t.oneToMany(facts.others)}>
            {facts.searched}
          </Reading>
          <Reading id="frr" label={t.price}>
            {facts.frr}
          </Reading>
        </div>
      </div>
      <div class="card pair">
        <ThresholdSlider result={result} moveTo={threshold.set} />
        <Choices
          label={words.value.choose.keepAt}
          names={offered.map(({ name }) => name)}
          value={threshold.value === undefined ? offered.indexOf(chosen) : -1}
          set={(aim) => change("classroom", { aim, t: undefined })}
        />
      </div>
      {!offered[settingsOf("classroom").aim.value] && threshold.value === undefined && (
        <p class="caution">{t.tooSmallForFar}</p>
      )}
    </>
  );
}
