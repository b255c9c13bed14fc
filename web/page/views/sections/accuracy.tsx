import { ruleOf } from "../../../engine/sections/common/tables.js";
import { percent } from "../../../engine/base/format.js";
import { isFoldCount } from "../../../engine/analysis/settings.js";
import { terms } from "../../state/preferences.js";
import type { FileSource } from "../../state/loaded.js";
import { NumberField, Select } from "../../widgets/controls.js";
import { describingColumns } from "./filters.js";
import { controlWords } from "./protocol-words.js";
import { Blocks, type SectionProps } from "./shared.js";

const LFW_FOLDS = 10;
const RUNS = "runs";

function ChooseFolds({ workspace, result, source }: SectionProps & { source: FileSource }) {
  const t = controlWords.value;
  const { options } = source;
  const { folds } = result.settings.value;
  const columns = describingColumns(source.previews)
    .filter(({ values }) => values.length > 0)
    .map(({ reference, name }) => [`:${reference}`, t.foldColumn(name)] as const);
  const choose = (choice: string) => {
    const fold = choice.startsWith(":") ? choice.slice(1) : undefined;
    result.changeSettings({ folds: choice === RUNS ? LFW_FOLDS : undefined });
    if (fold !== options.fold) workspace.reviseShown({ options: { ...options, fold } });
  };
  return (
    <div class="row no-print">
      <Select
        label={t.folds}
        value={options.fold ? `:${options.fold}` : folds ? RUNS : ""}
        options={[["", t.noFolds], [RUNS, t.runs], ...columns]}
        onChange={choose}
      />
      {folds !== undefined && (
        <NumberField
          label={t.foldCount}
          value={String(folds)}
          accepts={isFoldCount}
          onValue={(value) => result.changeSettings({ folds: value })}
        />
      )}
    </div>
  );
}

export function Accuracy(props: SectionProps) {
  const {
    source,
    system: { value: system },
  } = props.result;
  const { bestAccuracy: best, folds } = system;
  return (
    <>
      {source && <ChooseFolds {...props} source={source} />}
      <Blocks {...props} />
      {best && !folds && (
        <p class="note">
          {controlWords.value.bestAccuracy(percent(best.accuracy), ruleOf(terms.value, system, best))}
        </p>
      )}
    </>
  );
}
