// The columns whose values together name a trial's group.
import { listOf, type ReadOptions } from "../../../engine/input/options.js";
import { text } from "../../state/preferences.js";
import { Select } from "../../widgets/controls.js";

interface Props {
  columns: { reference: string; name: string }[];
  options: ReadOptions;
  onChange: (options: ReadOptions) => void;
}

/** A menu for each chosen column, and one more while any is left. */
export function GroupBy({ columns, options, onChange }: Props) {
  const t = text.value.sections;
  const chosen = listOf(options.group);
  const set = (place: number, reference: string) => {
    const group = chosen.toSpliced(place, 1, reference).filter(Boolean);
    onChange({ ...options, group: group.length > 0 ? group : undefined });
  };
  const menus = chosen.length < Math.max(columns.length, 1) ? [...chosen, ""] : chosen;
  return menus.map((value, place) => (
    <Select
      key={place}
      label={place === 0 ? t.groupBy : text.value.readingTable.andBy}
      value={value}
      options={[
        ["", t.nothing],
        ...columns
          .filter(({ reference }) => reference === value || !chosen.includes(reference))
          .map(({ reference, name }) => [reference, name] as const),
      ]}
      onChange={(reference) => set(place, reference)}
    />
  ));
}
