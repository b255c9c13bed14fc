// From options as they are typed to what the core takes for each file.
import { parseTyped } from "../base/format.js";
import { COLUMN_ROLES, filtersOf, listOf, type ReadOptions, type Single } from "./options.js";
import { EerlabError } from "../base/problem.js";
import { fileNamedBy, isCalled, valuesFor } from "./scope.js";
import { byPool } from "./table-parts.js";
import type * as core from "../wasm/core.js";

export const SEPARATORS = { comma: ",", semicolon: ";", tab: "\t", space: " ", pipe: "|", none: "\n" };
export const SHAPES = ["table", "matrix", "cells", "classes", "pairs", "person"] as const;
const NAME_PART = /^(whole|last|stem|number|folder|parent|outer|position|[1-9])$/u;
const DIRECTIONS = { auto: "auto", higher: "higher", lower: "lower" } as const;
const RATE_UNITS = { fraction: "fraction", percent: "percent", mixed: "mixed" } as const;
const FILE_ROLES = ["gallery", "key", "unused"] as const;
const CLASSES = [
  ["positive", "genuine"],
  ["negative", "impostor"],
  ["spoof", "spoof"],
] as const;

const badOption = (option: string, value: string) =>
  new EerlabError({ code: "badOption", args: [option, value] });

function oneOf<Value>(option: string, known: Record<string, Value>, text: string | undefined): Value | null {
  if (text !== undefined && !Object.hasOwn(known, text)) throw badOption(option, text);
  return text === undefined ? null : (known[text] ?? null);
}

function nameRuleFrom(text: string): core.NameRule {
  const run = /^runs:([1-9]\d{0,5})$/u.exec(text)?.[1];
  if (run) return { first: "position", second: "position", allPairs: false, run: Number(run) };
  const allPairs = text.startsWith("pairs:");
  const parts =
    text === "diagonal"
      ? ["position", "position"]
      : allPairs
        ? [text.slice(6), text.slice(6)]
        : text.split("=");
  if (parts.length !== 2 || !parts.every((part) => NAME_PART.test(part))) throw badOption("nameRule", text);
  return { first: parts[0], second: parts[1], allPairs, run: 1 } as core.NameRule;
}

/** The one value that an option has for a file. */
export function singleFor(
  options: ReadOptions,
  option: Single,
  file: string,
  files: string[],
): string | undefined {
  const values = new Set(valuesFor(listOf(options[option]), file, files).map(({ value }) => value));
  if (values.size > 1) throw new EerlabError({ code: "twoValues", args: [option] });
  return [...values][0];
}

