// One worksheet. Only its filled cells are kept, so time and memory follow those and not its extent.
import { refusal } from "../source.js";
import { cellOf } from "./cells.js";
import { LIMITS } from "./limits.js";
import { type Content, linesContent } from "./parts.js";
import type { Attributes, XmlListener } from "./xml.js";

const LAST_ROW = 1_048_576;
const LAST_COLUMN = 16_384;
/** Columns keep their numbers, but for those beyond a gap wider than this. */
const WIDEST_GAP = 16;

/** What the sheets of a workbook share. */
export interface Book {
  file: string;
  strings: string[];
  /** For each cell style. */
  isDate: boolean[];
  dayOfUnixEpoch: number;
}

/** Gathers the text of a string or a value, less any phonetic guide. */
export class TextGatherer {
  #text = "";
  #isInText = false;
  #isInGuide = false;

  open(name: string): void {
    if (name === "rPh") this.#isInGuide = true;
    this.#isInText = (name === "t" || name === "v") && !this.#isInGuide;
  }

  text(text: string): void {
    if (this.#isInText) this.#text += text;
  }

  close(name: string): void {
    if (name === "rPh") this.#isInGuide = false;
    this.#isInText = false;
  }

  take(): string {
    const text = this.#text;
    this.#text = "";
    return text;
  }
}

/** From 0, for "B7" and the like. */
function placeOf(reference: string): [row: number, column: number] {
  let column = 0;
  let at = 0;
  for (; reference.charCodeAt(at) >= 65; at++) column = 26 * column + (reference.charCodeAt(at) & 31);
  return [Number(reference.slice(at)) - 1, column - 1];
}

export class Sheet implements XmlListener {
  /** By row: each filled cell's column, then its text. */
  readonly #rows = new Map<number, (number | string)[]>();
  readonly #columns = new Set<number>();
  readonly #hiddenRows: number[] = [];
  readonly #merges: string[] = [];
  readonly #gatherer = new TextGatherer();
  #cell: Attributes = {};
  #row = -1;
  #column = -1;

  constructor(private readonly book: Book) {}

  open(name: string, attributes: () => Attributes): void {
    this.#gatherer.open(name);
    if (name === "c") {
      this.#cell = attributes();
      [this.#row, this.#column] = this.#cell.r ? placeOf(this.#cell.r) : [this.#row, this.#column + 1];
      this.#gatherer.take();
    } else if (name === "row") {
      const { r: number, hidden } = attributes();
      [this.#row, this.#column] = [Number(number ?? this.#row + 2) - 1, -1];
      if (hidden === "1" || hidden === "true") this.#hiddenRows.push(this.#row);
    } else if (name === "mergeCell") {
      this.#merges.push(attributes().ref ?? "");
    }
  }

  text(text: string): void {
    this.#gatherer.text(text);
  }

  close(name: string): void {
    this.#gatherer.close(name);
    const text = name === "c" ? this.#shown(this.#gatherer.take()) : "";
    if (text === "") return;
    const [row, column] = [this.#row, this.#column];
    if (!(Number.isInteger(row) && row >= 0 && row < LAST_ROW && column >= 0 && column < LAST_COLUMN))
      throw refusal(this.book.file, "badWorkbook");
    const cells = this.#rows.get(row);
    if (cells) cells.push(column, text);
    else this.#rows.set(row, [column, text]);
    this.#columns.add(column);
  }

  #shown(stored: string): string {
    const { t: type = "n", s: style } = this.#cell;
    if (stored === "") return "";
    if (type === "b") return String(stored === "1" || stored === "true");
    if (type === "s") {
      const text = this.book.strings[Number(stored)];
      if (text === undefined) throw refusal(this.book.file, "badWorkbook");
      return text;
    }
    const number = type === "n" ? Number(stored) : NaN;
    if (!(Math.abs(number) <= Number.MAX_SAFE_INTEGER)) return cellOf(stored.trim());
    if (!this.book.isDate[Number(style ?? 0)]) return String(number);
    // As a number, a date or a time would pass for a score.
    const date = new Date(Math.round((number - this.book.dayOfUnixEpoch) * 86_400_000));
    return Number.isNaN(date.getTime()) ? String(number) : date.toISOString();
  }

  /** A cell that is merged downwards holds for each of its rows. One merged across is a title, and stays one. */
  #fillMerges(): void {
    let steps = 0;
    for (const merge of this.#merges) {
      const [[top, column] = [0, 0], [bottom] = [0]] = merge.split(":").map(placeOf);
      const first = this.#rows.get(top) ?? [];
      const at = first.indexOf(column);
      if (at < 0) continue;
      steps += first.length + Math.max(0, Math.min(bottom, LAST_ROW) - top || 0);
      if (steps > LIMITS.mergedCells) throw refusal(this.book.file, "tooManyCells", LIMITS.mergedCells);
      for (let row = top + 1; row <= Math.min(bottom, LAST_ROW); row++)
        this.#rows.get(row)?.push(column, first[at + 1] ?? "");
    }
  }

  /** A row to a line, so that a message names the row. `undefined` if no cell is filled. */
  content(): Content | undefined {
    if (this.#rows.size === 0) return undefined;
    this.#fillMerges();
    const positions: number[] = [];
    let [width, previous] = [0, -1];
    for (const column of [...this.#columns].sort((a, b) => a - b)) {
      width += Math.min(column - previous, WIDEST_GAP + 1);
      positions[(previous = column)] = width - 1;
    }
    if (this.#rows.size * width > LIMITS.cells) throw refusal(this.book.file, "tooManyCells", LIMITS.cells);
    let height = 0;
    for (const row of this.#rows.keys()) height = Math.max(height, row + 1);
    const content = linesContent(
      undefined,
      [height, Math.ceil((width * this.#rows.size) / height)],
      (row) => {
        const filled = this.#rows.get(row);
        if (!filled) return "\n";
        const cells = new Array<string>(width).fill("");
        for (let at = 0; at < filled.length; at += 2)
          cells[positions[filled[at] as number] ?? 0] = filled[at + 1] as string;
        return `${cells.join("\t")}\n`;
      },
    );
    const hiddenRows = this.#hiddenRows.filter((row) => this.#rows.has(row)).length;
    return { ...content, remarks: hiddenRows > 0 ? { hiddenRows } : {} };
  }
}
