import type { FilePreview } from "../../../engine/base/report.js";
import { COLUMN_ROLES, type ColumnRole, type ReadOptions } from "../../../engine/input/options.js";
import { type Column, roleOf, withRole } from "../../state/edit-options.js";
import { terms, text } from "../../state/preferences.js";
import { Select } from "../../widgets/controls.js";

/** What every control of the table gets. */
export interface Edits {
  previews: FilePreview[];
  options: ReadOptions;
  onChange: (options: ReadOptions) => void;
}

export type FileEdits = Edits & { file: FilePreview };

export function headingOf({ name, number }: Column): string {
  return name || terms.value.column(String(number));
}

/** A matrix's and an embedding's columns have fewer roles, under their own names. */
function rolesFor(file: FilePreview): Partial<Record<ColumnRole, string>> {
  const { roles, vectorRoles } = text.value.readingTable;
  if (file.vectors) return { ...vectorRoles, ignore: roles.ignore };
  return file.truth === "names" ? { score: roles.score, probe: roles.probe, ignore: roles.ignore } : roles;
}

export function ColumnMenu({ file, column, options, onChange }: FileEdits & { column: Column }) {
  const t = text.value.readingTable;
  const role = roleOf(options, file, column);
  const names = rolesFor(file);
  const offered = COLUMN_ROLES.filter((other) => other in names || other === role);
  return (
    <Select
      label={t.roleOf(headingOf(column))}
      hideLabel
      value={role}
      options={offered.map((other) => [other, names[other] ?? t.roles[other]])}
      onChange={(chosen) => onChange(withRole(options, file, column, chosen))}
    />
  );
}
