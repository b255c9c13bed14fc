import type { parseArgs } from "node:util";
import { flagName } from "../engine/input/command-line.js";
import { filterFrom, LISTS, type ReadOptions, SINGLES } from "../engine/input/options.js";
import { badOption, ofType } from "./flags.js";

export const READING_HELP = `Reading (a COLUMN is a heading or a number from 1; FILE: before any value limits it to that file)
  --score COLUMN              the scores; repeat it for several systems
  --label COLUMN   --positive VALUE|FILE   --negative VALUE|FILE   --spoof VALUE|FILE
  --label-part PART           the class is this part of the label, as in real/1.wav
  --ids COLUMN --ids COLUMN   genuine where these two agree; give two more if they must agree too
  --genuine COLUMN --impostor COLUMN      a column of scores for each class
  --count COLUMN   --probe COLUMN   --model COLUMN   --attack COLUMN   --ignore COLUMN
  --system COLUMN             each value of this column is a system
  --set COLUMN                each value of this column is a set of trials, such as dev and test
  --per COLUMN                rows with one value are one trial, with the mean of their scores
  --pool                      the files are the parts of one system
  --pool-each                 join each system's own parts, such as a/rank0.txt and a/rank1.txt
  --key FILE                  this file holds the labels, or the names, for another
  --join COLUMN               the columns that name a trial in both of those files
  --order either|same         whether the pair a b is also the pair b a
  --unused FILE               leave out this file, or this table of a container
  --direction higher|lower    or a list, with auto, for each system
  --name-rule ROW=COLUMN | pairs:PART | diagonal | runs:N     which part of two names is the person
  --shape table|matrix|cells|classes|pairs|person     how the file is laid out
  --metric cosine|euclidean   the rows are embeddings, and are scored in this way
  --gallery FILE              of two sets of embeddings, the one that the other is searched in
  --enrol mean                each person's vectors in the gallery are averaged into one model
  --far-column COLUMN   --frr-column COLUMN   --tar-column COLUMN     the file is a curve, with no scores
  --rates fraction|percent|mixed     a curve's unit; mixed takes only a column that passes 1 as percent
  --missing SCORE|none        the score that marks a failed comparison
  --self skip|keep            what to do with a sample that is compared with itself
  --summary-from LINE|none    the rows from this line on are totals or means
  --best-few keep             go on, though the rows look like each query's best matches
  --eval-system EVAL=SYSTEM   which system one of the eval set belongs to
  --header yes|no   --decimal point|comma   --encoding NAME   --sheet NAME
  --separator comma|semicolon|tab|space|pipe|none
  --skip-bad-rows | --bad-rows FILE:skip     leave out, and count, rows that cannot be read
`;

const OPTIONS = [...LISTS, ...SINGLES];

export const READING_FLAGS = {
  "skip-bad-rows": { type: "boolean" },
  pool: { type: "boolean" },
  "pool-each": { type: "boolean" },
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
    pool: flags.pool,
    poolEach: flags["pool-each"],
    where: flags.where?.map((text) => {
      const filter = filterFrom(text);
      if (!filter) throw badOption("where", text);
      return filter;
    }),
    eval: flags.eval?.map((name) => ({ name })),
  };
}
