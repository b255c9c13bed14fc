// How the files were read, in words.
import { count, score } from "../format.js";
import { type Language, MESSAGES } from "../messages/index.js";
import { type Terms, TERMS } from "../messages/terms.js";
import type { FilePreview, WorstErrors } from "../report.js";
import type { Table } from "./tables.js";

function lowerFirst(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

export function readingFacts(file: FilePreview, language: Language): string[] {
  const t = TERMS[language];
  if (file.truth === "names") {
    if (!file.matrix) return [];
    const { rows, columns, rule, countsPairsOnce } = file.matrix;
    return [
      t.matrix(count(rows), count(columns)),
      lowerFirst(MESSAGES[language].nameRule(rule)),
      ...(countsPairsOnce ? [t.pairsOnce] : []),
    ];
  }
  const withRole = (role: string) =>
    file.columns.flatMap((column, index) =>
      column.role === role ? [column.name ? `“${column.name}”` : t.column(String(index + 1))] : [],
    );
  const scores = withRole("score");
  const genuine = file.columns.flatMap(({ values }) =>
    values.filter(({ meaning }) => meaning === "genuine").map(({ text }) => text),
  );
  const facts = file.isKey ? [t.isKey] : [t.truths[file.truth](withRole(file.truth).join(t.and))];
  if (scores.length > 0 && file.columns.length > 1)
    facts.unshift(scores.length > 2 ? t.scoreColumns(String(scores.length)) : t.scoresIn(scores.join(t.and)));
  if (genuine.length > 0) facts.push(t.genuineLabel(genuine.join(", ")));
  return [...facts, ...withRole("count").map(t.countsIn)];
}

export function describeReading(file: FilePreview, language: Language): string {
  return [file.file, ...readingFacts(file, language)].join(" · ");
}

export function worstErrorTables(t: Terms, { impostors, genuines }: WorstErrors): Table[] {
  const hasNames = impostors.some(({ probe, model }) => probe || model);
  const isOneFile = new Set([...impostors, ...genuines].map(({ file }) => file)).size === 1;
  const tableOf = (title: string, trials: WorstErrors["impostors"]): Table => ({
    title,
    head: [t.score, ...(hasNames ? [t.names] : []), isOneFile ? t.line : t.place],
    rows: trials.map((trial) => [
      score(trial.score),
      ...(hasNames ? [[trial.probe, trial.model].filter(Boolean).join(" × ")] : []),
      isOneFile ? String(trial.line) : t.lines(trial.file, String(trial.line), false),
    ]),
    textColumns: [1, 2],
    notes: [],
  });
  return [tableOf(t.worstImpostors, impostors), tableOf(t.worstGenuines, genuines)];
}
