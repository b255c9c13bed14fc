import type { FilePreview } from "../../../engine/base/report.js";
import { COLUMN_ROLES, type ColumnRole, type ReadOptions } from "../../../engine/input/options.js";
import { type Column, layoutOf, roleOf, withRole } from "../../state/edit-options.js";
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

/** A matrix's, an embedding's and a curve's columns have fewer roles, under their own names. */
function rolesFor(edits: FileEdits): Partial<Record<ColumnRole, string>> {
  const { roles, vectorRoles } = text.value.readingTable;
  const { farColumn, frrColumn, tarColumn, ...ofTrials } = roles;
  const { score, label, probe, system, ignore } = roles;
  const layout = layoutOf(edits);
  if (layout === "curve") return { farColumn, frrColumn, tarColumn, system, ignore };
  if (layout === "classes" || layout === "cells") return { score, label, ignore };
  if (edits.file.vectors !== null || (layout !== "table" && layout !== "matrix"))
    return { ...vectorRoles, ignore };
  return layout === "matrix" ? { score, probe, ignore } : ofTrials;
}

export function ColumnMenu({ column, ...edits }: FileEdits & { column: Column }) {
  const t = text.value.readingTable;
  const role = roleOf(edits, column);
  // A filter, a group and a fold are set under "More settings", but such a column is not unused.
  const aside = Object.entries(t.otherUses).find(([use]) => use === column.role)?.[1];
  const names = { ...rolesFor(edits), ...(aside && { ignore: aside }) };
  const offered = COLUMN_ROLES.filter((other) => other in names || other === role);
  return (
    <Select
      label={t.roleOf(headingOf(column))}
      hideLabel
      value={role}
      options={offered.map((other) => [other, names[other] ?? t.roles[other]])}
      onChange={(chosen) => edits.onChange(withRole(edits, column, chosen))}
    />
  );
}
