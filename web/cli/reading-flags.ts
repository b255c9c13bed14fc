import type { parseArgs } from "node:util";
import { COLUMN_ROLES, type ReadOptions } from "../engine/options.js";
import { badOption, ofType } from "./flags.js";

export const READING_HELP = `Reading (a COLUMN is a heading or a number from 1; FILE:COLUMN is for one file only)
  --score COLUMN              may be repeated
  --label COLUMN   --positive VALUE   --negative VALUE
  --ids COLUMN --ids COLUMN   genuine where these two agree
  --genuine COLUMN --impostor COLUMN      a column of scores for each class
  --count COLUMN   --probe COLUMN   --model COLUMN   --attack COLUMN   --ignore COLUMN
  --direction higher|lower    or a list, with auto, for each system
  --name-rule ROW=COLUMN | pairs:PART | diagonal     which cells of a matrix are genuine
  --shape table|matrix   --header yes|no   --decimal point|comma
  --separator comma|semicolon|tab|space|pipe   --encoding NAME   --sheet NAME
  --skip-bad-rows             leave out, and count, rows that cannot be read
`;

export const READING_FLAGS = {
  ...ofType(["skip-bad-rows"], { type: "boolean" }),
  ...ofType(
    ["group", "where", "direction", "name-rule", "shape", "header", "decimal", "separator", "encoding"],
    { type: "string" },
  ),
  ...ofType([...COLUMN_ROLES, "positive", "negative", "sheet"], { type: "string", multiple: true }),
};

type Flags = ReturnType<typeof parseArgs<{ options: typeof READING_FLAGS }>>["values"];

export function readOptionsOf(flags: Flags): ReadOptions {
  const { encoding, sheet, separator, decimal, header, shape, positive, negative, group } = flags;
  const [, column, value] = /^([^=]+)=(.*)$/su.exec(flags.where ?? "") ?? [];
  if (flags.where !== undefined && !column) throw badOption("where", flags.where);
  return {
    ...Object.fromEntries(COLUMN_ROLES.map((role) => [role, flags[role]])),
    encoding,
    sheet,
    separator,
    decimal,
    header,
    shape,
    positive,
    negative,
    group,
    nameRule: flags["name-rule"],
    direction: flags.direction?.split(","),
    skipBadRows: flags["skip-bad-rows"],
    where: column && value !== undefined ? { column, value } : undefined,
  };
}
