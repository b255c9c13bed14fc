import type { parseArgs } from "node:util";
import { flagName } from "../engine/input/command-line.js";
import { filterFrom, LISTS, type ReadOptions, SINGLES } from "../engine/input/options.js";
import { badOption, ofType } from "./flags.js";

export const READING_HELP = `Reading (a COLUMN is a heading or a number from 1; FILE: before any value limits it to that file)
  --score COLUMN              may be repeated
  --label COLUMN   --positive VALUE|FILE   --negative VALUE|FILE   --spoof VALUE|FILE
  --ids COLUMN --ids COLUMN   genuine where these two agree; give two more if they must agree too
  --genuine COLUMN --impostor COLUMN      a column of scores for each class
  --count COLUMN   --probe COLUMN   --model COLUMN   --attack COLUMN   --ignore COLUMN
  --system COLUMN             each value of this column is a system
  --direction higher|lower    or a list, with auto, for each system
  --name-rule ROW=COLUMN | pairs:PART | diagonal     which part of two names is the person
  --metric cosine|euclidean   how embeddings are scored
  --gallery FILE              of two sets of embeddings, the one that the other is searched in
  --missing SCORE|none        the score that marks a failed comparison
  --eval-system EVAL=SYSTEM   which system one of the eval set belongs to
  --shape table|matrix   --header yes|no   --decimal point|comma
  --separator comma|semicolon|tab|space|pipe   --encoding NAME   --sheet NAME
  --skip-bad-rows | --bad-rows FILE:skip     leave out, and count, rows that cannot be read
`;

const OPTIONS = [...LISTS, ...SINGLES];

export const READING_FLAGS = {
  "skip-bad-rows": { type: "boolean" },
  ...ofType(["where", "direction", "eval"], { type: "string", multiple: true }),
  ...(ofType(OPTIONS.map(flagName), { type: "string", multiple: true }) as object),
} as const;

type Flags = ReturnType<typeof parseArgs<{ options: typeof READING_FLAGS }>>["values"];

export function readOptionsOf(flags: Flags): ReadOptions {
  const lists = flags as Record<string, string[] | undefined>;
  // An answer is a list for every system, so it replaces an earlier one.
  const [named, general] = [true, false].map(
    (names) => flags.direction?.filter((value) => value.includes(":") === names) ?? [],
  );
  return {
    ...Object.fromEntries(OPTIONS.map((option) => [option, lists[flagName(option)]])),
    direction: [...(named ?? []), ...(general?.at(-1)?.split(",") ?? [])],
    skipBadRows: flags["skip-bad-rows"],
    where: flags.where?.map((text) => {
      const filter = filterFrom(text);
      if (!filter) throw badOption("where", text);
      return filter;
    }),
    eval: flags.eval?.map((name) => ({ name })),
  };
}
