// What Octave's `save` writes unless told otherwise: text, with a few comment lines above each variable.
import type { Member } from "../members.js";
import { refusal } from "../source.js";
import { LIMITS } from "./limits.js";
import { membersFrom } from "./parts.js";
import { partsIn } from "./shapes.js";
import { Fields, numericValue, type Scalar, type Value, wholeOrNumber } from "./value.js";

const SETTING = /^(global )?((float |u?int\d+ )?scalar|bool|null_\w+)$/u;
const MATRIX = /^(global )?(float |bool |u?int\d+ )?matrix$/u;
const NOT_FINITE: Partial<Record<string, number>> = { Inf: Infinity, "-Inf": -Infinity, NaN, NA: NaN };

function variable(file: string, text: string, room: { values: number }): Value {
  const about = (key: string) => new RegExp(`^[#%] ${key}: (.*)`, "mu").exec(text)?.[1];
  const type = about("type") ?? "";
  if (SETTING.test(type) || (type.endsWith("string") && Number(about("elements") ?? 1) <= 1)) return null;
  if (!MATRIX.test(type)) throw refusal(file, "notScores", "octave");

  const numbers: Scalar[] = [];
  for (const [, word] of text.matchAll(/^[#%].*|(\S+)/gmu)) {
    if (word === undefined) continue;
    if (--room.values < 0) throw refusal(file, "tooManyValues", LIMITS.jsonValues);
    numbers.push(NOT_FINITE[word] ?? (Number.isNaN(Number(word)) ? word : wholeOrNumber(word)));
  }
  // A matrix of doubles is written by row. Any other gives its sides first, and is written by column.
  const sides = about("ndims");
  if (sides !== undefined && sides !== "2") throw refusal(file, "notScores", "octave");
  const [rows = 0, columns = 0] = (sides ? numbers.splice(0, 2) : ["rows", "columns"].map(about)).map(Number);
  if (numbers.length !== rows * columns) throw refusal(file, "badMat");
  const byColumn = sides
    ? numbers
    : numbers.map((_, at) => numbers[(at % rows) * columns + Math.floor(at / rows)] ?? null);
  return numericValue(byColumn, rows);
}

export function octaveMembers(file: string, text: string): Member[] {
  const room = { values: LIMITS.jsonValues };
  const variables = text.split(/^(?=[#%] name: )/mu).flatMap((block): [string, Value][] => {
    const name = /^[#%] name: (.*)/u.exec(block)?.[1];
    return name === undefined ? [] : [[name, variable(file, block, room)]];
  });
  return membersFrom(file, partsIn(file, Fields.of(variables)));
}
