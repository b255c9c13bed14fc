// Work that the command leaves out, or refuses before it starts.
import { expect, test } from "vitest";
import { commandWith } from "./command.js";
import { normalDraws } from "./random.js";
import { labelledRows, lines, matrixRows } from "./trials.js";

test.each(["matrix.csv", "matrix.csv rows.csv --far 10% --columns eer,tar,mindcf"])(
  "%s prints the same, whether or not every section is computed",
  (line) => {
    const { eerlab } = commandWith({ "matrix.csv": lines(matrixRows()), "rows.csv": lines(labelledRows()) });
    const brief = eerlab(...line.split(" ")).stdout;
    expect(brief).toContain("minDCF");
    expect(brief).toBe(eerlab(...line.split(" "), "--save", "all.json").stdout);
  },
);

test.each([
  ["--scores", 4500, "10,000,000"],
  ["--intervals", 6400, "20,000,000"],
])("%s refuses %i embeddings, and names its limit", (option, samples, limit) => {
  const draw = normalDraws(1);
  const row = (sample) => [`id${sample >> 3}`, ...Array.from({ length: 16 }, () => draw().toFixed(3))];
  const heading = ["person", ...Array.from({ length: 16 }, (_, dimension) => `e${dimension}`)];
  const rows = [heading, ...Array.from({ length: samples }, (_, sample) => row(sample))];
  const { eerlab } = commandWith({ "vectors.csv": lines(rows) });
  // The file is named only if the reading itself stopped.
  expect(eerlab("vectors.csv", "--metric", "cosine", option)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(new RegExp(`vectors\\.csv.*${limit}`, "su")),
  });
});
