// What a file is for, and how its numbers are laid out.
import { type FileRole, fileRoleOf, withFileRole } from "../../state/edit-classes.js";
import { layoutOf, withLayout } from "../../state/edit-options.js";
import { text } from "../../state/preferences.js";
import { Select } from "../../widgets/controls.js";
import type { FileEdits } from "./column-menu.js";

export function FileMenus({ isRead, ...edits }: FileEdits & { isRead: boolean }) {
  const t = text.value.readingTable;
  const { file, previews, onChange } = edits;
  const role = fileRoleOf(edits, isRead);
  return (
    <>
      {previews.length > 1 && (
        <Select
          label={t.roleOf(file.file)}
          hideLabel
          value={role}
          options={Object.entries(t.fileRoles) as [FileRole, string][]}
          onChange={(chosen) => onChange(withFileRole(edits, chosen))}
        />
      )}
      {file.columns.length > 1 && role !== "unused" && (
        <Select
          label={t.layoutOf(file.file)}
          hideLabel
          value={layoutOf(edits)}
          options={Object.entries(t.layouts)}
          onChange={(layout) => onChange(withLayout(edits, layout))}
        />
      )}
    </>
  );
}
