// Files in which nothing says what anything is, read by the reading table's menus alone.
import { expect, test } from "vitest";
import { withFileRole, withMeaning } from "../../web/page/state/edit-classes.js";
import { withLayout, withRole } from "../../web/page/state/edit-options.js";
import { normalDraws } from "./random.js";
import { attemptAt, table } from "./support.js";
import { labelledRows, scoresOf, TRIALS } from "./trials.js";

const role = (number, chosen) => (told) => withRole(told, told.file.columns[number - 1], chosen);
const fileRole = (chosen) => (told) => withFileRole(told, chosen);
const layout = (chosen) => (told) => withLayout(told, chosen);
const means = (number, text, meaning) => (told) => {
  const label = told.file.columns[number - 1];
  return withMeaning(
    told,
    label,
    label.values.find((value) => value.text === text),
    meaning,
  );
};
const inFile = (index, edit) => (told) => edit({ ...told, file: told.previews[index] });

/** Each edit meets the previews of the reading before it, whether that gave a result or a problem. */
async function countsAfter(files, edits) {
  let attempt = await attemptAt({ files, options: {} });
  for (const edit of edits) {
    const { previews, request } = attempt;
    attempt = await attemptAt({
      files,
      options: edit({ options: request.options, previews, file: previews[0] }),
    });
  }
  expect(attempt.problem, JSON.stringify(attempt.request.options)).toBeUndefined();
  return attempt.loaded.report.systems.map(({ genuine, impostor }) => [genuine, impostor]);
}

const draw = normalDraws(3);
const noise = () => draw().toFixed(3);
const HEADINGS = ["aa", "bb", "cc", "dd", "ee"];
const headed = (name, rows) => table(name, [HEADINGS.slice(0, rows[0].length), ...rows]);
const rowsOf = (cells) => headed("x.csv", TRIALS.map(cells));
const colour = ({ genuine }) => (genuine ? "red" : "blue");
const block = (scores, width) =>
  Array.from({ length: scores.length / width }, (_, row) => scores.slice(row * width, (row + 1) * width));
const PROBES = TRIALS.filter(({ genuine }) => genuine);
const vectorOf = ({ person }) => [1, 2, 3].map((axis) => (Math.sin(person * axis) + 0.1 * draw()).toFixed(3));
const vectorsOf = (name, samples) =>
  table(
    name,
    samples.map((sample) => [`p${sample.person}`, ...vectorOf(sample)]),
  );
const ALL = [[18, 90]];

test.each([
  [
    "a score and a label",
    [rowsOf((t) => [noise(), t.score, colour(t)])],
    [role(1, "ignore"), role(2, "score"), role(3, "label"), means(3, "red", "genuine")],
    ALL,
  ],
  [
    "four labels",
    [rowsOf((t) => [t.score, (t.genuine ? ["tp", "fn"] : ["fp", "tn"])[Number(t.score < 0.5)]])],
    [
      role(2, "label"),
      ...["tp", "fn"].map((text) => means(2, text, "genuine")),
      ...["fp", "tn"].map((text) => means(2, text, "impostor")),
    ],
    ALL,
  ],
  [
    "a second system",
    [
      table(
        "x.csv",
        labelledRows().map((row, line) => [...row, line ? noise() : "zz"]),
      ),
    ],
    [role(3, "score")],
    [...ALL, ...ALL],
  ],
  ["two identities", [rowsOf((t) => [t.person, t.score, t.owner])], [role(1, "ids"), role(3, "ids")], ALL],
  [
    "two pairs of identities",
    [
      table(
        "x.csv",
        TRIALS.map((t) => [(t.person + 1) >> 1, t.person % 2, (t.owner + 1) >> 1, t.owner % 2, t.score]),
      ),
    ],
    [1, 2, 3, 4].map((column) => role(column, "ids")),
    ALL,
  ],
  [
    "a count",
    [rowsOf((t, row) => [t.score, colour(t), 1 + (row % 2)])],
    [role(1, "score"), role(3, "count"), role(2, "label"), means(2, "red", "genuine")],
    [[27, 135]],
  ],
  [
    "a column for each class",
    [
      headed(
        "x.csv",
        scoresOf(false).map((score, row) => [score, scoresOf(true)[row] ?? ""]),
      ),
    ],
    [role(2, "genuine"), role(1, "impostor")],
    ALL,
  ],
  [
    "systems in a column",
    [
      table("x.csv", [
        ["score", "label", "zz"],
        ...["p", "q"].flatMap((name) =>
          labelledRows()
            .slice(1)
            .map((row) => [...row, name]),
        ),
      ]),
    ],
    [role(3, "system")],
    [...ALL, ...ALL],
  ],
  [
    "two lists",
    [table("x.txt", scoresOf(false)), table("y.txt", scoresOf(true))],
    [inFile(1, fileRole("genuine")), fileRole("impostor")],
    ALL,
  ],
  [
    "two blocks",
    [table("x.txt", block(scoresOf(false), 9)), table("y.txt", block(scoresOf(true), 3))],
    [layout("cells"), inFile(1, layout("cells")), inFile(1, fileRole("genuine")), fileRole("impostor")],
    ALL,
  ],
  [
    "a key whose names are in the other order",
    [
      rowsOf((t) => [t.probe, t.model, t.score]),
      table(
        "y.csv",
        TRIALS.toReversed().map((t) => [colour(t), t.model, t.probe]),
      ),
    ],
    [
      inFile(1, fileRole("key")),
      inFile(1, role(1, "label")),
      inFile(1, means(1, "red", "genuine")),
      role(3, "score"),
      ...[1, 2].flatMap((column) => [role(column, "ignore"), inFile(1, role(column + 1, "ignore"))]),
      ...[1, 2].flatMap((column) => [role(column, "join"), inFile(1, role(4 - column, "join"))]),
    ],
    ALL,
  ],
  [
    "a file that is not used",
    [table("x.csv", labelledRows()), table("y.txt", [0.1, 0.7])],
    [inFile(1, fileRole("unused"))],
    ALL,
  ],
  ["short vectors", [vectorsOf("x.csv", PROBES)], [layout("vectors"), role(1, "label")], [[18, 135]]],
  [
    "a gallery",
    [
      vectorsOf("x.csv", PROBES),
      vectorsOf(
        "y.csv",
        [1, 2, 3, 4, 5, 6].map((person) => ({ person })),
      ),
    ],
    [
      layout("vectors"),
      role(1, "label"),
      inFile(1, layout("vectors")),
      inFile(1, role(1, "label")),
      inFile(1, fileRole("gallery")),
    ],
    ALL,
  ],
  [
    "class scores",
    [
      table(
        "x.csv",
        block(TRIALS, 6).map((row) => [row[0].person, ...row.map(({ score }) => score)]),
      ),
    ],
    [layout("classes"), role(1, "label")],
    ALL,
  ],
])("%s", async (_, files, edits, counts) => {
  expect(await countsAfter(files, edits)).toEqual(counts);
});
