import { text } from "../../state/preferences.js";
import { Select } from "../../widgets/controls.js";
import { Blocks, type SectionProps } from "./shared.js";

export function Confidence(props: SectionProps) {
  return (
    <>
      <Blocks {...props} />
      {props.result.system.value.intervals && <p class="note">{text.value.sections.bandOnDet}</p>}
    </>
  );
}

export function BaselineSelect({ result }: Pick<SectionProps, "result">) {
  const { systems, baseline } = result.main.value;
  return (
    <Select
      label={text.value.sections.baseline}
      value={String(baseline)}
      options={result.visible.value.map((index) => [String(index), systems[index]?.name ?? ""])}
      onChange={(index) => result.patch({ baseline: Number(index) })}
    />
  );
}

export function Comparison(props: SectionProps) {
  return (
    <>
      <div class="row no-print">
        <BaselineSelect result={props.result} />
      </div>
      <Blocks {...props} showTitles />
    </>
  );
}
