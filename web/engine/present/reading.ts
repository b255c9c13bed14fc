// How the files were read, in words.
import { count } from "../base/format.js";
import { exampleIn } from "../base/messages/choice-in.js";
import { type Language, MESSAGES } from "../base/messages/index.js";
import type { FilePreview } from "../base/report.js";
import type { Marked } from "../wasm/core.js";

type Column = FilePreview["columns"][number];

function quoted({ name, number }: Column, language: Language): string {
  return name ? `“${name}”` : MESSAGES[language].reading.column(String(number));
}

const RATE_ROLES = { farColumn: "FAR", frrColumn: "FRR", tarColumn: "TAR" };

function curveFacts({ curve, columns }: FilePreview, language: Language): string[] {
  if (!curve) return [];
  const t = MESSAGES[language].reading;
  const rates = Object.entries(RATE_ROLES).flatMap(([role, rate]) =>
    [false, true].flatMap((isPercent) => {
      const names = columns
        .filter((column) => column.role === role && curve.inPercent.includes(column.number - 1) === isPercent)
        .map((column) => quoted(column, language));
      return names.length > 0 ? t.curve.rateIn(rate, names.join(t.comma), isPercent) : [];
    }),
  );
  return [t.curve.given(count(curve.curves), count(curve.points)), ...rates];
}

/** Which rows make a system, a set or a trial. */
function rowFacts(file: FilePreview, language: Language): string[] {
  const { reading: t, choices } = MESSAGES[language];
  const withRole = (role: string) => file.columns.filter((column) => column.role === role);
  const per = withRole("per").map((column) => quoted(column, language));
  return [
    ...withRole("system").map(({ name, number }) => choices.system([name || String(number)])),
    ...withRole("set").map((column) => t.setsIn(quoted(column, language))),
    ...(per.length > 0 ? [t.perIn(per.join(t.and))] : []),
  ];
}

/** How a file was read, without its unused columns. */
function readingFacts(file: FilePreview, language: Language): string[] {
  const { reading: t, choices } = MESSAGES[language];
  if (file.truth === "unknown") return [t.truths.unknown()];
  if (file.truth === "curve") return curveFacts(file, language);
  const example = exampleIn(MESSAGES[language], file.example);
  if (file.matrix) {
    const { rows, columns, countsPairsOnce } = file.matrix;
    return [
      t.matrix(count(rows), count(columns)),
      choices.nameRule([file.nameRule]) + example,
      ...(countsPairsOnce ? [t.pairsOnce] : []),
    ];
  }
  const withRole = (role: string) =>
    file.columns.filter((column) => column.role === role).map((column) => quoted(column, language));
  if (file.vectors) {
    const { dimensions, metric, pairing, isGallery, enrolsMean } = file.vectors;
    const [people] = withRole("label");
    return [
      ...(dimensions === 0
        ? [t.vectorNames]
        : [metric === "given" ? t.scoreColumns(count(dimensions)) : t.vectors(count(dimensions))]),
      ...(dimensions === 0
        ? []
        : isGallery && (pairing === "gallery" || enrolsMean)
          ? [t.isGallery, ...(enrolsMean ? [t.enrolsMean] : [])]
          : [t.pairings[pairing], ...(metric === "given" ? [] : [t.metrics[metric]])]),
      ...(people ? [t.personIn(people) + example] : []),
    ];
  }
  const scores = withRole("score");
  const genuine = file.columns.flatMap(({ values }) =>
    values.filter(({ meaning }) => meaning === "genuine").map(({ text }) => text),
  );
  const ids = file.ids.map((index) => file.columns[index]?.name || String(index + 1));
  const truth =
    file.truth === "ids"
      ? choices.ids(ids, file.nameRule) + example
      : file.truth === "names" || file.truth === "vectors"
        ? ""
        : t.truths[file.truth](withRole("label").join(t.and)) + example;
  if (file.shape === "cells")
    return [
      choices.shape([file.shape]),
      ...(file.listClass ? [t.lists[file.listClass]] : file.isKey ? [t.isKey] : []),
    ];
  return [
    ...(scores.length === 0 || file.columns.length === 1
      ? []
      : [scores.length > 2 ? t.scoreColumns(String(scores.length)) : t.scoresIn(scores.join(t.and))]),
    ...(file.isKey ? [t.isKey] : []),
    ...(file.isKey && file.truth === "pairsKey" ? [] : [file.listClass ? t.lists[file.listClass] : truth]),
    ...(genuine.length > 0 ? [t.genuineLabel([...new Set(genuine)].join(", "))] : []),
    ...withRole("count").map(t.countsIn),
    ...withRole("attack").map(t.attacksIn),
  ];
}

export function remarksOn(file: FilePreview, language: Language): string[] {
  const { truth, hiddenRows, shards, curve, parts = shards.length && shards.length + 1 } = file;
  const t = MESSAGES[language].reading;
  if (truth === "unknown") return [];
  return [
    ...(parts ? [t.parts(count(parts))] : []),
    ...(curve?.skipped ? [t.curve.skipped(count(curve.skipped))] : []),
    ...(hiddenRows ? [t.hiddenRows(count(hiddenRows))] : []),
  ];
}

export function unusedColumns(file: FilePreview): Column[] {
  return file.truth === "unknown" ? [] : file.columns.filter(({ isUnused }) => isUnused);
}

/** The example keeps its form, as in `xxxx_[0]_0`, and names nobody. */
export function withoutNames(file: FilePreview): FilePreview {
  const blank = (text: string) => text.replace(/\p{L}\p{M}*/gu, "x").replace(/\p{N}/gu, "0");
  const masked = ({ before, text, after }: Marked) => ({
    before: blank(before),
    text: blank(text),
    after: blank(after),
  });
  const { example } = file;
  return {
    ...file,
    example: example && { first: masked(example.first), second: example.second && masked(example.second) },
  };
}

export function describeReading(file: FilePreview, language: Language): string {
  const t = MESSAGES[language].reading;
  const unused = unusedColumns(file).map((column) => quoted(column, language));
  return [
    file.file,
    ...readingFacts(file, language),
    ...rowFacts(file, language),
    ...remarksOn(file, language),
    ...(unused.length > 0 ? [t.unused(unused.join(t.comma))] : []),
  ].join(" · ");
}
