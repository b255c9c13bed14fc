// JSON is held in memory. JSON Lines streams: once for its keys, and then for its rows.
import { EerlabError } from "../../base/problem.js";
import { isCode } from "../foreign-kinds.js";
import { HEAD_BYTES } from "../kinds.js";
import { type Member, plainMember } from "../members.js";
import { type OnRead, refusal, type Source, unheard } from "../source.js";
import { textOf } from "../text.js";
import { headingLine } from "./cells.js";
import { type Allowance, LIMITS } from "./limits.js";
import { LiteralParser } from "./literal.js";
import { printedLists } from "./notebook.js";
import { membersFrom } from "./parts.js";
import { RecordTable } from "./records.js";
import { partsIn } from "./shapes.js";
import type { Value } from "./value.js";

/** A smaller file of lines is read whole like any JSON, so that its lines may be systems or folds too. */
const LEAST_STREAMED_LENGTH = 4 * 2 ** 20;

type Encoding = string | undefined;

/** The text, or as much of it as shows that it is longer than `most`. */
async function textUpTo(source: Source, encoding: Encoding, most: number): Promise<string> {
  let text = "";
  for await (const piece of textOf(source, encoding, unheard)) {
    text += piece;
    if (text.length > most) break;
  }
  return text;
}

export async function wholeText(source: Source, encoding: Encoding, allowance: Allowance): Promise<string> {
  const most = allowance.left(LIMITS.jsonBytes);
  const text = source.size > most ? undefined : await textUpTo(source, encoding, most);
  if (text === undefined || text.length > most) throw refusal(source.name, "jsonTooLarge", LIMITS.jsonBytes);
  allowance.spend(source.name, text.length, LIMITS.jsonBytes);
  return text;
}

function valuesIn(parser: LiteralParser): Value[] {
  const values: Value[] = [];
  while (parser.next() !== "") {
    values.push(parser.value());
    if (parser.next() === ",") parser.at++;
  }
  return values;
}

async function* batchesOf(source: Source, encoding: Encoding, onRead: OnRead): AsyncGenerator<Value[]> {
  const parser = new LiteralParser(source.name);
  let line = 1;
  let rest = "";
  for await (const piece of textOf(source, encoding, onRead)) {
    const end = piece.lastIndexOf("\n") + 1;
    if (end > 0) {
      const lines = rest + piece.slice(0, end);
      yield valuesIn(parser.start(lines, line));
      line += lines.split("\n").length - 1;
      rest = "";
    }
    rest += piece.slice(end);
    if (rest.length > LIMITS.jsonLineBytes)
      throw new EerlabError({
        code: "lineTooLong",
        file: source.name,
        line,
        args: [String(LIMITS.jsonLineBytes)],
      });
  }
  yield valuesIn(parser.start(rest, line));
}

async function streamedLines(source: Source, encoding: Encoding): Promise<Member> {
  const { name, size } = source;
  const table = new RecordTable(name);
  for await (const batch of batchesOf(source, encoding, unheard))
    for (const record of batch) table.note(record);
  const headings = table.headings();
  return {
    name,
    size,
    form: "table",
    isOptional: false,
    async *read(onRead) {
      const encoder = new TextEncoder();
      yield encoder.encode(headingLine(headings));
      for await (const batch of batchesOf(source, encoding, onRead))
        yield encoder.encode(batch.map((record) => table.lineOf(record)).join(""));
    },
  };
}

export async function jsonMembers(
  source: Source,
  encoding: Encoding,
  allowance: Allowance,
): Promise<Member[]> {
  const head = await textUpTo(source, encoding, LEAST_STREAMED_LENGTH);
  if (head.length > LEAST_STREAMED_LENGTH && /^\s*\{[^\n]*\}\s*\n\s*\{/u.test(head))
    return [await streamedLines(source, encoding)];
  const parser = new LiteralParser(source.name).start(await wholeText(source, encoding, allowance));
  const values = valuesIn(parser);
  return membersFrom(source.name, partsIn(source.name, values));
}

/** Whether the first lines already show a table, which may be too long to hold in memory. */
function startsAsTable(parser: LiteralParser, head: string): boolean {
  try {
    return printedLists(parser.start(head.slice(0, head.lastIndexOf("\n") + 1))) === undefined;
  } catch (error) {
    if (error instanceof EerlabError && error.problem.code === "listUnclosed") return false;
    throw error;
  }
}

export async function listsMembers(
  source: Source,
  encoding: Encoding,
  allowance: Allowance,
): Promise<Member[]> {
  const parser = new LiteralParser(source.name);
  const head = await textUpTo(source, encoding, LEAST_STREAMED_LENGTH);
  const kind = isCode(head.slice(0, HEAD_BYTES)) ? "code" : "text";
  try {
    const lists = startsAsTable(parser, head)
      ? undefined
      : printedLists(parser.start(await wholeText(source, encoding, allowance)));
    const parts = lists === undefined ? [] : partsIn(source.name, lists);
    if (parts.length > 0) return membersFrom(source.name, parts);
  } catch (error) {
    // A program's lists hold names and sums, which are no fault of spelling.
    if (!(kind === "code" && error instanceof EerlabError && error.problem.code === "badJson")) throw error;
  }
  return [plainMember(source, kind, encoding)];
}
