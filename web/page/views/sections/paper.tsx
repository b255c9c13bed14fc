import { useEffect } from "preact/hooks";
import { conventionTable, paperTable } from "../../../engine/exports/tables.js";
import { fromPercent } from "../../../engine/format.js";
import { isCostModel } from "../../../engine/settings.js";
import type { CostModel } from "../../../engine/report.js";
import type { Deeper } from "../../state/deeper.js";
import { terms, text } from "../../state/preferences.js";
import { NumberField, Switch } from "../../widgets/controls.js";
import { Pending, type SectionProps } from "./shared.js";

const PARAMETERS = [
  ["pTarget", "P", "target"],
  ["cMiss", "C", "miss"],
  ["cFa", "C", "fa"],
] as const;

function CostModels({ models, deeper }: { models: CostModel[]; deeper: Deeper }) {
  return models.map((model, index) => (
    <div key={index} class="row no-print" role="group" aria-label={`minDCF ${index + 1}`}>
      <span class="note">minDCF {index + 1}</span>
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
          onValue={(value) =>
            void deeper.changePaperSettings({ dcf: models.with(index, { ...model, [key]: value }) })
          }
        />
      ))}
    </div>
  ));
}

export function Paper({ result, deeper }: SectionProps) {
  const t = text.value.sections;
  const system = result.system.value;
  const { scoresAreLlrs } = result.all.value;
  useEffect(() => void deeper?.paper(), [deeper]);
  const models = (system.minDcf ?? []).map(({ pTarget, cMiss, cFa }) => ({ pTarget, cMiss, cFa }));
  const addFrr = (value: number) =>
    deeper?.changePaperSettings({
      frr: [...new Set([...(system.farAtFrr ?? []).map(({ target }) => target), fromPercent(value)])].sort(
        (a, b) => b - a,
      ),
    });
  return (
    <>
      <Pending table={paperTable(terms.value, system, scoresAreLlrs)} deeper={deeper} />
      <p class="note">{t.paperNote}</p>
      {deeper && <CostModels models={models} deeper={deeper} />}
      <div class="row no-print">
        {deeper && (
          <NumberField
            label={t.farAtFrr}
            value=""
            unit="%"
            placeholder="5"
            accepts={(value) => value >= 0 && value <= 100}
            onValue={(value) => void addFrr(value)}
          />
        )}
        <Switch
          label={t.areLlrs}
          checked={scoresAreLlrs}
          onChange={(checked) => result.patch({ scoresAreLlrs: checked })}
        />
      </div>
    </>
  );
}

export function Conventions({ result, deeper }: SectionProps) {
  useEffect(() => void deeper?.paper(), [deeper]);
  return (
    <>
      <p>{text.value.sections.conventionsIntro}</p>
      <Pending table={conventionTable(terms.value, result.system.value)} deeper={deeper} />
    </>
  );
}
