import type { ReadOptions } from "../../../engine/input/options.js";
import { text } from "../../state/preferences.js";
import { describingColumns, Filters } from "./filters.js";
import { GroupBy } from "./group-by.js";
import { controlWords } from "./protocol-words.js";
import { Blocks, type SectionProps } from "./shared.js";

const MOST_OFFERED = 4;

export function Groups(props: SectionProps) {
  const t = text.value.sections;
  const {
    workspace,
    result: { source },
  } = props;
  if (!source) return <Blocks {...props} showTitles />;

  const { options } = source;
  const columns = describingColumns(source.previews);
  const likely = columns.filter(({ isLikely }) => isLikely).slice(0, MOST_OFFERED);
  const revise = (changed: ReadOptions) => workspace.reviseShown({ options: changed });
  return (
    <>
      <div class="row no-print">
        <GroupBy columns={columns} options={options} onChange={revise} />
        <Filters key={workspace.undone.value} columns={columns} options={options} onChange={revise} />
      </div>
      {options.group ? <Blocks {...props} showTitles /> : <p class="note">{t.groupsIntro}</p>}
      {!options.group && likely.length > 0 && (
        <div class="row no-print">
          <span>{controlWords.value.likely}</span>
          {likely.map(({ reference, name }) => (
            <button
              key={reference}
              type="button"
              class="small"
              onClick={() => revise({ ...options, group: reference })}
            >
              {name}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
