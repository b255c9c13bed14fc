import { parseArgs } from "node:util";
import { parseTyped } from "../engine/format.js";
import { type Section, SECTIONS } from "../engine/link/sections.js";
import { COLUMN_ROLES, type ReadOptions, type Settings } from "../engine/options.js";
import { EerlabError } from "../engine/problem.js";

export const HELP = `eerlab: exact FAR, FRR, EER, ROC and DET from comparison scores

  eerlab                      serve the page on this computer and print its address
  eerlab FILE... | LINK       print the result ("-" reads standard input)

Output
  --json | --markdown | --latex | --csv    the figures, or with --csv the whole sweep
  --link BASE_URL             print only a link that holds the result
  --include LIST              add to the link: ${SECTIONS.join(", ")}
  --save FILE.json            also write a result file
  --title TEXT   --lang en|zh   --port NUMBER   --help   --version

Figures
  --threshold T               default: the EER point's
  --far LIST   --frr LIST     targets, such as 0.01,0.001 or 1%,0.1%
  --dcf P,CMISS,CFA           a cost model; may be repeated
  --group COLUMN              break the result down by this column
  --where COLUMN=VALUE        use only these rows
  --eval FILE                 a second set at the same threshold; repeat for its key or other list
  --intervals                 bootstrap intervals and paired differences
  --llr                       the scores are log-likelihood ratios: show Cllr and actual DCF
  --worst                     list the worst errors by name and line

Reading (a COLUMN is a heading or a number from 1; FILE:COLUMN is for one file only)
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

function ofType<const Names extends readonly string[], const Type>(names: Names, type: Type) {
  return Object.fromEntries(names.map((name) => [name, type])) as Record<Names[number], Type>;
}

const OPTIONS = {
  ...ofType(
    ["help", "version", "json", "markdown", "latex", "csv", "intervals", "llr", "worst", "skip-bad-rows"],
    { type: "boolean" },
  ),
  ...ofType(
    [
      "link",
      "include",
      "save",
      "title",
      "lang",
      "port",
      "threshold",
      "far",
      "frr",
      "group",
      "where",
      "direction",
      "name-rule",
      "shape",
      "header",
      "decimal",
      "separator",
      "encoding",
    ],
    { type: "string" },
  ),
  ...ofType([...COLUMN_ROLES, "positive", "negative", "sheet", "dcf", "eval"], {
    type: "string",
    multiple: true,
  }),
};

export class UsageError extends Error {}

export type Flags = ReturnType<typeof parseArguments>["values"];

export function parseArguments(words: string[]) {
  // parseArgs would take the -1 of `--negative -1` for an option.
  const args = words.reduce<string[]>((joined, word) => {
    const last = joined.at(-1) ?? "";
    return /^-(\.?\d|inf)/iu.test(word) && /^--[a-z-]+$/u.test(last)
      ? [...joined.slice(0, -1), `${last}=${word}`]
      : [...joined, word];
  }, []);
  const parsed = parseArgs({
    args,
    options: { ...OPTIONS, help: { type: "boolean", short: "h" } },
    allowPositionals: true,
    tokens: true,
  });
  // parseArgs would keep the last, and so drop a filter or a target in silence.
  const single = parsed.tokens.flatMap((token) =>
    token.kind === "option" && typeof parsed.values[token.name] === "string" ? token.name : [],
  );
  const repeated = single.find((name, index) => single.indexOf(name) < index);
  if (repeated) throw new UsageError(`--${repeated} can be given only once.`);
  return parsed;
}

export function badOption(option: string, value: string): EerlabError {
  return new EerlabError({ code: "badOption", args: [option, value] });
}

export function numberOption(option: string, text: string): number {
  const value = parseTyped(text);
  if (Number.isNaN(value) || text.includes(",")) throw badOption(option, text);
  return value;
}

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

export function settingsOf(flags: Flags): Settings {
  const numbers = (option: string, list?: string) =>
    list?.split(",").map((text) => numberOption(option, text.replace(/^([\d.]+)%$/u, "$1e-2")));
  const dcf = flags.dcf?.map((text) => {
    const [pTarget, cMiss, cFa, extra] = numbers("dcf", text) ?? [];
    if (pTarget === undefined || cMiss === undefined || cFa === undefined || extra !== undefined)
      throw badOption("dcf", text);
    return { pTarget, cMiss, cFa };
  });
  return { far: numbers("far", flags.far), frr: numbers("frr", flags.frr), dcf };
}

export function sectionsOf(flags: Flags): Section[] {
  return (flags.include?.split(",") ?? []).map((name) => {
    const section = SECTIONS.find((known) => known === name);
    if (!section) throw badOption("include", name);
    return section;
  });
}
