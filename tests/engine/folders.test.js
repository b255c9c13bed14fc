// Folders as researchers leave them, with keys, pieces and logs lying about.
import { expect, test } from "vitest";
import { devSetAmong } from "../../web/engine/base/entries.js";
import { eerOf, inFolder } from "./in-folder.js";
import { experiment, FORMS, scored, trialsOf } from "./runs.js";
import { lines } from "./trials.js";

const SYSTEMS = ["epoch_1", "epoch_2"];
const rowsOf = (trials, cellsOf) => lines(trials.map(cellsOf), " ");
const eachSystem = (path, form) =>
  Object.fromEntries(SYSTEMS.map((system) => [path(system), form(trialsOf(system, "easy"))]));
const eersOf = ({ systems }) => systems.map(({ name, eer }) => [name, eer]);
const rightEers = () =>
  Promise.all(SYSTEMS.map(async (system) => [system, await eerOf(trialsOf(system, "easy"))]));
const bareScores = (trials) => lines(trials.map(({ score }) => score));
const LISTED = trialsOf("epoch_1", "easy");

test.each([
  [
    "counts of frames",
    {
      "exp/data/list.txt": rowsOf(LISTED, ({ genuine }, row) => [
        `utt${row}`,
        100 + ((row * 37) % 91),
        Number(genuine),
      ]),
    },
    (trials) => rowsOf(trials, ({ score }, row) => [`utt${row}`, score]),
  ],
  [
    "numbered templates",
    {
      "exp/meta/pair_label.txt": rowsOf(LISTED, ({ genuine }, row) => [
        1 + (row % 40),
        1000 + row,
        Number(genuine),
      ]),
      "exp/meta/face_tid.txt": rowsOf(LISTED.slice(0, 20), (_, row) => [`${row}.jpg`, row >> 1, row]),
    },
    bareScores,
  ],
  [
    "nothing but flags",
    { "exp/data/lfw_issame.txt": lines(LISTED.map(({ genuine }) => Number(genuine))) },
    bareScores,
  ],
])("a key with %s serves the scores, and is no system", async (_, key, form) => {
  const { json } = inFolder({ ...key, ...eachSystem((system) => `exp/out/${system}.txt`, form) });
  expect(eersOf(json("exp"))).toEqual(await rightEers());
});

test("a key that serves nothing does not stand in for the scores", () => {
  const { status, stderr } = inFolder({
    "exp/list.txt": rowsOf(LISTED, ({ genuine }, row) => [
      `utt${row}`,
      100 + ((row * 37) % 91),
      Number(genuine),
    ]),
    "exp/out.txt": rowsOf(LISTED, ({ score }, row) => [`other${row}`, score]),
  }).eerlab("exp");
  expect([status, stderr]).toEqual([2, expect.stringContaining("exp/out.txt: there are scores, but")]);
});

test("a run that stopped early takes its labels from the key and not from its names, and does not lead", async () => {
  // The right speaker with the wrong phrase is an impostor.
  const strict = (trials, gap) =>
    trials.map((trial, row) => {
      const genuine = trial.genuine && row % 2 === 0;
      return { ...trial, genuine, score: trial.score + gap * genuine };
    });
  const run = (gap) => strict(scored("easy", 0), gap);
  const short = run(9).slice(0, 40);
  const { eerlab, json } = inFolder({
    "exp/epoch_1.txt": FORMS.unlabelled(run(2)),
    "exp/epoch_2.txt": FORMS.unlabelled(run(3)),
    "exp/epoch_3.txt": FORMS.unlabelled(short),
    "exp/trials": rowsOf(run(0), ({ first, second, genuine }) => [
      first,
      second,
      genuine ? "target" : "nontarget",
    ]),
  });
  expect(json("exp").systems.at(-1)).toMatchObject({ genuine: 7, impostor: 33, eer: 0 });
  expect(eerlab("exp").stdout.replaceAll("\n", " ")).toMatch(
    /^epoch_2 has.*epoch_3 was tested on different trials/u,
  );
});

test("samples with one name each show the sets too", () => {
  const form = (set) => (trials) =>
    lines([
      ["video", "label", "score"],
      ...trials.map(({ genuine, score }, row) => [`${set}${row}.avi`, genuine ? "real" : "fake", score]),
    ]);
  const { json } = inFolder({
    ...eachSystem((system) => `exp/${system}/p1.csv`, form("a")),
    ...eachSystem((system) => `exp/${system}/p2.csv`, form("b")),
  });
  expect(json("exp").sets).toEqual(["p1", "p2"].map((name) => ({ name, best: "epoch_2" })));
});

test("nameless files that each have labels of their own name are not ranked unasked", () => {
  const labels = lines(LISTED.map(({ genuine }) => Number(genuine)));
  const { stderr } = inFolder({
    ...Object.fromEntries(["lfw", "agedb"].map((set) => [`exp/data/${set}_labels.txt`, labels])),
    "exp/out/lfw.txt": bareScores(LISTED),
    "exp/out/agedb.txt": bareScores(trialsOf("epoch_2", "easy")),
  }).eerlab("exp");
  expect(stderr).toMatch(/--set-like agedb .*--set-like none /su);
});

test.each([
  ["their own labels", FORMS.labelled, {}],
  ["a key", FORMS.unlabelled, { "exp/trials": FORMS.key(LISTED) }],
])("each system's pieces, with %s, are joined once the user says so", async (_, form, key) => {
  const { eerlab, json } = inFolder({
    ...key,
    ...eachSystem(
      (system) => `exp/${system}/scores_rank0.txt`,
      (trials) => form(trials.slice(0, 60)),
    ),
    ...eachSystem(
      (system) => `exp/${system}/scores_rank1.txt`,
      (trials) => form(trials.slice(60)),
    ),
  });
  expect(eerlab("exp").stderr).toContain("  --pool-each ");
  expect(eersOf(json("exp", "--pool-each"))).toEqual(await rightEers());
});

test("a set is one in any letter case, and a whole folder can be left out", () => {
  const { json } = inFolder({
    ...experiment({
      path: (system, set) => `exp/${system}/${system === "epoch_2" ? set.toUpperCase() : set}.txt`,
    }),
    "exp/old/easy.txt": FORMS.labelled(scored("easy", 9)),
  });
  const { sets, folder } = json("exp", "--unused", "exp/old");
  expect(sets).toEqual(["easy", "hard"].map((name) => ({ name, best: "epoch_2" })));
  expect(folder.passedOver).toEqual([]);
});

test("a training log is no curve, and each run's curve has its run's name", () => {
  const { references, folder } = inFolder({
    ...eachSystem((system) => `exp/${system}/scores.txt`, FORMS.labelled),
    ...eachSystem(
      (system) => `exp/${system}/roc.csv`,
      () => "fpr,tpr\n0,0\n0.1,0.8\n1,1\n",
    ),
    "exp/epoch_1/history.csv": "epoch,loss,far,frr\n1,0.9,0.2,0.25\n2,0.5,0.1,0.15\n3,0.4,0.08,0.1\n",
  }).json("exp");
  expect(references.map(({ name }) => name)).toEqual(["epoch_1/roc", "epoch_2/roc"]);
  expect(folder.passedOver).toMatchObject([{ file: "exp/epoch_1/history.csv" }]);
});

test("a test set that only mentions the development set is not taken for it", () => {
  expect(devSetAmong(["eval_using_best_dev_model", "metrics/dev_score"])).toBe("metrics/dev_score");
});
