import { useState } from "preact/hooks";
import type { TableFormat } from "../../engine/exports/formats.js";
import type { Table } from "../../engine/sections/common/tables.js";
import { download } from "../state/files.js";
import { text } from "../state/preferences.js";
import { CopyButton } from "./controls.js";

export const FORMAT_NAMES: Record<TableFormat, string> = {
  docx: "Word",
  tex: "LaTeX",
  md: "Markdown",
  csv: "CSV",
};
export const FORMATS = Object.keys(FORMAT_NAMES) as TableFormat[];

const loadFormats = () => import("../../engine/exports/formats.js");

export async function saveTable(table: Table, format: TableFormat, name = table.title): Promise<void> {
  const { TABLE_FORMATS } = await loadFormats();
  download(`${name.slice(0, 80)}.${format}`, await TABLE_FORMATS[format]([{ blocks: [table] }]));
}

/** Word takes the HTML, and a text editor the cells with tabs between them. */
export function clipboardItemOf(table: Table): ClipboardItem {
  const as = async (type: "text/html" | "text/plain") =>
    new Blob([(await loadFormats()).CLIPBOARD_FORMATS[type](table)], { type });
  return new ClipboardItem({ "text/html": as("text/html"), "text/plain": as("text/plain") });
}

/** One quiet button, which opens the ways to copy or save a table. */
export function TableActions({ table }: { table: Table }) {
  const t = text.value.table;
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="table-actions no-print">
      <button type="button" class="small quiet" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {t.take}
      </button>
      {isOpen && <CopyButton label={t.copy} value={() => clipboardItemOf(table)} />}
      {isOpen &&
        FORMATS.map((format) => (
          <button key={format} type="button" class="small" onClick={() => void saveTable(table, format)}>
            {FORMAT_NAMES[format]}
          </button>
        ))}
    </div>
  );
}
