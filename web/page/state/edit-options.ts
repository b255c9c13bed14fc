// The edits that the reading table makes to the reading options. Each leaves the rest of the reading as it is.
import { at, type FilePreview } from "../../engine/base/report.js";
import {
  COLUMN_ROLES,
  type ColumnRole,
  listOf,
  type LISTS,
  type ReadOptions,
  type Single,
} from "../../engine/input/options.js";
import { fileNamedBy, isCalled, valuesFor } from "../../engine/input/scope.js";

export type Column = FilePreview["columns"][number];
export type Option = Single | (typeof LISTS)[number];
type Changes = Partial<Record<Option, string[]>>;

/** One file among those that the options are for. */
export interface Told {
  options: ReadOptions;
  previews: FilePreview[];
  file: Pick<FilePreview, "file">;
}

export type ToldFile = Told & { file: FilePreview };

const ONE_TO_A_FILE: ColumnRole[] = ["label", "count", "probe", "model", "attack", "system", "set"];
export const RATE_ROLES: ColumnRole[] = ["farColumn", "frrColumn", "tarColumn"];
const SOURCES_OF_TRUTH: ColumnRole[] = ["label", "ids", "genuine", "impostor"];
const MEANINGS: Option[] = ["positive", "negative", "spoof", "nameRule", "labelPart"];

export const none = (options: readonly Option[]): Changes =>
  Object.fromEntries(options.map((option) => [option, []]));
export const NO_TRUTH = none([...SOURCES_OF_TRUTH, ...MEANINGS]);
/** For a change after which the columns are other ones. */
export const NO_COLUMNS = none([...COLUMN_ROLES, ...MEANINGS]);

export function referenceTo(file: FilePreview, column: number): string {
  return `${file.file}:${at(file.columns, column).number}`;
}

export function refersTo(reference: string, { file }: FilePreview, { name, number }: Column): boolean {
  return [String(number), name].includes(reference.slice((fileNamedBy(reference, [file])?.length ?? -1) + 1));
}

/** A value may also be another file's, or a file's name. */
function isFor({ file: { file }, previews }: Told, value: string): boolean {
  const isForAll =
    !/:/u.test(value.replace(/^(pairs|runs):/u, "")) &&
    !previews.some((other) => isCalled(other.file, value));
  return isForAll || fileNamedBy(value, [file]) !== undefined;
}

/** What was said of this file, or else of all. */
export function valuesOf(told: Told, option: Option): string[] {
  const { file } = told.file;
  const values = listOf(told.options[option]).filter((value) => isFor(told, value));
  return valuesFor(values, file, [file]).map(({ value }) => value);
}

/** The options with these values for the file, in place of those that it had. */
export function withOwn(told: Told, changes: Changes): ReadOptions {
  const { file } = told.file;
  const stays = (value: string) =>
    told.previews.length === 1 ? !isFor(told, value) : !fileNamedBy(value, [file]);
  const changed = (Object.keys(changes) as Option[]).map((option) => {
    const own = changes[option]?.map((value) => `${file}:${value}`) ?? [];
    return [option, [...listOf(told.options[option]).filter(stays), ...own]] as const;
  });
  return { ...told.options, ...Object.fromEntries(changed) };
}

/** For a change to the systems or their classes, after which their directions must be found again. */
export function withTrials(told: Told, changes: Changes): ReadOptions {
  return { ...withOwn(told, changes), direction: undefined };
}

const isTold = (told: ToldFile, role: ColumnRole, column: Column) =>
  valuesOf(told, role).some((reference) => refersTo(reference, told.file, column));

/** What the user said, else what was inferred. */
export function roleOf(told: ToldFile, column: Column): ColumnRole {
  const inferred = COLUMN_ROLES.find((role) => role === column.role);
  return COLUMN_ROLES.find((role) => isTold(told, role, column)) ?? inferred ?? "ignore";
}

/** Four ids are two pairs: the first with the third if the second is not headed like it. */
function inPairs(columns: Column[]): Column[] {
  const [a, b, c, d] = columns;
  const stem = ({ name }: Column) => name.replace(/\d+|probe|model|query|gallery|_[abxy]$/giu, "");
  return a && b && c && d && (!a.name || stem(a) !== stem(b)) ? [a, c, b, d, ...columns.slice(4)] : columns;
}