function fileOptions(
  options: ReadOptions,
  { name, form }: core.InputFile,
  files: string[],
  pool: string,
): core.FileOptions {
  const single = (option: Single) => singleFor(options, option, name, files);
  const scoped = (values?: string[]) => valuesFor(values ?? [], name, files);
  const isList = (file: string, value: string) =>
    isCalled(file, value) || (files.length > 1 && isCalled(file.replace(/\.\w+$/u, ""), value));
  const character = (text: string | null) => text?.charCodeAt(0) ?? null;
  const [rule, missing] = [single("nameRule"), single("missing")];
  const failure = missing === undefined || missing === "none" ? null : parseTyped(missing);
  if (Number.isNaN(failure)) throw badOption("missing", missing ?? "");
  if (form !== "stored" && scoped(listOf(options.separator)).some(({ namesFile }) => namesFile))
    throw new EerlabError({
      code: "unusedOption",
      file: name,
      args: ["separator", single("separator") ?? ""],
    });
  const [labelPart, summaryFrom] = [single("labelPart"), single("summaryFrom")];
  if (labelPart !== undefined && !NAME_PART.test(labelPart)) throw badOption("labelPart", labelPart);
  if (summaryFrom !== undefined && !/^([1-9]\d*|none)$/u.test(summaryFrom))
    throw badOption("summaryFrom", summaryFrom);
  const isNamedBy = (option: (typeof FILE_ROLES)[number]) =>
    options[option]?.some((value) => isList(name, value)) ?? false;
  return {
    spelling: {
      separator: character(oneOf("separator", SEPARATORS, single("separator"))),
      decimalMark: character(oneOf("decimal", { point: ".", comma: "," }, single("decimal"))),
      hasHeader: oneOf("header", { yes: true, no: false }, single("header")),
      shape: oneOf("shape", Object.fromEntries(SHAPES.map((shape) => [shape, shape])), single("shape")),
    },
    nameRule: rule === undefined ? null : nameRuleFrom(rule),
    columns: [
      ...([...COLUMN_ROLES, "group", "fold"] as const).flatMap((role) => {
        const values = listOf(options[role]);
        // Ignoring one column in this file does not bring back those ignored in all.
        const own = role === "ignore" ? values.flatMap((value) => scoped([value])) : scoped(values);
        return own.map(({ value, namesFile }) => ({ role, column: value, value: "", namesFile }));
      }),
      ...filtersOf(options).flatMap(({ column, value }) =>
        scoped([column]).map((own) => ({
          role: "where" as const,
          column: own.value,
          value,
          namesFile: own.namesFile,
        })),
      ),
    ],
    labels: CLASSES.flatMap(([option, meaning]) =>
      scoped(options[option]?.filter((value) => !files.some((file) => isList(file, value)))).map(
        ({ value }) => ({ value, meaning }),
      ),
    ),
    listClass: CLASSES.find(([option]) => options[option]?.some((value) => isList(name, value)))?.[1] ?? null,
    metric: oneOf("metric", { cosine: "cosine", euclidean: "euclidean" } as const, single("metric")),
    enrolsMean: oneOf("enrol", { mean: true }, single("enrol")) ?? false,
    rateUnit: oneOf("rates", RATE_UNITS, single("rates")),
    pool,
    labelPart: (labelPart ?? null) as core.FileOptions["labelPart"],
    isGallery: isNamedBy("gallery"),
    isKey: isNamedBy("key"),
    isUnused: isNamedBy("unused"),
    keepsSelf: oneOf("self", { keep: true, skip: false }, single("self")),
    isEitherOrder: oneOf("order", { either: true, same: false }, single("order")),
    summaryFrom: summaryFrom === undefined ? null : Number(summaryFrom) || 0,
    keepsBestFew: oneOf("bestFew", { keep: true }, single("bestFew")) ?? false,
    direction:
      oneOf("direction", DIRECTIONS, scoped(options.direction).find(({ namesFile }) => namesFile)?.value) ??
      "auto",
    skipBadRows:
      oneOf("badRows", { skip: true, stop: false }, single("badRows")) ?? options.skipBadRows ?? false,
    isMissingSettled: missing !== undefined,
    missing: failure,
  };
}

/** `files` are all that an option may name, in either set. */
export function toCoreOptions(
  options: ReadOptions,
  members: core.InputFile[],
  files: string[],
  isSecondSet: boolean,
): core.Options {
  for (const option of FILE_ROLES) {
    const stray = options[option]?.find((value) => !files.some((file) => isCalled(file, value)));
    if (stray !== undefined) throw badOption(option, stray);
  }
  if (options.set?.length && (isSecondSet || options.fuse))
    throw new EerlabError({ code: "notWithSets", args: [isSecondSet ? "eval" : "fuse"] });
  const pools = new Map(
    (options.pool
      ? [members]
      : byPool(members, options.poolEach).filter((parts) => parts.length > 1)
    ).flatMap((parts) => parts.map((member) => [member, parts[0]?.name] as const)),
  );
  const general = (options.direction ?? []).filter((value) => fileNamedBy(value, files) === undefined);
  return {
    files: members.map((member) => fileOptions(options, member, files, pools.get(member) ?? "")),
    direction: general.map((value) => oneOf("direction", DIRECTIONS, value) ?? "auto"),
    isSecondSet,
    purpose: isSecondSet ? "figures" : (options.purpose ?? (options.fuse ? "details" : "figures")),
  };
}
