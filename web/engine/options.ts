import type { Choice } from "./problem.js";
import type * as core from "./wasm/core.js";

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
  "ignore",
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/**
 * How to read the files; inference fills in whatever is left out.
 * A column is a heading or a number from 1, after `FILE:` if it is meant for one file only.
 */
export interface ReadOptions extends Partial<Record<ColumnRole, string[]>> {
  /** Any name that `TextDecoder` knows. Default: UTF-8. */
  encoding?: string;
  sheet?: string[];
  /** comma, semicolon, tab, space or pipe */
  separator?: string;
  /** point or comma */
  decimal?: string;
  /** yes or no */
  header?: string;
  /** table or matrix */
  shape?: string;
  /** `ROW=COLUMN`, `pairs:PART` or `diagonal` */
  nameRule?: string;
  /** Label values, or names of list files. */
  positive?: string[];
  negative?: string[];
  /** higher, lower or auto: one for all systems, or one each. */
  direction?: string[];
  skipBadRows?: boolean;
  group?: string;
  where?: { column: string; value: string };
}

const LIST_OPTIONS: readonly string[] = [...COLUMN_ROLES, "sheet", "positive", "negative", "direction"];

/** The options with a problem's answer in them. */
export function withChoice<Options extends ReadOptions>(options: Options, { settings }: Choice): Options {
  const answers = settings.map(({ option, value }): [string, unknown] => {
    const values = settings.filter((other) => other.option === option).map((other) => other.value);
    if (option === "direction") return [option, value.split(",")];
    if (option === "skipBadRows") return [option, true];
    if (option === "sheet" || option === "label" || option === "ignore")
      return [option, [...(options[option] ?? []), ...values]];
    return [option, LIST_OPTIONS.includes(option) ? values : value];
  });
  return { ...options, ...Object.fromEntries(answers) };
}

export interface Filter {
  column: string;
  value: string;
}

export function filtersOf({ where }: ReadOptions): Filter[] {
  return [where ?? []].flat();
}

export function toCoreOptions(options: ReadOptions): core.Options {
  const columns: core.ColumnChoice[] = COLUMN_ROLES.flatMap((role) =>
    (options[role] ?? []).map((column) => ({ role, column })),
  );
  if (options.group) columns.push({ role: "group", column: options.group });
  if (options.where) columns.push({ role: "where", column: options.where.column });
  return {
    separator: options.separator ?? "",
    decimal: options.decimal ?? "",
    header: options.header ?? "",
    shape: options.shape ?? "",
    nameRule: options.nameRule ?? "",
    columns,
    positive: options.positive ?? [],
    negative: options.negative ?? [],
    whereValue: options.where?.value ?? "",
    direction: options.direction ?? [],
    skipBadRows: options.skipBadRows ?? false,
  };
}

/** The same options for a second set of files, which stand in the same order as the first. */
export function forOtherFiles(options: ReadOptions, from: string[], to: string[]): ReadOptions {
  const moved = (reference: string) => {
    const index = from.findIndex((file) => reference === file || reference.startsWith(`${file}:`));
    return reference.replace(from[index] ?? "", () => to[index] ?? "");
  };
  const lists = ([...COLUMN_ROLES, "positive", "negative"] as const).map(
    (option) => [option, options[option]?.map(moved)] as const,
  );
  return {
    ...options,
    ...Object.fromEntries(lists),
    where: options.where && { ...options.where, column: moved(options.where.column) },
  };
}
