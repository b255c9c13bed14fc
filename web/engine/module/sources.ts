// Arrays become a small CSV file, so that the core reads them by the same rules as any other.
import { EerlabError } from "../base/problem.js";
import type { SystemReport } from "../base/report.js";
import type { Input } from "../input/input.js";

/** One system's trials. `null` or NaN is a trial that got no score. */
export interface ScoresAndLabels {
  scores: ArrayLike<number | null>;
  /** 1 and 0, `true` and `false`, or words such as `"genuine"` and `"impostor"`. */
  labels: ArrayLike<number | boolean | string>;
  name?: string;
}

export type Source = Input | ScoresAndLabels;
export type Sources = Source | Source[];

const ROWS_AT_ONCE = 50_000;

export function isSource(value: unknown): value is Source {
  return (
    typeof value === "object" &&
    value !== null &&
    ("stream" in value || "scores" in value || "labels" in value)
  );
}

function rowOf(score: unknown, label: unknown, index: number): string {
  if (score !== null && typeof score !== "number")
    throw new EerlabError({ code: "wrongType", args: [`scores[${index}]`, "number | null"] });
  if (typeof label === "string") return `${score ?? "NaN"},"${label.replaceAll('"', '""')}"\n`;
  if (typeof label === "number" || typeof label === "boolean") return `${score ?? "NaN"},${label}\n`;
  throw new EerlabError({ code: "wrongType", args: [`labels[${index}]`, "number | boolean | string"] });
}

function fileOf({ scores, labels, name, ...rest }: ScoresAndLabels, usualName: string): Input {
  const [stray] = Object.keys(rest);
  if (stray !== undefined) throw new EerlabError({ code: "strayKey", args: [stray] });
  for (const [key, list] of Object.entries({ scores, labels }))
    if (!Array.isArray(list) && !ArrayBuffer.isView(list))
      throw new EerlabError({ code: "wrongType", args: [key, "Array | TypedArray"] });
  if (scores.length !== labels.length)
    throw new EerlabError({ code: "unequalArrays", args: [String(scores.length), String(labels.length)] });
  const parts = [new Blob(["score,label\n"])];
  for (let start = 0; start < scores.length; start += ROWS_AT_ONCE) {
    const length = Math.min(ROWS_AT_ONCE, scores.length - start);
    const rows = Array.from({ length }, (_, row) =>
      rowOf(scores[start + row], labels[start + row], start + row),
    );
    parts.push(new Blob([rows.join("")]));
  }
  return new File(parts, `${name ?? usualName}.csv`);
}

/** Arrays that have no name are numbered, so that those of an eval set meet their systems by order. */
export function inputsOf(sources: Sources): Input[] {
  const all: unknown[] = [sources].flat();
  if (!all.every(isSource)) throw new EerlabError({ code: "wrongArguments" });
  return all.map((source, index) =>
    "stream" in source ? source : fileOf(source, all.length > 1 ? `system ${index + 1}` : "system"),
  );
}

/** The core names a system after its file, and would drop what looks like a folder or an extension. */
export function withGivenNames(sources: Sources, systems: SystemReport[]): SystemReport[] {
  const all = [sources].flat();
  if (all.some((source) => "stream" in source)) return systems;
  return systems.map((system, index) => ({ ...system, name: all[index]?.name ?? system.name }));
}

/** A threshold is rounded to the scores' own type, so that 0.7 ties with a float32 0.7. */
export function inScoresType(sources: Sources, threshold: number): number {
  const isSingle = (source: Source) => "scores" in source && source.scores instanceof Float32Array;
  return [sources].flat().every(isSingle) ? Math.fround(threshold) : threshold;
}
