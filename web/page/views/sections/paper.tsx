import { fromPercent } from "../../../engine/base/format.js";
import { COST_PRESETS, costPreset, isCostModel, presetName } from "../../../engine/analysis/settings.js";
import type { CostModel } from "../../../engine/base/report.js";
import { listedFrrTargets } from "../../../engine/sections/paper.js";
import { text } from "../../state/preferences.js";
import type { Result } from "../../state/result.js";
import { NumberField, Select, Switch } from "../../widgets/controls.js";
import { controlWords } from "./protocol-words.js";
import { Blocks, type SectionProps } from "./shared.js";

const PARAMETERS = [
  ["pTarget", "P", "target"],
  ["cMiss", "C", "miss"],
  ["cFa", "C", "fa"],
] as const;

function CostModels({ models, result }: { models: CostModel[]; result: Result }) {
  return models.map((model, index) => (
    <div key={index} class="row no-print" role="group" aria-label={`minDCF ${index + 1}`}>
      <Select
        label={`minDCF ${index + 1}`}
        value={presetName(model) ?? ""}
        options={[
          ["", controlWords.value.ownCosts],
          ...Object.keys(COST_PRESETS).map((name) => [name, name] as const),
        ]}
        onChange={(name) => result.changeSettings({ dcf: models.with(index, costPreset(name) ?? model) })}
      />
      {PARAMETERS.map(([key, symbol, subscript]) => (
        <NumberField
          key={key}
          label={
            <>
              {symbol}
              <sub>{subscript}</sub>
            </>
          }
          value={String(model[key])}
          accepts={(value) => isCostModel({ ...model, [key]: value })}
          onValue={(value) => result.changeSettings({ dcf: models.with(index, { ...model, [key]: value }) })}
        />
      ))}
    </div>
  ));
}

export function Paper(props: SectionProps) {
  const { result, deeper } = props;
  const t = text.value.sections;
  const system = result.system.value;
  const { scoresAreLlrs } = result.all.value;
  const models = (result.settings.value.dcf ?? system.minDcf ?? []).map(({ pTarget, cMiss, cFa }) => ({
    pTarget,
    cMiss,
    cFa,
  }));
  const addFrr = (value: number) =>
    result.changeSettings({
      frr: [
        ...new Set([
          ...listedFrrTargets(system.farAtFrr ?? []).map(({ target }) => target),
          fromPercent(value),
        ]),
      ].sort((a, b) => b - a),
    });
  return (
    <>
      <Blocks {...props} />
      <p class="note">{t.paperNote}</p>
      {deeper && <CostModels models={models} result={result} />}
      <div class="row no-print">
        {deeper && (
          <NumberField
            label={t.farAtFrr}
            value=""
            unit="%"
            placeholder="5"
            accepts={(value) => value >= 0 && value <= 100}
            onValue={(value) => addFrr(value)}
          />
        )}
        <Switch
          label={t.areLlrs}
          checked={scoresAreLlrs}
          onChange={(checked) => result.patch({ scoresAreLlrs: checked })}
        />
        <Switch
          label={text.value.charts.costs}
          checked={result.view.value.costs ?? false}
          onChange={(costs) => result.changeView({ costs })}
        />
      </div>
    </>
  );
}
