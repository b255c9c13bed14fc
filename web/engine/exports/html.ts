// Tables as HTML that Word and Excel paste as tables, and that a report shows as it is.
import type { Style } from "./document.js";
import { oneLine } from "./one-line.js";
import { isBold, joined, spansOf } from "../sections/common/tables.js";

export function escape(text: string): string {
  return oneLine(text).replace(/[&<>"]/gu, (character) => `&#${character.charCodeAt(0)};`);
}

export const html: Style = {
  heading: (text) => `<h2>${escape(text)}</h2>`,
  paragraph: (text) => `<p>${escape(text)}</p>`,
  table(table) {
    const { title, head, rows, textColumns, notes } = table;
    // Word and Excel take borders only from the cells' own styles, and Excel would run text that starts with =.
    const cell = (tag: string, content: string, column: number, rules: string) => {
      const look = textColumns.includes(column)
        ? "text-align:left;mso-number-format:'\\@'"
        : `text-align:right${tag === "td" ? ";white-space:nowrap" : ""}`;
      const kind = textColumns.includes(column) ? ' class="words"' : "";
      return `<${tag}${kind} style="${look};padding:2pt 5pt;${rules}">${content}</${tag}>`;
    };
    const headings = head.map((name, column) =>
      cell(
        "th",
        escape(name),
        column,
        `${table.over ? "" : "border-top:1pt solid;"}border-bottom:.5pt solid`,
      ),
    );
    const upper = spansOf(table, [...head.keys()]).map(
      ({ text, span }) =>
        `<th colspan="${span}" style="text-align:${span > 1 ? "center" : "right"};mso-number-format:'\\@';padding:2pt 5pt;border-top:1pt solid">${escape(text)}</th>`,
    );
    const lines = rows.map((row, index) =>
      row.map((text, column) => {
        const content = escape(text);
        const rules = index === rows.length - 1 ? "border-bottom:1pt solid" : "";
        return cell("td", isBold(table, index, column) ? `<b>${content}</b>` : content, column, rules);
      }),
    );
    return [
      '<table style="border-collapse:collapse">',
      ...(title ? [`<caption>${escape(title)}</caption>`] : []),
      `<thead>${table.over ? `<tr>${upper.join("")}</tr>` : ""}<tr>${headings.join("")}</tr></thead>`,
      `<tbody>${lines.map((cells) => `<tr>${cells.join("")}</tr>`).join("\n")}</tbody>`,
      "</table>",
      ...(notes.length > 0 ? [`<p class="note">${escape(joined(notes))}</p>`] : []),
    ].join("\n");
  },
};
