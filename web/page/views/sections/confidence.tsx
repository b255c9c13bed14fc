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

export function Comparison(props: SectionProps) {
  const { result } = props;
  const { systems, baseline } = result.main.value;
  return (
    <>
      <div class="row">
        <Select
          label={text.value.sections.baseline}
          value={String(baseline)}
          options={result.visible.value.map((index) => [String(index), systems[index]?.name ?? ""])}
          onChange={(index) => result.patch({ baseline: Number(index) })}
        />
      </div>
      <Blocks {...props} />
    </>
  );
}
