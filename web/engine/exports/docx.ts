// A Word document with three-line tables, figures and formulas. Import it on demand.
import * as word from "docx";
import type { Language } from "../base/messages/index.js";
import type { Drawing } from "../present/figure/shapes.js";
import type { Block } from "../sections/section.js";
import { shapesRun } from "./docx-drawing.js";
import { COLUMN_GAP, type Panel, panelsOf } from "./fit.js";
import { oneLine } from "./one-line.js";
import { isBold, joined, spansOf, type Table } from "../sections/common/tables.js";
import { EXPORT_WORDS } from "./words.js";

export interface Picture {
  caption: string;
  drawing: Drawing;
  png?: ArrayBuffer;
}

/** The last two are never a user's text. */
export type WordBlock = Block | Picture | { withVariables: string } | { formula: string };

/** A report has a title, and its tables and figures are numbered. */
interface ReportLook {
  title: string;
  language: Language;
}

/** Word counts type in half points, borders in eighths and lengths in twentieths. */
const TABLE_POINTS = 9;
const EM = 20 * TABLE_POINTS;
const CELL_MARGIN = Math.floor((COLUMN_GAP * EM) / 2);
const TEXT_WIDTH = 9026;
/** A computer that lacks Times New Roman may set the text in a face this much wider. */
const WIDEST_FACE = 1.2;
const PIXELS_PER_POINT = 96 / 72;
const BODY = { after: 120, line: 300 };
const FONT = { ascii: "Times New Roman", hAnsi: "Times New Roman", cs: "Times New Roman", eastAsia: "宋体" };

const rule = (points: number) => ({ style: word.BorderStyle.SINGLE, size: 8 * points, color: "000000" });
const small = (text: string, bold = false) =>
  new word.TextRun({ text: oneLine(text), bold, size: 2 * TABLE_POINTS });

function upperRows(table: Table, panel: Panel): word.TableRow[] {
  const children = spansOf(
    table,
    panel.map(({ column }) => column),
  ).map(({ text, span }) => {
    const paragraph = new word.Paragraph({
      alignment: span > 1 ? "center" : "right",
      keepNext: true,
      spacing: { before: 30, after: 30 },
      children: [small(text)],
    });
    const borders = { top: rule(1.5), ...(text && { bottom: rule(0.5) }) };
    return new word.TableCell({ borders, columnSpan: span, children: [paragraph] });
  });
  return table.over ? [new word.TableRow({ children, cantSplit: true, tableHeader: true })] : [];
}

