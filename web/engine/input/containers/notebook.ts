// Lists as a notebook prints or assigns them: `y_true = [1, 0]`, `scores: [0.9 0.2]`, or one bare list a line.
import type { LiteralParser } from "./literal.js";
import { Fields, type Value } from "./value.js";

const PROMPT = /(?:In ?\[\d*\]:|Out ?\[\d*\]:|>>>)[ \t]*/y;
/** All that stands before a list on its line. */
const NAME =
  /(?:[^\n[\]{},#]{1,80}?[=:]|[\p{L}_ ]{1,80}?(?= )|)[ \t]*(?=(?:(?:\w+\.)?(?:(?:as)?array|\w*tensor)\()?[[{])/iuy;
/** As `[INFO]` and `[12:30]` are not. */
const OPENS_LIST =
  /(?=(?:[\w.]+\()?[[{][\s[(]*(?:[\]{"']|[-+]?(?:[\d.][\d.e+-]*|nan|inf\w*ty|inf|true|false|null|none|np\.\w+)(?:[\s,)\]]|$)|[\w.]+\())/iy;
const LINE_END = /[ \t]*[;,]?[ \t]*(?:#.*)?(?:[\r\n]|$)/y;
/** A comment, a setting, a sentence or a line of code, but not a row of cells. */
const REMARK =
  /(?:#.*|(?:import|from) .*|[\p{L}_][^\r\n[\],;\t]{0,200}(?:[=:(][^\r\n[\]]{0,200})?)(?:[\r\n]|$)/uy;
const MOST_REMARKS = 50;

const nameIn = (text: string) => text.replace(/[\s=:]+$/u, "");

/** `undefined` if there is more here than lists and a few remarks, as in a table with a list in a cell. */
export function printedLists(parser: LiteralParser): Value | undefined {
  const lists: [string, Value][] = [];
  let remarks = 0;
  let nameAbove = "";
  while (parser.peek() !== "") {
    parser.take(PROMPT);
    const name = parser.take(NAME);
    if (name !== undefined) {
      if (parser.take(OPENS_LIST) === undefined) return undefined;
      lists.push([nameIn(name) || nameAbove, parser.value()]);
      nameAbove = "";
      if (parser.take(LINE_END) === undefined && parser.peek() !== "[") return undefined;
      continue;
    }
    const remark = parser.take(REMARK)?.trim();
    if (remark === undefined || ++remarks > MOST_REMARKS) return undefined;
    nameAbove = /^[\p{L}\w]+$|[=:]$/u.test(remark) ? nameIn(remark) : "";
  }
  if (lists.every(([name]) => name === "")) return lists.map(([, list]) => list);
  return Fields.of(lists.map(([name, list], index) => [name || String(index), list]));
}
