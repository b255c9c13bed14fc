// What a file is for, and how its numbers are laid out.
import type { FilePreview } from "../../../engine/base/report.js";
import { type FileRole, fileRoleOf, withFileRole } from "../../state/edit-classes.js";
import { layoutOf, RATE_ROLES, valuesOf, withLayout, withOwn } from "../../state/edit-options.js";
import { text } from "../../state/preferences.js";
import { Select } from "../../widgets/controls.js";
import type { FileEdits } from "./column-menu.js";

function unitOf({ curve, columns }: FilePreview): string {
  const rates = columns.filter(({ role }) => RATE_ROLES.some((rate) => rate === role));
  const inPercent = curve?.inPercent.length ?? 0;
  return inPercent === 0 ? "fraction" : inPercent === rates.length ? "percent" : "mixed";
}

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
      {file.curve && (
        <Select
          label={t.settings.rates}
          value={valuesOf(edits, "rates")[0] ?? unitOf(file)}
          options={Object.entries(t.settings.rateUnits)}
          onChange={(unit) => onChange(withOwn(edits, { rates: [unit] }))}
        />
      )}
      {file.vectors?.isGallery && file.vectors.pairing === "gallery" && file.vectors.dimensions > 0 && (
        <Select
          label={t.settings.enrol}
          value={file.vectors.enrolsMean ? "mean" : ""}
          options={Object.entries(t.settings.enrolments)}
          onChange={(how) => onChange({ ...edits.options, enrol: how || undefined })}
        />
      )}
    </>
  );
}
