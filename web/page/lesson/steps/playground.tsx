import { useEffect, useMemo } from "preact/hooks";
import { count, decimal, percent } from "../../../engine/format.js";
import { download, pickFiles } from "../../state/files.js";
import { terms } from "../../state/preferences.js";
import type { Result } from "../../state/result.js";
import { Workspace } from "../../state/workspace.js";
import { Charts } from "../../views/charts.js";
import { fileTaker } from "../../views/intake.js";
import { ReadingLine } from "../../views/reading-line.js";
import { Status } from "../../views/status.js";
import { ThresholdBar } from "../../views/threshold-bar.js";
import { sampleOf } from "../data.js";
import { chartFont, numbers, setting } from "../place.js";
import { words } from "../text/words.js";
import { useSimulation } from "../use-simulation.js";
import { Reading, Slider } from "../widgets.js";

const SIZES = [5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000];

function settingsOf(prefix: string, mean: number, size: number) {
  return {
    mean: setting(`${prefix}m`, mean, numbers(0, 100, 100)),
    spread: setting(`${prefix}s`, 0.1, numbers(1, 30, 100)),
    size: setting(`${prefix}n`, size, SIZES),
  };
}

function ClassSliders({
  side,
  settings,
}: {
  side: "genuine" | "impostor";
  settings: ReturnType<typeof settingsOf>;
}) {
  const t = words.value.playground;
  return (
    <fieldset class={`sliders ${side}`}>
      <legend>{terms.value[side]}</legend>
      <Slider label={t.mean} setting={settings.mean} />
      <Slider label={t.spread} setting={settings.spread} />
      <Slider label={t.size} setting={settings.size} show={count} />
    </fieldset>
  );
}

function Figures({ result }: { result: Result }) {
  const { eer, auc } = result.system.value;
  return (
    <div class="pair always">
      <Reading id="playground-eer" label="EER">
        {percent(eer)}
      </Reading>
      <Reading id="playground-auc" label="AUC">
        {decimal(auc)}
      </Reading>
    </div>
  );
}

export function Playground() {
  const t = words.value.playground;
  const [genuine, impostor] = [settingsOf("g", 0.65, 200), settingsOf("i", 0.35, 2000)];
  const seed = setting("seed", 1, numbers(1, 200));
  const normalOf = ({ mean, spread }: typeof genuine) => ({ mean: mean.value, spread: spread.value });
  const file = () =>
    sampleOf(
      { genuine: normalOf(genuine), impostor: normalOf(impostor) },
      { genuine: genuine.size.value, impostor: impostor.size.value },
      seed.value,
    );
  const simulated = useSimulation(
    file,
    [...Object.values(genuine), ...Object.values(impostor), seed].map(({ value }) => value),
  );

  const own = useMemo(() => new Workspace(), []);
  useEffect(() => {
    fileTaker.value = (files) => void own.openFiles(files);
    return () => {
      fileTaker.value = undefined;
      own.close();
    };
  }, [own]);

  const ownResult = own.result.value;
  const result = ownResult ?? simulated?.result;
  return (
    <>
      <Status workspace={own} />
      {ownResult && <ReadingLine workspace={own} result={ownResult} />}
      <div class="playground">
        <div class="stack">
          {result && <Figures result={result} />}
          {ownResult ? (
            <button type="button" onClick={() => own.close()}>
              {t.backToSimulated}
            </button>
          ) : (
            <div class="card stack">
              <ClassSliders side="genuine" settings={genuine} />
              <ClassSliders side="impostor" settings={impostor} />
              <div class="sliders">
                <Slider label={t.seed} setting={seed} />
              </div>
              <div class="row choices">
                <button type="button" class="small" onClick={() => download("score.csv", file())}>
                  {t.download}
                </button>
                <button type="button" class="small" onClick={() => pickFiles()}>
                  {t.ownFile}
                </button>
              </div>
            </div>
          )}
        </div>
        {result && (
          <div class="stack">
            <ThresholdBar result={result} />
            <Charts result={result} fontSize={chartFont.value - 1} />
          </div>
        )}
      </div>
    </>
  );
}
