// What a reading left aside, with the one click that puts it to use.
import { unusedColumns } from "../../engine/present/reading.js";
import type { ReadOptions } from "../../engine/input/options.js";
import type { FilePreview } from "../../engine/base/report.js";
import { withRole } from "../state/edit-options.js";
import { text } from "../state/preferences.js";
import { headingOf } from "./first-rows.js";

const SHOWN_UNFOLDED = 4;

interface Props {
  previews: FilePreview[];
  options: ReadOptions;
  onChange: (options: ReadOptions) => void;
}

export function Unused({ previews, options, onChange }: Props) {
  const t = text.value.unused;
  const columns = previews.flatMap((file) => unusedColumns(file).map((column) => ({ file, column })));
  const files = previews.filter(({ truth }) => truth === "unknown").map(({ file }) => file);
  if (columns.length + files.length === 0) return null;
  const items = columns.map(({ file, column }) => {
    const name = headingOf(column);
    const isFew = column.values.length > 1 && column.values.length < file.rowsSurveyed;
    const uses = [
      column.isNumeric &&
        !file.isKey &&
        !file.matrix &&
        (["system", () => withRole(options, file, column, "score")] as const),
      isFew && (["group", () => ({ ...options, group: `${file.file}:${column.number}` })] as const),
      isFew &&
        column.values.length <= 24 &&
        (["truth", () => withRole(options, file, column, "label")] as const),
    ].filter((use) => use !== false);
    return (
      <span key={`${file.file}:${column.number}`} class="unused-column">
        <span title={file.file}>{previews.length > 1 && !column.name ? `${file.file}: ${name}` : name}</span>
        {uses.map(([use, edit]) => (
          <button
            key={use}
            type="button"
            class="link no-print"
            aria-label={t.use(name, t.uses[use])}
            onClick={() => onChange(edit())}
          >
            {t.uses[use]}
          </button>
        ))}
      </span>
    );
  });
  const all = [
    ...items,
    ...files.map((file) => (
      <span key={file} class="unused-column">
        {file}
      </span>
    )),
  ];
  return all.length <= SHOWN_UNFOLDED ? (
    <p class="unused">
      {t.title} {all}
    </p>
  ) : (
    <details class="unused">
      <summary>
        {t.title} {[...columns.map(({ column }) => headingOf(column)), ...files].join(t.comma)}
      </summary>
      {all}
    </details>
  );
}
