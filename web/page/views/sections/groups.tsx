import { listOf } from "../../../engine/input/options.js";
import { text } from "../../state/preferences.js";
import { Select } from "../../widgets/controls.js";
import { describingColumns, Filters } from "./filters.js";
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
  const groupBy = (group: string) =>
    workspace.reviseShown({ options: { ...options, group: group || undefined } });
  return (
    <>
      <div class="row no-print">
        <Select
          label={t.groupBy}
          value={listOf(options.group)[0] ?? ""}
          options={[["", t.nothing], ...columns.map(({ reference, name }) => [reference, name] as const)]}
          onChange={groupBy}
        />
        <Filters
          key={workspace.undone.value}
          columns={columns}
          options={options}
          onChange={(filtered) => workspace.reviseShown({ options: filtered })}
        />
      </div>
      {options.group ? <Blocks {...props} showTitles /> : <p class="note">{t.groupsIntro}</p>}
      {!options.group && likely.length > 0 && (
        <div class="row no-print">
          <span>{controlWords.value.likely}</span>
          {likely.map(({ reference, name }) => (
            <button key={reference} type="button" class="small" onClick={() => groupBy(reference)}>
              {name}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
