// The options' values, file by file.
import { filtersOf, listOf, LISTS, type ReadOptions, SINGLES } from "./options.js";
import { fileNamedBy, isCalled } from "./scope.js";

export type Named = readonly { name: string }[];

/** Whether a value is for one of these files, or is one's name. */
export function namesOneOf(files: Named): (value: string) => boolean {
  const names = files.map(({ name }) => name);
  // A member of a container is named after it.
  return (value) =>
    fileNamedBy(value, names) !== undefined ||
    names.some((name) => isCalled(name, value) || value.startsWith(`${name}/`));
}

/** The options that can name a file, with each value replaced by those that `change` gives for it. */
export function mapValues(
  options: ReadOptions,
  change: (value: string, option: string) => string[],
): ReadOptions {
  const changed = [...LISTS, ...SINGLES, "direction" as const].flatMap((option) => {
    const values = listOf(options[option]).flatMap((value) => change(value, option));
    return options[option] === undefined ? [] : [[option, values.length > 0 ? values : undefined] as const];
  });
  const where = filtersOf(options).flatMap(({ column, value }) =>
    change(column, "where").map((own) => ({ column: own, value })),
  );
  return { ...Object.fromEntries(changed), where };
}

export function withValues(options: ReadOptions, keeps: (value: string) => boolean): ReadOptions {
  return mapValues(options, (value) => [value].filter(keeps));
}
