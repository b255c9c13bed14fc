import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { count, decimal, percent } from "../../../engine/base/format.js";
import { download, pickFiles } from "../../state/files.js";
import { terms, text } from "../../state/preferences.js";
import type { Result } from "../../state/result.js";
import { Charts } from "../../views/charts.js";
import { fileTaker } from "../../views/intake.js";
import { ReadingLine } from "../../views/reading-line.js";
import { WrongDenominators } from "../../views/sections/wrong-denominators.js";
import { Status } from "../../views/status.js";
import { ThresholdBar } from "../../views/threshold-bar.js";
import { Switch } from "../../widgets/controls.js";
import { useAsync } from "../../widgets/use-async.js";
import { MOST_DIGITS, scoresFor, seedIn } from "../homework/assignment.js";
import { HomeworkDialog } from "../homework/homework-dialog.js";
import { own } from "../own-file.js";
import { change, type Setting, settingsOf } from "../place.js";
import { chartFont, isPresenting } from "../presenting.js";
import { Stage } from "../stage.js";
import { words } from "../text/words.js";
import { AS_ANALYSE_READS, simulate, useThreshold } from "../use-simulation.js";
import { Reading, Slider } from "../widgets.js";

interface ClassProps extends Record<"mean" | "spread" | "size", Setting> {
  side: "genuine" | "impostor";
}

function ClassSliders({ side, mean, spread, size }: ClassProps) {
  const t = words.value.playground;
  return (
    <fieldset class={`sliders ${side}`}>
      <legend>{terms.value[side]}</legend>
      <Slider label={t.mean} setting={mean} />
      <Slider label={t.spread} setting={spread} />
      <Slider label={t.size} setting={size} show={count} />
    </fieldset>
  );
}

function SeedField({ value, set, shown }: Setting<string> & { shown: string }) {
  const t = words.value.playground;
  const isValid = seedIn(value) !== undefined;
  return (
    <>
      <label class="field seed">
        {t.seed}
        <input
          value={value}
          inputMode="numeric"
          autocomplete="off"
          aria-invalid={!isValid}
          onInput={({ currentTarget }) => set(currentTarget.value)}
        />
      </label>
      {!isValid && (
        <p class="invalid" role="alert">
          {t.notASeed(String(MOST_DIGITS), shown)}
        </p>
      )}
    </>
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

const SWITCHES = ["logRoc", "logRates", "smooth"] as const;

/** The switches under the charts belong to the result, and the step keeps them for its link and its next result. */
function useSwitches(result: Result | undefined): void {
  const settings = settingsOf("playground");
  const switches = Object.fromEntries(SWITCHES.map((name) => [name, settings[name].value === 1]));
  useLayoutEffect(() => {
    if (!result) return undefined;
    result.changeView(switches);
    return result.view.subscribe((view) =>
      change("playground", Object.fromEntries(SWITCHES.map((name) => [name, Number(view[name])]))),
    );
  }, [result, ...Object.values(switches)]);
}

const rejectAllOf = (result: Result) => (result.system.peek().higherIsGenuine ? Infinity : -Infinity);

/** The bar and the charts move the result's threshold, and the step keeps it. With none kept, it is the EER's. */
function useSimulatedScores(makeFile: () => File, inputs: unknown[]): Result | undefined {
  const kept = settingsOf("playground").t.value;
  const result = useAsync(async () => {
    const made = await simulate(makeFile(), AS_ANALYSE_READS, (threshold) => {
      const { eerPoint } = made.result.system.peek();
      const { t } = settingsOf("playground");
      if (t.value !== undefined || threshold !== eerPoint.threshold)
        t.set(threshold ?? rejectAllOf(made.result));
    });
    return made.result;
  }, inputs);
  useThreshold(result, result && kept === rejectAllOf(result) ? null : kept);
  return result;
}

export function Playground() {
  const t = words.value.playground;
  const { seed, gm, gs, gn, im, is, in: size, otherRates } = settingsOf("playground");
  const shape = { gm: gm.value, gs: gs.value, gn: gn.value, im: im.value, is: is.value, in: size.value };
  const [isSettingHomework, setSettingHomework] = useState(false);
  const lastSeed = useRef("1");
  lastSeed.current = seedIn(seed.value) ?? lastSeed.current;
  const file = () => scoresFor(shape, lastSeed.current);
  const simulated = useSimulatedScores(file, [...Object.values(shape), lastSeed.current]);

  useEffect(() => {
    fileTaker.value = (files) => void own.receive(files);
    return () => void (fileTaker.value = undefined);
  }, []);

  const ownResult = own.result.value;
  const result = ownResult ?? simulated;
  useSwitches(result);
  const reading = ownResult && <ReadingLine workspace={own} result={ownResult} />;
  return (
    <>
      <Stage step="playground" facts={undefined}>
        <Status workspace={own} />
        {!isPresenting.value && reading}
        <div class="playground">
          <div class="stack">
            {result && <Figures result={result} />}
            {isPresenting.value && reading}
            {ownResult ? (
              <button type="button" onClick={() => own.close()}>
                {t.backToSimulated}
              </button>
            ) : (
              <div class="card stack">
                <ClassSliders side="genuine" mean={gm} spread={gs} size={gn} />
                <ClassSliders side="impostor" mean={im} spread={is} size={size} />
                {simulated?.system.value.higherIsGenuine === false && <p class="caution">{t.distances}</p>}
                <SeedField {...seed} shown={lastSeed.current} />
                <div class="row choices">
                  <button
                    type="button"
                    class="small"
                    disabled={seedIn(seed.value) === undefined}
                    onClick={() => download(file().name, file())}
                  >
                    {t.download}
                  </button>
                  <button type="button" class="small" onClick={() => setSettingHomework(true)}>
                    {t.homework}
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
              <span class="switches">
                <Switch
                  label={text.value.wrongDenominators.show}
                  checked={otherRates.value === 1}
                  onChange={(isOn) => otherRates.set(Number(isOn))}
                />
              </span>
              {otherRates.value === 1 && <WrongDenominators result={result} fontSize={chartFont.value - 1} />}
            </div>
          )}
        </div>
      </Stage>
      {isSettingHomework && <HomeworkDialog shape={shape} onClose={() => setSettingHomework(false)} />}
    </>
  );
}
