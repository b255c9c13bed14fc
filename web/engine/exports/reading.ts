// How the files were read, in words.
import { count } from "../format.js";
import { type Language, MESSAGES } from "../messages/index.js";
import type { FilePreview } from "../report.js";

function lowerFirst(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

export function readingFacts(file: FilePreview, language: Language): string[] {
  const t = MESSAGES[language].reading;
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
