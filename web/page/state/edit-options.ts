// The edits that the "Change" form makes to the reading options.
import { COLUMN_ROLES, type ColumnRole, type ReadOptions } from "../../engine/options.js";
import { at, type FilePreview } from "../../engine/report.js";

const ONE_TO_A_FILE: ColumnRole[] = ["label", "count", "probe", "model", "attack"];
const SOURCES_OF_TRUTH: ColumnRole[] = ["label", "ids", "genuine", "impostor"];

export function referenceTo(file: FilePreview, column: number): string {
  return `${file.file}:${column + 1}`;
}

function refersTo(reference: string, file: FilePreview, column: number): boolean {
  return [referenceTo(file, column), String(column + 1), at(file.columns, column).name].includes(reference);
}

/** What the user said, else what was inferred. */
export function roleOf(options: ReadOptions, file: FilePreview, column: number): string {
  return (
    COLUMN_ROLES.find((role) => options[role]?.some((reference) => refersTo(reference, file, column))) ??
    at(file.columns, column).role
  );
}

export function withRole(
  options: ReadOptions,
  file: FilePreview,
  column: number,
  role: ColumnRole,
): ReadOptions {
  const columns = file.columns.map((_, index) => index);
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
    other !== "ignore" &&
    !ONE_TO_A_FILE.includes(other) &&
    [role, roleOf(options, file, column)].includes(other);

  const next: ReadOptions = { ...options, direction: undefined };
  for (const other of COLUMN_ROLES) {
    const inThisFile = (index: number) =>
      isSpeltOut(other)
        ? roleOf(options, file, index) === other
        : options[other]?.some((reference) => refersTo(reference, file, index));
    const kept = displaces(other) ? [] : columns.filter((index) => index !== column && inThisFile(index));
    const elsewhere = (options[other] ?? []).filter(
      (reference) => !columns.some((index) => refersTo(reference, file, index)),
    );
    next[other] = [
      ...elsewhere,
      ...(other === role ? [...kept, column].sort((a, b) => a - b) : kept).map((index) =>
        referenceTo(file, index),
      ),
    ];
  }
  return SOURCES_OF_TRUTH.includes(role) ? { ...next, positive: undefined, negative: undefined } : next;
}

export type Meaning = "genuine" | "impostor" | "other";
type LabelValue = FilePreview["columns"][number]["values"][number];

/** Empty while it is in question. */
export function meaningOf(options: ReadOptions, { text, meaning }: LabelValue): Meaning | "" {
  if (options.positive?.includes(text)) return "genuine";
  if (options.negative?.includes(text)) return "impostor";
  if (!meaning) return "";
  return meaning === "genuine" || meaning === "impostor" ? meaning : "other";
}

/** Of two values, the other takes the other class. */
export function withMeaning(
  options: ReadOptions,
  values: LabelValue[],
  changed: LabelValue,
  meaning: Meaning,
): ReadOptions {
  const opposite = { genuine: "impostor", impostor: "genuine", other: undefined }[meaning];
  const now = (value: LabelValue) =>
    value === changed ? meaning : ((values.length === 2 ? opposite : undefined) ?? meaningOf(options, value));
  const those = (wanted: Meaning) => values.filter((value) => now(value) === wanted).map(({ text }) => text);
  return { ...options, positive: those("genuine"), negative: those("impostor"), direction: undefined };
}