function panelOf(table: Table, panel: Panel): word.Table {
  const natural = panel.map(({ width }) => (width + COLUMN_GAP) * EM);
  const stretch = Math.min(1.5, TEXT_WIDTH / natural.reduce((sum, width) => sum + width));
  const widths = natural.map((width) => Math.floor(width * stretch));
  const rowOf = (cells: string[], row: number) => {
    const [isHead, isLast] = [row < 0, row === table.rows.length - 1];
    const top = table.over ? {} : { top: rule(1.5) };
    const borders = isHead ? { ...top, bottom: rule(0.75) } : isLast ? { bottom: rule(1.5) } : {};
    const children = panel.map(({ column }, place) => {
      const paragraph = new word.Paragraph({
        alignment: table.textColumns.includes(column) ? "left" : "right",
        keepNext: (!isLast || table.notes.length > 0) && table.rows.length <= 30,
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
    rows: [...upperRows(table, panel), rowOf(table.head, -1), ...table.rows.map(rowOf)],
  });
}

function tableOf(table: Table, caption: word.ParagraphChild[]): (word.Paragraph | word.Table)[] {
  const above = new word.Paragraph({ style: "Caption", keepNext: true, children: caption });
  const panels = panelsOf(table, TEXT_WIDTH / EM / (table.over ? 1 : WIDEST_FACE) - COLUMN_GAP).flatMap(
    (panel, index, { length }) => [
      panelOf(table, panel),
      // Word joins tables that have no paragraph between them.
      new word.Paragraph({
        spacing: { before: 60, after: 120 },
        children: index === length - 1 ? [small(joined(table.notes))] : [],
      }),
    ],
  );
  return [above, ...panels];
}

function pictureOf({ caption, drawing, png }: Picture, number: number): word.Paragraph {
  const [width, height] = [drawing.width * PIXELS_PER_POINT, drawing.height * PIXELS_PER_POINT];
  const altText = { name: drawing.title, description: oneLine(caption) };
  const run = png
    ? new word.ImageRun({ type: "png", data: png, transformation: { width, height }, altText })
    : shapesRun(drawing, number, altText.description);
  return new word.Paragraph({
    alignment: "center",
    keepNext: true,
    spacing: { before: 200 },
    children: [run],
  });
}

/** `$t$` is set in italics, and `$N_FA$` with a subscript too. */
function withVariables(text: string): word.TextRun[] {
  return text.split("$").flatMap((piece, index) => {
    if (index % 2 === 0) return new word.TextRun(piece);
    const [letter, subscript] = piece.split("_");
    const below = subscript ? [new word.TextRun({ text: subscript, subScript: true })] : [];
    return [new word.TextRun({ text: letter, italics: true }), ...below];
  });
}

function formulaOf(formula: string, number: number): word.Paragraph {
  const tab = () => new word.TextRun({ children: [new word.Tab()] });
  return new word.Paragraph({
    spacing: BODY,
    tabStops: [
      { type: "center", position: TEXT_WIDTH / 2 },
      { type: "right", position: TEXT_WIDTH },
    ],
    children: [tab(), ...withVariables(formula), tab(), new word.TextRun(`(${number})`)],
  });
}

/** Turns blocks into paragraphs and tables, and numbers them as they come. */
function blockWriter(look?: ReportLook): (block: WordBlock) => (word.Paragraph | word.Table)[] {
  const counts = { table: 0, figure: 0, formula: 0 };
  const captionOf = (kind: "table" | "figure", text: string) => {
    if (!look) return [new word.TextRun(oneLine(text))];
    const { [kind]: label, afterNumber } = EXPORT_WORDS[look.language];
    // As a field, the number follows those of the thesis that it is pasted into.
    const number = new word.SimpleField(`SEQ ${label} \\* ARABIC`, String(++counts[kind]));
    return [new word.TextRun(`${label} `), number, new word.TextRun(afterNumber + oneLine(text))];
  };
  return (block) => {
    if (typeof block === "string") return [new word.Paragraph({ text: oneLine(block), spacing: BODY })];
    if ("rows" in block) return tableOf(block, captionOf("table", block.title));
    if ("formula" in block) return [formulaOf(block.formula, ++counts.formula)];
    if ("withVariables" in block)
      return [new word.Paragraph({ children: withVariables(block.withVariables), spacing: BODY })];
    const below = new word.Paragraph({ style: "Caption", children: captionOf("figure", block.caption) });
    return [pictureOf(block, counts.figure), below];
  };
}

export async function docxOf(
  parts: { heading?: string; blocks: WordBlock[] }[],
  look?: ReportLook,
): Promise<Uint8Array<ArrayBuffer>> {
  const write = blockWriter(look);
  const children = [
    ...(look ? [new word.Paragraph({ text: oneLine(look.title), heading: "Heading1" })] : []),
    ...parts.flatMap(({ heading, blocks }) => [
      ...(heading ? [new word.Paragraph({ text: oneLine(heading), heading: "Heading2" })] : []),
      ...blocks.flatMap(write),
    ]),
  ];
  const headingOf = (points: number) => ({
    run: { font: FONT, size: 2 * points, bold: true },
    paragraph: { keepNext: true, spacing: { before: 300, after: 120 } },
  });
  const caption = {
    id: "Caption",
    name: "caption",
    run: { bold: true, size: 20 },
    paragraph: { alignment: "center", spacing: { before: 160, after: 100 } },
  } as const;
  const file = new word.Document({
    creator: "eerlab",
    lastModifiedBy: "eerlab",
    styles: {
      default: {
        document: { run: { font: FONT, size: 21, language: { value: "en-GB", eastAsia: "zh-CN" } } },
        heading1: headingOf(16),
        heading2: headingOf(13),
      },
      paragraphStyles: [caption],
    },
    sections: [{ children }],
  });
  return new Uint8Array(await word.Packer.toArrayBuffer(file));
}
