// The sheets of an .xlsx file that hold data.
import type { Member } from "../members.js";
import { refusal } from "../source.js";
import { cellOf } from "./cells.js";
import { type Allowance, LIMITS } from "./limits.js";
import { membersFrom, type Part, unreadMember } from "./parts.js";
import { type Book, Sheet, TextGatherer } from "./sheet.js";
import { type Attributes, readXml, type XmlListener } from "./xml.js";
import type { Entry } from "./zip.js";

export const WORKBOOK_PATH = "xl/workbook.xml";

type ReadPart = (path: string, listener: XmlListener) => Promise<void>;

/** Each element's name and attributes, in order. */
async function elementsOf(read: ReadPart, path: string | undefined): Promise<[string, Attributes][]> {
  const elements: [string, Attributes][] = [];
  if (path) await read(path, { open: (name, attributes) => elements.push([name, attributes()]) });
  return elements;
}

async function sharedStrings(read: ReadPart, path: string | undefined): Promise<string[]> {
  const strings: string[] = [];
  const gatherer = new TextGatherer();
  const close = (name: string) => {
    gatherer.close(name);
    if (name === "si") strings.push(cellOf(gatherer.take().trim()));
  };
  if (path)
    await read(path, { open: (name) => gatherer.open(name), text: (text) => gatherer.text(text), close });
  return strings;
}

/** The built-in formats of dates and times, East Asian ones too. */
const DATE_FORMAT_ID = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/u;

function dateStyles(styles: [string, Attributes][]): boolean[] {
  const codes = new Map<string | undefined, string | undefined>();
  const isDate: boolean[] = [];
  let section = "";
  for (const [name, { numFmtId = "0", formatCode }] of styles) {
    if (["cellStyleXfs", "cellXfs", "dxfs"].includes(name)) section = name;
    if (name === "numFmt" && section === "") codes.set(numFmtId, formatCode);
    if (name !== "xf" || section !== "cellXfs") continue;
    const code = codes.get(numFmtId)?.replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|general/giu, "");
    isDate.push(code === undefined ? DATE_FORMAT_ID.test(numFmtId) : /[ymdhs]/iu.test(code));
  }
  return isDate;
}

export async function workbookMembers(
  file: string,
  entries: Entry[],
  wanted: string[],
  allowance: Allowance,
): Promise<Member[]> {
  const damaged = () => refusal(file, "badWorkbook");
  const byPath = new Map(entries.map((entry) => [entry.path.toLowerCase(), entry]));
  const read: ReadPart = (path, listener) => {
    const entry = byPath.get(path.toLowerCase());
    if (!entry) throw damaged();
    allowance.spend(file, entry.size, LIMITS.workbookBytes);
    return readXml(entry, damaged, listener);
  };

  const relations = (await elementsOf(read, "xl/_rels/workbook.xml.rels")).map(
    ([, { Id, Type = "", Target = "" }]) => ({
      id: Id,
      type: Type.slice(Type.lastIndexOf("/") + 1),
      path: Target.startsWith("/") ? Target.slice(1) : `xl/${Target}`,
    }),
  );
  const pathOf = (kind: string) =>
    relations.find(({ type, path }) => type === kind && byPath.has(path.toLowerCase()))?.path;
  const sheetPaths = new Map(
    relations.filter(({ type }) => type === "worksheet").map(({ id, path }) => [id, path]),
  );
  const workbook = await elementsOf(read, WORKBOOK_PATH);
  const sheets = workbook.flatMap(([element, { name = "", id, state = "visible" }]) => {
    const path = element === "sheet" && sheetPaths.get(id);
    return path ? [{ name, path, isHidden: state !== "visible" }] : [];
  });
  const unknown = wanted.find((name) => !sheets.some((sheet) => sheet.name === name));
  if (unknown !== undefined)
    throw refusal(file, "noSuchSheet", unknown, sheets.map(({ name }) => name).join(", "));
  const chosen = sheets.filter(({ name, isHidden }) =>
    wanted.length > 0 ? wanted.includes(name) : !isHidden,
  );
  const hidden = sheets.filter(({ isHidden }) => isHidden && wanted.length === 0).map(({ name }) => name);
  const size = chosen.reduce((sum, { path }) => sum + (byPath.get(path.toLowerCase())?.size ?? 0), 0);
  if (size > LIMITS.workbookBytes) throw refusal(file, "tooLarge", LIMITS.workbookBytes);

  const book: Book = {
    file,
    strings: await sharedStrings(read, pathOf("sharedStrings")),
    isDate: dateStyles(await elementsOf(read, pathOf("styles"))),
    dayOfUnixEpoch: workbook.some(([, { date1904 }]) => date1904 === "1" || date1904 === "true")
      ? 24_107
      : 25_569,
  };
  const parts: Part[] = [];
  for (const { name, path } of chosen) {
    const sheet = new Sheet(book);
    await read(path, sheet);
    const content = sheet.content();
    if (content) parts.push({ path: [name], content });
  }
  if (parts.length === 0)
    throw hidden.length > 0 ? refusal(file, "onlyHiddenSheets", hidden.join(", ")) : refusal(file, "noRows");
  if (parts.length + hidden.length > LIMITS.members) throw refusal(file, "tooManyMembers", LIMITS.members);
  const members = membersFrom(file, parts).map((member) => ({
    ...member,
    isOptional: member.isOptional && wanted.length === 0,
  }));
  return [...members, ...hidden.map((name) => unreadMember(`${file}/${name}`))];
}
