// What a choice would mean for the user's own rows.
import { valuesByOption } from "../../../engine/base/messages/choice-in.js";
import type { Choice, Problem } from "../../../engine/base/problem.js";
import { at, type FilePreview } from "../../../engine/base/report.js";
import { COLUMN_ROLES } from "../../../engine/input/options.js";
import { isCalled } from "../../../engine/input/scope.js";
import { type Column, refersTo } from "../../state/edit-options.js";
import { text } from "../../state/preferences.js";
import { headingOf } from "./column-menu.js";

const MOST_VALUES = 3;
const MOST_COLUMNS = 2;

type Told = (option: string) => string[];

function holds(name: string, cells: string[]): string {
  const distinct = [...new Set(cells.filter(Boolean))];
  const values = distinct.slice(0, MOST_VALUES).join(", ") + (distinct.length > MOST_VALUES ? ", …" : "");
  return values && text.value.readingTable.examples.holds(name, values);
}

const scoresIn = ({ columns }: FilePreview) =>
  columns.find(({ role }) => ["score", "genuine", "impostor"].includes(role))?.cells ?? [];

const columnsNamed = (file: FilePreview, references: string[]): Column[] =>
  references.flatMap((reference) => file.columns.find((column) => refersTo(reference, file, column)) ?? []);

/** The first row in view that has one of the genuine labels. */
function genuineRow(file: FilePreview, told: Told): string | undefined {
  const label = columnsNamed(file, told("label"))[0] ?? file.columns.find(({ role }) => role === "label");
  const genuine = told("positive").map((value) => value.toLowerCase());
  const row = label?.cells.findIndex((cell) => genuine.includes(cell.toLowerCase())) ?? -1;
  const score = scoresIn(file)[row];
  return score && text.value.readingTable.examples.genuineRow(String(at(file.lines, row)), score);
}

function betterScore(file: FilePreview, [direction, other]: string[]): string | undefined {
  const scores = [...new Set(scoresIn(file))].filter((cell) => cell && Number.isFinite(Number(cell)));
  if (scores.length < 2 || other || (direction !== "higher" && direction !== "lower")) return undefined;
  scores.sort((a, b) => (direction === "lower" ? 1 : -1) * (Number(a) - Number(b)));
  return text.value.readingTable.examples.better(at(scores, 0), at(scores, -1));
}

function exampleIn(file: FilePreview, told: Told): string | undefined {
  if (told("positive").some((name) => isCalled(file.file, name))) return holds(file.file, scoresIn(file));
  const columns = columnsNamed(file, COLUMN_ROLES.flatMap(told)).slice(0, MOST_COLUMNS);
  return (
    genuineRow(file, told) ??
    betterScore(file, told("direction")) ??
    columns
      .map((column) =>
        holds(headingOf(column), [...column.cells, ...column.values.map((value) => value.text)]),
      )
      .join(" · ")
  );
}

/** For the choices that are about no column. */
function consequence({ code, args: [quoted = ""], line }: Problem, told: Told): string | undefined {
  const t = text.value.readingTable.examples;
  if (code === "askHeader") return t.startsOn(String(line + Number(told("header")[0] === "yes")));
  if (code === "askDecimal")
    return t.reads(
      quoted,
      quoted.replace(told("decimal")[0] === "comma" ? /\./gu : /,/gu, "").replace(",", "."),
    );
  const run = /^runs:(\d+)$/u.exec(told("nameRule")[0] ?? "")?.[1];
  return run && t.run(run);
}

export function exampleOf(choice: Choice, problem: Problem, previews: FilePreview[]): string | undefined {
  const toldOf = (file?: string): Told => {
    const values = valuesByOption(choice, file);
    return (option) => values.get(option) ?? [];
  };
  const isByName = Boolean(choice.example);
  return (
    consequence(problem, toldOf()) ??
    (isByName ? undefined : previews.map((file) => exampleIn(file, toldOf(file.file))).find(Boolean))
  );
}
