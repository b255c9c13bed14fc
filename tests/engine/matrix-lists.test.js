// A matrix with no names, beside lists of the people of its rows and columns.
import { expect, test } from "vitest";
import { analyse } from "../../web/engine/index.js";
import { normalDraws } from "./random.js";
import { refusal, systemOf, table } from "./support.js";

const draw = normalDraws(8);
const peopleOf = (size, step) => Array.from({ length: size }, (_, row) => 1 + ((row * step) % 6));
const [QUERIES, GALLERY] = [peopleOf(12, 1), peopleOf(18, 5)];
const DISTANCES = QUERIES.map((query) => GALLERY.map((owner) => 5 - 2 * (query === owner) + draw()));
const listOf = (name, people) =>
  table(
    name,
    people.map((person) => [person]),
  );
const LISTS = [listOf("q_pids.txt", QUERIES), listOf("g_pids.txt", GALLERY)];

test("the lists' names say which side is the probes, however the matrix is turned", async () => {
  const turned = GALLERY.map((_, column) => DISTANCES.map((row) => row[column]));
  const firstHits = DISTANCES.filter(
    (row, query) => GALLERY[row.indexOf(Math.min(...row))] === QUERIES[query],
  );
  for (const rows of [DISTANCES, turned]) {
    const system = await systemOf([table("distmat.txt", rows), ...LISTS]);
    expect(system).toMatchObject({ genuine: 36, impostor: 180, higherIsGenuine: false });
    expect(system.cmc[0]).toBe(firstHits.length / QUERIES.length);
  }
});

test("a file that is named as distances is not embeddings, and one that is named after a metric is", async () => {
  const vectors = QUERIES.map((query) => GALLERY.map((owner) => 3 * (query === owner) + draw()));
  const labels = listOf("labels.txt", QUERIES);
  expect((await refusal(analyse([table("distmat.txt", vectors), labels]))).problem.file).toBe("distmat.txt");
  expect(await systemOf([table("cosine_features.txt", vectors), labels])).toMatchObject({
    genuine: 6,
    impostor: 60,
  });
});