/** In the order that they were told in, which says what goes with what. */
export function columnsWith(told: ToldFile, role: ColumnRole): Column[] {
  const { columns, ids } = told.file;
  const named = valuesOf(told, role).flatMap((name) =>
    columns.filter((column) => refersTo(name, told.file, column)),
  );
  const found = role === "ids" ? ids.flatMap((index) => columns[index] ?? []) : columns;
  return [...new Set([...named, ...found])].filter((column) => roleOf(told, column) === role);
}

export const numbersOf = (columns: Column[]): string[] => columns.map(({ number }) => String(number));

export function withRole(told: ToldFile, changed: Column, role: ColumnRole): ReadOptions {
  const { file } = told;
  const before = roleOf(told, changed);
  const isClassColumn = (other: string) => other === "genuine" || other === "impostor";
  const displaces = (other: ColumnRole) =>
    other === role
      ? ONE_TO_A_FILE.includes(role)
      : (SOURCES_OF_TRUTH.includes(role) &&
          SOURCES_OF_TRUTH.includes(other) &&
          !(isClassColumn(role) && isClassColumn(other))) ||
        (isClassColumn(role) && other === "score");
  // The cells of a matrix or a vector are all the columns that have no other role.
  const isCell = (other: ColumnRole) => other === "score" && layoutOf(told) !== "table";
  // A list given in part would lose the columns that inference had put in it.
  const isSpeltOut = (other: ColumnRole) =>
    other !== "ignore" &&
    !isCell(other) &&
    ([role, before].includes(other) ||
      (isClassColumn(other) && isClassColumn(role)) ||
      RATE_ROLES.includes(other));

  const referencesOf = (other: ColumnRole) => {
    const now = columnsWith(told, other).filter((column) => isSpeltOut(other) || isTold(told, other, column));
    const kept = displaces(other) ? [] : now.filter((column) => column !== changed);
    const own = other === role && !isCell(role) ? [...kept, changed] : kept;
    const inOrder = own.toSorted((a, b) => a.number - b.number);
    const unseen = valuesOf(told, other).filter(
      (name) => !file.columns.some((column) => refersTo(name, file, column)),
    );
    return [...unseen, ...numbersOf(other === "join" ? own : other === "ids" ? inPairs(inOrder) : inOrder)];
  };
  const roles = Object.fromEntries(COLUMN_ROLES.map((other) => [other, referencesOf(other)]));
  const changesTruth = [role, before].some((other) => SOURCES_OF_TRUTH.includes(other));
  const changes = { ...(changesTruth && none(MEANINGS)), ...roles };
  return (
    changesTruth || [role, before].some((other) => ["score", "system", "set"].includes(other))
      ? withTrials
      : withOwn
  )(told, changes);
}

/** A shape, "vectors" or "curve". Those two have no shape among the options: a metric, or their columns, tell them. */
export function layoutOf(told: ToldFile): string {
  const isCurve = RATE_ROLES.some((role) => valuesOf(told, role).length > 0);
  if (isCurve || (told.file.curve && valuesOf(told, "shape").length === 0)) return "curve";
  return valuesOf(told, "shape")[0] ?? (valuesOf(told, "metric").length > 0 ? "vectors" : told.file.shape);
}

/** Beside vectors, a label names a person and not a class. */
export function hasClassLabels(told: ToldFile): boolean {
  return !told.file.vectors && ["table", "cells"].includes(layoutOf(told));
}

export function withLayout(told: ToldFile, layout: string): ReadOptions {
  const isVectors = layout === "vectors";
  const rates =
    layout === "curve" ? numbersOf(told.file.columns.filter(({ isNumeric }) => isNumeric)).slice(-2) : [];
  return withTrials(told, {
    ...NO_COLUMNS,
    ...none(["rates", "enrol"]),
    farColumn: rates.slice(0, 1),
    frrColumn: rates.slice(1),
    shape: isVectors || layout === "curve" ? [] : [layout],
    metric: isVectors ? ["cosine"] : [],
  });
}

export function sheetIn(name: string): [workbook?: string, sheet?: string] {
  const [, workbook, sheet] = /^(.*\.xlsx)(?:\/(.+))?$/iu.exec(name) ?? [];
  return [workbook, sheet];
}
