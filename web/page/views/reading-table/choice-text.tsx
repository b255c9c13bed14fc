// A choice in words, with an example from the user's own rows.
import { count } from "../../../engine/base/format.js";
import { valuesByOption } from "../../../engine/base/messages/choice-in.js";
import { describeChoice } from "../../../engine/base/messages/index.js";
import type { Choice } from "../../../engine/base/problem.js";
import { at, type FilePreview } from "../../../engine/base/report.js";
import { COLUMN_ROLES } from "../../../engine/input/options.js";
import { isCalled } from "../../../engine/input/scope.js";
import { refersTo } from "../../state/edit-options.js";
import { language, text } from "../../state/preferences.js";
import { headingOf } from "./column-menu.js";

const MOST_VALUES = 3;
const MOST_EXAMPLES = 2;

function samples(cells: string[]): string {
  const distinct = [...new Set(cells.filter(Boolean))];
  return distinct.slice(0, MOST_VALUES).join(", ") + (distinct.length > MOST_VALUES ? ", …" : "");
}

const scoreCells = ({ columns }: FilePreview) =>
  columns.filter(({ role }) => ["score", "genuine", "impostor"].includes(role)).at(0)?.cells ?? [];

/** The first row in view that has one of these labels. */
function rowWith(file: FilePreview, labels: string[]): string[] {
  const cells = file.columns.find(({ role }) => role === "label")?.cells ?? [];
  const row = cells.findIndex((cell) => labels.some((label) => label.toLowerCase() === cell.toLowerCase()));
  const score = scoreCells(file)[row];
  return score ? [text.value.readingTable.examples.genuineRow(String(at(file.lines, row)), score)] : [];
}

function betterScore(file: FilePreview, direction: string): string[] {
  const scores = [...new Set(scoreCells(file))].filter((cell) => cell && Number.isFinite(Number(cell)));
  scores.sort((a, b) => Number(a) - Number(b));
  if (direction === "higher") scores.reverse();
  const isOne = scores.length > 1 && ["higher", "lower"].includes(direction);
  return isOne ? [text.value.readingTable.examples.better(at(scores, 0), at(scores, -1))] : [];
}

function examplesIn(file: FilePreview, choice: Choice): string[] {
  const t = text.value.readingTable.examples;
  const values = valuesByOption(choice, file.file);
  const [genuine = [], directions = []] = [values.get("positive"), values.get("direction")];
  if (genuine.some((name) => isCalled(file.file, name)))
    return [t.holds(file.file, samples(scoreCells(file)))];
  const columns = COLUMN_ROLES.flatMap((role) => values.get(role) ?? []).flatMap(
    (reference) => file.columns.find((column) => refersTo(reference, file, column)) ?? [],
  );
  return [
    ...columns.map((column) =>
      t.holds(headingOf(column), samples([...column.cells, ...column.values.map((value) => value.text)])),
    ),
    ...(columns.length === 0 ? rowWith(file, genuine) : []),
    ...directions.flatMap((direction) => betterScore(file, direction)),
  ];
}

export function ChoiceText({ choice, previews }: { choice: Choice; previews: FilePreview[] }) {
  const { genuine, impostor, settings } = choice;
  const examples = previews.map((file) => examplesIn(file, choice)).find(({ length }) => length > 0) ?? [];
  return (
    <span>
      {describeChoice({ settings }, language.value)}
      {examples.length > 0 && <span class="note"> {examples.slice(0, MOST_EXAMPLES).join(" · ")}</span>}
      {typeof genuine === "number" && typeof impostor === "number" && (
        <span class="note"> {text.value.line.trials(count(genuine), count(impostor), "")}</span>
      )}
    </span>
  );
}
