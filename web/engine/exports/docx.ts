// A Word document with three-line tables. Import it on demand.
import * as word from "docx";
import type { Document } from "../present/document.js";
import { COLUMN_GAP, type Panel, panelsOf } from "./fit.js";
import { oneLine } from "./one-line.js";
import { isBold, joined, type Table } from "../sections/common/tables.js";

/** Word counts type in half points, borders in eighths and lengths in twentieths. */
const TABLE_POINTS = 9;
const EM = 20 * TABLE_POINTS;
const CELL_MARGIN = Math.floor((COLUMN_GAP * EM) / 2);
const TEXT_WIDTH = 9026;
const FONT = { ascii: "Times New Roman", hAnsi: "Times New Roman", cs: "Times New Roman", eastAsia: "宋体" };

const rule = (points: number) => ({ style: word.BorderStyle.SINGLE, size: 8 * points, color: "000000" });
const small = (text: string, bold = false) =>
  new word.TextRun({ text: oneLine(text), bold, size: 2 * TABLE_POINTS });

function panelOf(table: Table, panel: Panel): word.Table {
  const natural = panel.map(({ width }) => (width + COLUMN_GAP) * EM);
  const stretch = Math.min(1.5, TEXT_WIDTH / natural.reduce((sum, width) => sum + width));
  const widths = natural.map((width) => Math.floor(width * stretch));
  const rowOf = (cells: string[], row: number) => {
    const [isHead, isLast] = [row < 0, row === table.rows.length - 1];
    const borders = isHead ? { top: rule(1.5), bottom: rule(0.75) } : isLast ? { bottom: rule(1.5) } : {};
    const children = panel.map(({ column }, place) => {
      const paragraph = new word.Paragraph({
        alignment: table.textColumns.includes(column) ? "left" : "right",
        keepNext: !isLast && table.rows.length <= 30,
        spacing: { before: 30, after: 30 },
        children: [small(cells[column] ?? "", isBold(table, row, column))],
      });
      const width = { size: widths[place] ?? 0, type: word.WidthType.DXA };
      return new word.TableCell({ borders, width, verticalAlign: "center", children: [paragraph] });
    });
    return new word.TableRow({ children, cantSplit: true, tableHeader: isHead || undefined });
  };
  return new word.Table({
    alignment: "center",
    layout: word.TableLayoutType.FIXED,
    width: { size: widths.reduce((sum, width) => sum + width), type: word.WidthType.DXA },
    columnWidths: widths,
    margins: { left: CELL_MARGIN, right: CELL_MARGIN },
    borders: word.TableBorders.NONE,
    rows: [rowOf(table.head, -1), ...table.rows.map(rowOf)],
  });
}

function tableOf(table: Table): (word.Paragraph | word.Table)[] {
  const caption = new word.Paragraph({
    alignment: "center",
    keepNext: true,
    spacing: { before: 240, after: 80 },
    children: [new word.TextRun({ text: oneLine(table.title), bold: true })],
  });
  const panels = panelsOf(table, TEXT_WIDTH / EM - COLUMN_GAP).flatMap((panel, index, { length }) => [
    panelOf(table, panel),
    // Word joins tables that have no paragraph between them.
    new word.Paragraph({
      spacing: { before: 60, after: 120 },
      children: index === length - 1 ? [small(joined(table.notes))] : [],
    }),
  ]);
  return [caption, ...panels];
}

export async function docxOf(parts: Document): Promise<Uint8Array<ArrayBuffer>> {
  const children = parts.flatMap(({ heading, blocks }) => [
    ...(heading ? [new word.Paragraph({ text: oneLine(heading), heading: "Heading2" })] : []),
    ...blocks.flatMap((block) =>
      typeof block === "string"
        ? new word.Paragraph({ text: oneLine(block), spacing: { after: 120 } })
        : tableOf(block),
    ),
  ]);
  const heading2 = {
    run: { font: FONT, size: 26, bold: true },
    paragraph: { spacing: { before: 300, after: 120 } },
  };
  const file = new word.Document({
    creator: "eerlab",
    lastModifiedBy: "eerlab",
    styles: { default: { document: { run: { font: FONT, size: 21 } }, heading2 } },
    sections: [{ children }],
  });
  return new Uint8Array(await word.Packer.toArrayBuffer(file));
}
