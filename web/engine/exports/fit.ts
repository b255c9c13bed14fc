// Lays a table out for a page of fixed width, with no font at hand. Widths are in ems, and err on the wide side.
import { at } from "../base/report.js";
import type { Table } from "../sections/common/tables.js";

/** Some of a table's columns, side by side. */
export type Panel = { column: number; width: number; heading: string[] }[];

export const COLUMN_GAP = 0.8;
const NARROWEST_TEXT = 8.5;
const WIDEST_TEXT = 20;

function widthOf(text: string): number {
  const widths = Array.from(text, (character): number => {
    if (/[\d–*]/u.test(character)) return 0.52;
    if (/[ .,:;()[\]ijlft'’]/u.test(character)) return 0.36;
    if (/[a-z]/u.test(character)) return /[mw]/u.test(character) ? 0.84 : 0.54;
    if (/[A-Z%≤≥−+-]/u.test(character)) return /[MW]/u.test(character) ? 1.05 : 0.83;
    return 1.05;
  });
  return widths.reduce((sum, width) => sum + width, 0);
}

/** Broken at spaces, but never between a sign and its number. */
function linesOf(heading: string, width: number): string[] {
  return heading.split(/(?<![≤≥]) (?![≤≥])/u).reduce<string[]>((lines, word) => {
    const longer = `${lines.at(-1) ?? ""} ${word}`;
    return lines.length > 0 && widthOf(longer) <= width ? lines.with(-1, longer) : [...lines, word];
  }, []);
}

const totalOf = (panel: Panel) => panel.reduce((sum, { width }) => sum + width + COLUMN_GAP, -COLUMN_GAP);

/** Text wraps. If the columns still do not fit, they go into several panels, each of which repeats the first. */
export function panelsOf({ head, over, rows, textColumns, bold = [] }: Table, room: number): Panel[] {
  const columns = head.map((name, column) => {
    const isText = textColumns.includes(column);
    const stretch = bold.some(([, other]) => other === column) ? 1.16 : 1;
    const natural = stretch * Math.max(0, ...rows.map((row) => widthOf(row[column] ?? "")));
    const heading = linesOf(name, Math.max(natural, 5));
    const above = over
      ? widthOf(at(over, column)) / over.filter((other) => other === over[column]).length
      : 0;
    const wanted = Math.max(
      isText ? Math.min(natural, WIDEST_TEXT) : natural,
      above,
      ...heading.map(widthOf),
    );
    const least = isText ? Math.max(Math.min(wanted, NARROWEST_TEXT), ...heading.map(widthOf)) : wanted;
    return { column, heading, width: least, wanted };
  });
  // An interval means nothing without the figure before it.
  const isInterval = (column: number) => rows.some((row) => /^\[.*\]$|\d%? – \d/u.test(row[column] ?? ""));
  const groups = columns.slice(1).reduce<(typeof columns)[]>((done, entry) => {
    const { column } = entry;
    const belongs = over ? over[column] === over[column - 1] : isInterval(column);
    const joins = done.length > 0 && !textColumns.includes(column) && belongs;
    const longer = [...(done.at(-1) ?? []), entry];
    return joins && totalOf([at(columns, 0), ...longer]) <= room ? done.with(-1, longer) : [...done, [entry]];
  }, []);
  const pack = (most: number) =>
    groups.reduce(
      (panels, group) => {
        const last = at(panels, -1);
        return last.length === 1 || (last.length <= most && totalOf([...last, ...group]) <= room)
          ? panels.with(-1, [...last, ...group])
          : [...panels, [at(columns, 0), ...group]];
      },
      [columns.slice(0, 1)],
    );
  const fullest = pack(Infinity);
  const even = pack(Math.ceil((columns.length - 1) / fullest.length));
  return (even.length === fullest.length ? even : fullest).map((panel) => {
    const lacking = panel.reduce((sum, { width, wanted }) => sum + wanted - width, 0);
    const share = Math.max(0, Math.min(1, (room - totalOf(panel)) / (lacking || 1)));
    return panel.map(({ wanted, width, ...rest }) => ({ ...rest, width: width + share * (wanted - width) }));
  });
}

/** About how many lines a row takes. */
export function heightOf(row: string[], panel: Panel): number {
  return Math.max(
    1,
    ...panel.map(({ column, width }) => Math.ceil(widthOf(row[column] ?? "") / (width + 0.01))),
  );
}

/** The panels as tables of their own. The first has the title, and the last the notes. */
export function inPanels(table: Table, room: number): Table[] {
  return panelsOf(table, room).map((panel, index, { length }) => {
    const kept = panel.map(({ column }) => column);
    const pick = (row: string[]) => kept.map((column) => row[column] ?? "");
    return {
      title: index === 0 ? table.title : "",
      head: pick(table.head),
      over: table.over && pick(table.over),
      rows: table.rows.map(pick),
      textColumns: table.textColumns.map((column) => kept.indexOf(column)),
      bold: table.bold?.map(([row, column]) => [row, kept.indexOf(column)]),
      notes: index === length - 1 ? table.notes : [],
    };
  });
}
