// Edits to what a label means, and to what a whole file is for.
import type { FilePreview } from "../../engine/base/report.js";
import type { ReadOptions } from "../../engine/input/options.js";
import { isCalled } from "../../engine/input/scope.js";
import {
  type Column,
  NO_COLUMNS,
  NO_TRUTH,
  none,
  numbersOf,
  type ToldFile,
  valuesOf,
  withOwn,
  withTrials,
} from "./edit-options.js";

const CLASS_OPTIONS = { genuine: "positive", impostor: "negative", spoof: "spoof" } as const;
const FILE_OPTIONS = { ...CLASS_OPTIONS, key: "key", gallery: "gallery", unused: "unused" } as const;

export type Meaning = keyof typeof CLASS_OPTIONS | "other";
export type FileRole = keyof typeof FILE_OPTIONS | "scores";
type LabelValue = Column["values"][number];

const OPPOSITES: Partial<Record<string, "genuine" | "impostor">> = {
  genuine: "impostor",
  impostor: "genuine",
};

/** Empty while it is in question. */
export function meaningOf(told: ToldFile, { text, meaning }: LabelValue): string {
  const isIt = (value: string) => value.toLowerCase() === text.toLowerCase();
  return (
    Object.entries(CLASS_OPTIONS).find(([, option]) => valuesOf(told, option).some(isIt))?.[0] ??
    meaning ??
    ""
  );
}

/** Of two values, the other takes the other class. */
export function withMeaning(
  told: ToldFile,
  label: Column,
  changed: LabelValue,
  meaning: Meaning,
): ReadOptions {
  const { values } = label;
  const now = (value: LabelValue) =>
    value === changed
      ? meaning
      : ((values.length === 2 ? OPPOSITES[meaning] : undefined) ?? meaningOf(told, value));
  const classes = Object.entries(CLASS_OPTIONS).map(
    ([wanted, option]) =>
      [option, values.filter((value) => now(value) === wanted).map(({ text }) => text)] as const,
  );
  const [part = told.file.labelPart] = valuesOf(told, "labelPart");
  const labelPart = part === "whole" ? [] : [part];
  return withTrials(told, { ...Object.fromEntries(classes), label: numbersOf([label]), labelPart });
}

/** What the user said, else what was inferred. A file with no reading is unused only beside others that have one. */
export function fileRoleOf({ options, previews, file }: ToldFile, isRead: boolean): FileRole {
  const told = Object.entries(FILE_OPTIONS).find(([, option]) =>
    options[option]?.some((name) => isCalled(file.file, name)),
  );
  if (told) return told[0] as FileRole;
  if (file.listClass && file.listClass !== "other") return file.listClass;
  if (file.isKey || file.vectors?.dimensions === 0) return "key";
  if (file.vectors?.isGallery && file.vectors.pairing === "gallery") return "gallery";
  return isRead && file.truth === "unknown" && previews.length > 1 ? "unused" : "scores";
}

/** Turning one list round turns them all, since each system needs one of each class. */
export function withFileRole(told: ToldFile, role: FileRole): ReadOptions {
  const roleOf = (file: FilePreview) => fileRoleOf({ ...told, file }, false);
  const swaps = OPPOSITES[roleOf(told.file)] === role;
  const roles = new Map(
    told.previews.flatMap((file): [string, FileRole][] => {
      const turned = swaps ? OPPOSITES[roleOf(file)] : undefined;
      return file === told.file ? [[file.file, role]] : turned ? [[file.file, turned]] : [];
    }),
  );
  const lost = {
    unused: { ...NO_COLUMNS, ...none(["shape", "metric"]) },
    key: none(["score", "metric"]),
    gallery: {},
    scores: none(["join"]),
  };
  const options = withOwn(told, role in lost ? lost[role as keyof typeof lost] : NO_TRUTH);
  const lists = Object.entries(FILE_OPTIONS).map(([wanted, option]) => {
    const others = options[option]?.filter((name) => ![...roles.keys()].includes(name)) ?? [];
    return [
      option,
      [...others, ...[...roles].flatMap(([file, own]) => (own === wanted ? file : []))],
    ] as const;
  });
  return { ...options, ...Object.fromEntries(lists), direction: undefined };
}
