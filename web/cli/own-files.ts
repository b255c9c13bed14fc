// Tells a file that is just as eerlab wrote it from one that holds someone's work.
import { createHash } from "node:crypto";
import { TERMS, type Terms } from "../engine/base/messages/terms.js";
import { entriesOf } from "../engine/input/containers/zip.js";
import { isResultFile } from "../engine/input/is-result-file.js";
import { collected, unheard } from "../engine/input/source.js";

export type Content = string | Uint8Array;

/** For the formats that people edit as text: a comment, on a line of its own. */
const COMMENTS: Record<string, ((text: string) => string) | undefined> = {
  ".html": (text) => `<!-- ${text} -->\n`,
  ".svg": (text) => `<!-- ${text} -->\n`,
  ".tex": (text) => `% ${text}\n`,
  ".md": (text) => `\n[//]: # (${text})\n`,
};
const SEAL = "Written by eerlab, checksum";

/** The content with its own checksum in a last comment, so that any later edit shows. */
export function sealed(extension: string, content: Content): Content {
  const comment = COMMENTS[extension];
  if (!comment || typeof content !== "string") return content;
  const line = comment(`${SEAL} ${createHash("sha256").update(content).digest("hex").slice(0, 16)}`);
  const end = /(<\/(html|svg)>\n)?$/u.exec(content)?.index;
  return content.slice(0, end) + line + content.slice(end);
}

function hasWholeSeal(extension: string, text: string): boolean {
  const checksum = new RegExp(`${SEAL} (\\w+)`, "u").exec(text.slice(text.lastIndexOf(SEAL)))?.[1];
  const line = COMMENTS[extension]?.(`${SEAL} ${checksum ?? ""}`);
  return line !== undefined && sealed(extension, text.replace(line, "")) === text;
}

const LARGEST_TABLE = 2 ** 20;
const SET_CELL = /^([\d.]+%?\*?†?( \[.*\])?|\D+)$/u;
const withoutNumbers = (heading: string) => heading.replace(/\d[\d.]*(e-\d+)?%?/gu, "#");

/** What stands under this heading of the comparison table, if it can have such a heading. */
function cellPattern(t: Terms, heading: string): RegExp | undefined {
  if (heading === "EER") return /^\d+\.\d{2,}%$/u;
  if (heading === "AUC") return /^\d\.\d{4,}$/u;
  if (heading === t.genuine || heading === t.impostor) return /^\d+$/u;
  const others = ["EER", "AUC", t.tarAt("#"), "minDCF (#)", t.interval, t.cautiousRange].map(withoutNumbers);
  return others.includes(withoutNumbers(heading.replace(/^Δ /u, ""))) ? /./u : undefined;
}

/** A CSV can hold no comment, so it must have the shape of the comparison table, with one row for each system. */
function isComparisonTable(text: string): boolean {
  if (!text.startsWith("\ufeff") || text.length > LARGEST_TABLE) return false;
  // Sets stand above the headings, on a line that starts with an empty cell.
  const hasSets = text.startsWith("\ufeff,");
  const lines = text
    .slice(1)
    .trimEnd()
    .split("\n")
    .slice(hasSets ? 1 : 0);
  const [head = [], ...rows] = lines.map((line) => line.match(/("[^"]*"|[^,])+/gu) ?? []);
  const t = Object.values(TERMS).find(({ system }) => head[0] === system);
  if (!t || rows.length === 0 || new Set(rows.map(([name]) => name)).size < rows.length) return false;
  const patterns = [/./u, ...head.slice(1).map((heading) => (hasSets ? SET_CELL : cellPattern(t, heading)))];
  return rows.every((row) => row.length === head.length && row.every((cell, at) => patterns[at]?.test(cell)));
}

/** Word puts its user's name here when it saves, and any library that edits the file orders its parts anew. */
async function isOwnDocx(bytes: Buffer): Promise<boolean> {
  const part = (start: number, end: number) => new Uint8Array(bytes.subarray(start, end));
  const entries = await entriesOf({
    name: "",
    size: bytes.length,
    bytes: (start, end) => Promise.resolve(part(start, end)),
    async *range(start, end) {
      yield await Promise.resolve(part(start, end));
    },
  });
  const properties = entries.find(({ path }) => path === "docProps/core.xml");
  if (!properties || entries[0]?.path !== "word/_rels/document.xml.rels") return false;
  const text = Buffer.from(await collected(properties.read(unheard), 4096)).toString();
  return text.includes("<cp:lastModifiedBy>eerlab</cp:lastModifiedBy><cp:revision>1<");
}

/** How a file with no seal is known, such as one that the page saved. Nothing shows that LaTeX or Markdown is unedited. */
const SIGNS: Record<string, ((text: string, bytes: Buffer) => boolean | Promise<boolean>) | undefined> = {
  ".html": (text) =>
    /^<!doctype html>\n[^]{0,300}default-src 'none'/u.test(text) &&
    text.includes('\n<p class="conclusion" data-testid="conclusion">') &&
    text.endsWith("</p>\n</html>\n"),
  ".svg": (text) =>
    /^<svg xmlns="[^"]+" width="[\d.]+pt" height="[\d.]+pt" viewBox="[^"]+" role="img" xml:lang="[^"]+" font-family="[^"]+" stroke-linejoin="round">\n(<(title|rect|path|text)[ >].*\n)+<\/svg>\n$/u.test(
      text,
    ),
  // A reader adds its notes after the first end mark, and an editor names itself as the producer.
  ".pdf": (text) =>
    /\n\/Producer \(jsPDF [^]*\n\/Creator \(eerlab\)\n/u.test(text) &&
    text.indexOf("\n%%EOF") === text.length - 6,
  ".csv": isComparisonTable,
  ".docx": (_, bytes) => isOwnDocx(bytes).catch(() => false),
  ".json": (_, bytes) => isResultFile(new File([new Uint8Array(bytes)], "")),
};

export async function isOwnFile(extension: string, bytes: Buffer): Promise<boolean> {
  // Git may have changed the line ends.
  const text = bytes.toString().replaceAll("\r\n", "\n");
  if (extension in COMMENTS && text.includes(SEAL)) return hasWholeSeal(extension, text);
  return (await SIGNS[extension]?.(text, bytes)) ?? false;
}
