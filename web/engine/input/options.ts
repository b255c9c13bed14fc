import { fileNamedBy } from "./scope.js";
import type { Choice } from "../base/problem.js";

export const COLUMN_ROLES = [
  "score",
  "label",
  "count",
  "probe",
  "model",
  "ids",
  "genuine",
  "impostor",
  "attack",
  "system",
  "set",
  "per",
  "join",
  "farColumn",
  "frrColumn",
  "tarColumn",
  "ignore",
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** Options that may be given any number of times. */
export const LISTS = [
  ...COLUMN_ROLES,
  "positive",
  "negative",
  "spoof",
  "sheet",
  "gallery",
  "key",
  "unused",
  "evalSystem",
] as const;
/** Options that have one value for a file. Only `group` may have more, which together name a group. */
export const SINGLES = [
  "encoding",
  "separator",
  "decimal",
  "header",
  "shape",
  "nameRule",
  "labelPart",
  "metric",
  "enrol",
  "rates",
  "missing",
  "badRows",
  "self",
  "order",
  "summaryFrom",
  "bestFew",
  "group",
] as const;
export type Single = (typeof SINGLES)[number];

export interface Filter {
  column: string;
  value: string;
}

/** How to read the files, as `docs/command.md` describes it. A value after `FILE:` is for that file only. */
export interface ReadOptions
  extends Partial<Record<(typeof LISTS)[number], string[]>>, Partial<Record<Single, string | string[]>> {
  /** higher, lower or auto: one for all systems, or one each. */
  direction?: string[];
  skipBadRows?: boolean;
  /** The files are the parts of one system. */
  pool?: boolean;
  /** Files whose paths differ only in a number are the parts of one system. */
  poolEach?: boolean;
  /** The column that names each trial's fold. */
  fold?: string;
  where?: Filter | Filter[];
  /** The files of a second set, which options may name too. */
  eval?: { name: string }[];
  /** The files of a verifier. A value that names one of them is for it alone. */
  asv?: { name: string }[];
  /** Adds one system, last, from those that scored the same trials. */
  fuse?: boolean;
  /** The systems that are off the page, and so out of the fusion, by the names that they were read with. */
  unfused?: string[];
  /** The name of one set, which shows what part of each path names its set; or `none`. */
  setLike?: string;
  /** Work to come that has a lower limit than the main figures, so that too many scores are refused at once. */
  purpose?: "details" | "list";
}

export function listOf<Item>(value: Item | Item[] | undefined): Item[] {
  return value === undefined ? [] : Array.isArray(value) ? value : [value];
}

export function filtersOf({ where }: ReadOptions): Filter[] {
  return listOf(where);
}

/** `COLUMN=VALUE`. */
export function filterFrom(text: string): Filter | undefined {
  const [, column, value] = /^([^=]+)=(.*)$/su.exec(text) ?? [];
  return column === undefined || value === undefined ? undefined : { column, value };
}

/** The options with this value in place of any other for the same file, or for all files if it names none. */
export function withSingle(options: ReadOptions, option: Single, value: string, file = ""): ReadOptions {
  const isForSame = (other: string) =>
    file ? fileNamedBy(other, [file]) : !other.includes(":") || /^(pairs|runs):/u.test(other);
  return { ...options, [option]: [...listOf(options[option]).filter((other) => !isForSame(other)), value] };
}

/** The options with a problem's answer in them. */
export function withChoice<Options extends ReadOptions>(options: Options, { settings }: Choice): Options {
  const answered = settings.reduce<ReadOptions>((now, { option, value, file }) => {
    const single = SINGLES.find((name) => name === option);
    if (single) return withSingle(now, single, value, file);
    if (["skipBadRows", "pool", "poolEach"].includes(option)) return { ...now, [option]: true };
    if (option === "setLike") return { ...now, setLike: value };
    if (option === "direction") return { ...now, direction: value.split(",") };
    if (option === "where") return { ...now, where: [...filtersOf(now), ...listOf(filterFrom(value))] };
    return { ...now, [option]: [...(now[option as (typeof LISTS)[number]] ?? []), value] };
  }, options);
  return { ...options, ...answered };
}
