// The edits that the reading table makes to the reading options.
import {
  COLUMN_ROLES,
  type ColumnRole,
  listOf,
  type LISTS,
  type ReadOptions,
  type Single,
} from "../../engine/input/options.js";
import { at, type FilePreview } from "../../engine/base/report.js";
import { fileNamedBy, isCalled, valuesFor } from "../../engine/input/scope.js";

export type Column = FilePreview["columns"][number];

const ONE_TO_A_FILE: ColumnRole[] = ["label", "count", "probe", "model", "attack"];
const SOURCES_OF_TRUTH: ColumnRole[] = ["label", "ids", "genuine", "impostor"];

export function referenceTo(file: FilePreview, column: number): string {
  return `${file.file}:${at(file.columns, column).number}`;
}

/** The value without its `FILE:`, if it is for this file or for all. */
function valueFor(value: string, file: FilePreview): string {
  return value.slice((fileNamedBy(value, [file.file])?.length ?? -1) + 1);
}

export function refersTo(reference: string, file: FilePreview, { name, number }: Column): boolean {
  return [String(number), name].includes(valueFor(reference, file));
}

/** What the user said, else what was inferred. */
export function roleOf(options: ReadOptions, file: FilePreview, column: Column): string {
  return (
    COLUMN_ROLES.find((role) => options[role]?.some((reference) => refersTo(reference, file, column))) ??
    column.role
  );
}

/** Four ids are two pairs: the first with the third if the second is not headed like it. */
function inPairs(columns: Column[]): Column[] {
  const [a, b, c, d] = columns;
  const stem = ({ name }: Column) => name.replace(/\d+|probe|model|query|gallery|_[abxy]$/giu, "");
  return a && b && c && d && (!a.name || stem(a) !== stem(b)) ? [a, c, b, d, ...columns.slice(4)] : columns;
}

/** Without what was said of the file's labels and names, which another truth would not use. */
function withoutTruthOf(options: ReadOptions, file: FilePreview): ReadOptions {
  const ofOthers = (values?: string | string[]) =>
    listOf(values).filter(
      (value) => value.includes(":") && !value.startsWith("pairs:") && valueFor(value, file) === value,
    );
  return {
    ...options,
    positive: ofOthers(options.positive),
    negative: ofOthers(options.negative),
    spoof: ofOthers(options.spoof),
    nameRule: ofOthers(options.nameRule),
  };
}

export function withRole(
  options: ReadOptions,
  file: FilePreview,
  changed: Column,
  role: ColumnRole,
): ReadOptions {
  const isClassColumn = (other: string) => other === "genuine" || other === "impostor";
  const displaces = (other: ColumnRole) =>
    other === role
      ? ONE_TO_A_FILE.includes(role)
      : (SOURCES_OF_TRUTH.includes(role) &&
          SOURCES_OF_TRUTH.includes(other) &&
          !(isClassColumn(role) && isClassColumn(other))) ||
        (isClassColumn(role) && other === "score");
  // A list given in part would lose the columns that inference had put in it.
  const isSpeltOut = (other: ColumnRole) =>
    !file.matrix &&
    other !== "ignore" &&
    !ONE_TO_A_FILE.includes(other) &&
    ([role, roleOf(options, file, changed)].includes(other) || (isClassColumn(other) && isClassColumn(role)));

  const next: ReadOptions = { ...options, direction: undefined };
  for (const other of COLUMN_ROLES) {
    const has = (column: Column) =>
      isSpeltOut(other)
        ? roleOf(options, file, column) === other
        : options[other]?.some((reference) => refersTo(reference, file, column));
    const own = file.columns.filter((column) =>
      column === changed ? other === role : !displaces(other) && has(column),
    );
    const elsewhere = (options[other] ?? []).filter(
      (reference) => !file.columns.some((column) => refersTo(reference, file, column)),
    );
    next[other] = [
      ...elsewhere,
      ...(other === "ids" ? inPairs(own) : own).map(({ number }) => `${file.file}:${number}`),
    ];
  }
  return SOURCES_OF_TRUTH.includes(role) ? withoutTruthOf(next, file) : next;
}

type Option = Single | (typeof LISTS)[number];

const isForAll = (value: string) => !value.includes(":") || value.startsWith("pairs:");

/** What was said of this file, or else of all. */
export function valuesOf(options: ReadOptions, option: Option, file: string): string[] {
  const values = listOf(options[option]).filter((value) => isForAll(value) || fileNamedBy(value, [file]));
  return valuesFor(values, file, [file]).map(({ value }) => value);
}

export function singleOf(options: ReadOptions, option: Single, file: string): string | undefined {
  return valuesOf(options, option, file)[0];
}

/** The options with these values for one file, in place of those that it had. */
export function withOwn(options: ReadOptions, option: Option, file: string, values: string[]): ReadOptions {
  const others = listOf(options[option]).filter((value) => !fileNamedBy(value, [file]));
  return { ...options, [option]: [...others, ...values.map((value) => `${file}:${value}`)] };
}

export const CLASS_OPTIONS = { genuine: "positive", impostor: "negative", spoof: "spoof" } as const;
export type Meaning = keyof typeof CLASS_OPTIONS | "other";
type LabelValue = Column["values"][number];

const OPPOSITES: Partial<Record<Meaning, Meaning>> = { genuine: "impostor", impostor: "genuine" };

/** The options with these values, and no others that `isReplaced`, in each class. */
function withClasses(
  options: ReadOptions,
  isReplaced: (value: string) => boolean,
  valuesIn: (meaning: string) => string[],
): ReadOptions {
  const classes = Object.entries(CLASS_OPTIONS).map(
    ([meaning, option]) =>
      [
        option,
        [...(options[option] ?? []).filter((value) => !isReplaced(value)), ...valuesIn(meaning)],
      ] as const,
  );
  return { ...options, ...Object.fromEntries(classes), direction: undefined };
}

/** Empty while it is in question. */
export function meaningOf(options: ReadOptions, file: FilePreview, { text, meaning }: LabelValue): string {
  const isIt = (value: string) => valueFor(value, file).toLowerCase() === text.toLowerCase();
  return (
    Object.entries(CLASS_OPTIONS).find(([, option]) => options[option]?.some(isIt))?.[0] ?? meaning ?? ""
  );
}

/** Of two values, the other takes the other class. */
export function withMeaning(
  options: ReadOptions,
  file: FilePreview,
  values: LabelValue[],
  changed: LabelValue,
  meaning: Meaning,
): ReadOptions {
  const now = (value: LabelValue) =>
    value === changed
      ? meaning
      : ((values.length === 2 ? OPPOSITES[meaning] : undefined) ?? meaningOf(options, file, value));
  return withClasses(
    options,
    (value) => valueFor(value, file) !== value,
    (wanted) => values.filter((value) => now(value) === wanted).map(({ text }) => `${file.file}:${text}`),
  );
}

/** Turning one list round turns them all, since each system needs one of each class. */
export function withListClass(
  options: ReadOptions,
  lists: FilePreview[],
  changed: FilePreview,
  meaning: Meaning,
): ReadOptions {
  const swaps = changed.listClass !== null && OPPOSITES[changed.listClass] === meaning;
  const now = (list: FilePreview) =>
    list === changed
      ? meaning
      : ((swaps && list.listClass ? OPPOSITES[list.listClass] : undefined) ?? list.listClass);
  return withClasses(
    options,
    (value) => lists.some(({ file }) => isCalled(file, value)),
    (wanted) => lists.filter((list) => now(list) === wanted).map(({ file }) => file),
  );
}
