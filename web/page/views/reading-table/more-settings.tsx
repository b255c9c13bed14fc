// The settings that few files need, folded away.
import { useState } from "preact/hooks";
import type { FilePreview, SystemReport } from "../../../engine/base/report.js";
import type { Draft } from "../../state/draft.js";
import { terms, text } from "../../state/preferences.js";
import { Select } from "../../widgets/controls.js";
import { describingColumns, Filters } from "../sections/filters.js";
import { GroupBy } from "../sections/group-by.js";
import type { Edits } from "./column-menu.js";
import { FileSettings } from "./file-settings.js";

const directionOf = ({ higherIsGenuine }: SystemReport) => (higherIsGenuine ? "higher" : "lower");

function Directions({ systems, options, onChange }: Edits & { systems: SystemReport[] }) {
  const t = text.value.readingTable;
  const set = (changed: SystemReport, chosen: string) =>
    onChange({
      ...options,
      direction: systems.map((system) => (system === changed ? chosen : directionOf(system))),
    });
  return systems.map((system, index) => (
    <div key={index} class="row">
      <Select
        label={systems.length > 1 ? t.directionOf(system.system ?? system.name) : t.direction}
        value={
          (options.direction?.length === systems.length &&
            options.direction.filter((told) => told === "higher" || told === "lower")[index]) ||
          directionOf(system)
        }
        options={[
          ["higher", terms.value.higherIsGenuine],
          ["lower", terms.value.lowerIsGenuine],
        ]}
        onChange={(chosen) => set(system, chosen)}
      />
      <span class="note">{t.directionReasons[system.directionReason]}</span>
    </div>
  ));
}

function Subsets({ previews, options, onChange }: Edits) {
  const t = text.value.sections;
  const columns = describingColumns(previews);
  if (columns.length === 0) return null;
  const named = [
    ["", t.nothing] as const,
    ...columns
      .filter(({ values }) => values.length > 0)
      .map(({ reference, name }) => [reference, name] as const),
  ];
  return (
    <div class="row">
      <Filters columns={columns} options={options} onChange={onChange} />
      <GroupBy columns={columns} options={options} onChange={onChange} />
      <Select
        label={text.value.readingTable.fold}
        value={options.fold ?? ""}
        options={named}
        onChange={(column) => onChange({ ...options, fold: column || undefined })}
      />
    </div>
  );
}

export function MoreSettings({ draft, shown, ...edits }: Edits & { draft: Draft; shown: FilePreview[] }) {
  const t = text.value.readingTable;
  const [isOpen, setOpen] = useState(false);
  const { options, onChange } = edits;
  // A fused system is not read from a file.
  const read = draft.attempt.loaded?.report.systems.slice(0, options.fuse ? -1 : undefined) ?? [];
  // A system has one direction on all its sets.
  const systems = read.filter(
    ({ system }, index) => system === undefined || system !== read[index - 1]?.system,
  );
  const names =
    shown.length > 0 ? shown.map(({ file }) => file) : draft.request.files.map(({ name }) => name);
  return (
    <details class="more" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t.more}</summary>
      {isOpen && (
        <div class="stack">
          <Directions systems={systems} {...edits} />
          <Subsets {...edits} />
          {names.map((name) => (
            <FileSettings key={name} name={name} isOnly={names.length === 1} {...edits} />
          ))}
          <button type="button" class="link" onClick={() => onChange({})}>
            {t.reset}
          </button>
        </div>
      )}
    </details>
  );
}
