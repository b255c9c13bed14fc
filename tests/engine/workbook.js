import { strToU8, zipSync } from "fflate";

const SCHEMAS = "http://schemas.openxmlformats.org";

export function sheetXml(rows) {
  const cell = (value, column, row) => {
    const place = `r="${String.fromCharCode(65 + column)}${row + 1}"`;
    return typeof value === "number"
      ? `<c ${place}><v>${value}</v></c>`
      : `<c ${place} t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  const body = rows.map(
    (cells, row) =>
      `<row r="${row + 1}">${cells.map((value, column) => cell(value, column, row)).join("")}</row>`,
  );
  return `<worksheet xmlns="${SCHEMAS}/spreadsheetml/2006/main"><sheetData>${body.join("")}</sheetData></worksheet>`;
}

/** The bytes of an .xlsx file, from each sheet's name and its rows or XML. */
export function workbook(sheets, hidden = []) {
  const names = Object.keys(sheets);
  const each = (write) => names.map((name, index) => write(index + 1, name)).join("");
  const relation = `${SCHEMAS}/officeDocument/2006/relationships`;
  const parts = {
    "xl/workbook.xml": `<workbook xmlns="${SCHEMAS}/spreadsheetml/2006/main" xmlns:r="${relation}"><sheets>${each((id, name) => `<sheet name="${name}" sheetId="${id}" state="${hidden.includes(name) ? "hidden" : "visible"}" r:id="r${id}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each((id) => `<Relationship Id="r${id}" Type="${relation}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, index) => [
        `xl/worksheets/sheet${index + 1}.xml`,
        typeof sheets[name] === "string" ? sheets[name] : sheetXml(sheets[name]),
      ]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}
