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
const flagsOf = (trials, isOne = ({ genuine }) => genuine) =>
  lines(trials.map((trial) => Number(isOne(trial))));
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
  ["nothing but flags", { "exp/data/lfw_issame.txt": flagsOf(LISTED) }, bareScores],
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
  const labels = flagsOf(LISTED);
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

test("each run takes its own labels, and never its predictions", async () => {
  const runs = { a: LISTED, b: trialsOf("epoch_2", "easy").toReversed() };
  const filesAs = (decisions) =>
    Object.fromEntries(
      Object.entries(runs).flatMap(([run, trials]) => [
        [`exp/${run}/y_score.txt`, bareScores(trials)],
        [`exp/${run}/y_true.txt`, flagsOf(trials)],
        [`exp/${run}/${decisions}.txt`, flagsOf(trials, ({ score }) => score > 1)],
      ]),
    );
  const right = [
    ["a", await eerOf(runs.a)],
    ["b", await eerOf(runs.b)],
  ];
  expect(eersOf(inFolder(filesAs("y_pred")).json("exp"))).toEqual(right);
  // What is said of one run's labels means each run's own.
  const told = ["--key", "exp/a/y_score.txt:exp/a/y_true.txt"];
  expect(eersOf(inFolder(filesAs("y_other")).json("exp", ...told))).toEqual(right);
});

const listOf = (wanted, form) => (trials) => form(trials.filter(({ genuine }) => genuine === wanted));

test("a list for each class may name its pairs", async () => {
  const { json } = inFolder({
    ...eachSystem((system) => `exp/${system}/genuine.txt`, listOf(true, FORMS.unlabelled)),
    ...eachSystem((system) => `exp/${system}/impostor.txt`, listOf(false, FORMS.unlabelled)),
  });
  expect(eersOf(json("exp"))).toEqual(await rightEers());
});

test("each kind of forgery is a set", async () => {
  const half = (trials) => trials.filter(({ genuine }, row) => genuine || row < 60);
  const { systems } = inFolder({
    ...eachSystem((system) => `exp/${system}/genuine.txt`, listOf(true, bareScores)),
    ...eachSystem((system) => `exp/${system}/random_forgery.txt`, listOf(false, bareScores)),
    ...eachSystem(
      (system) => `exp/${system}/skilled_forgery.txt`,
      (trials) => listOf(false, bareScores)(half(trials)),
    ),
  }).json("exp");
  expect(eersOf({ systems }).slice(0, 2)).toEqual([
    ["epoch_1/random_forgery", await eerOf(LISTED)],
    ["epoch_1/skilled_forgery", await eerOf(half(LISTED))],
  ]);
});

test("each user's lists are joined on request, and a request with nothing to join is refused", async () => {
  const ofUser = (user, name, wanted) =>
    eachSystem(
      (system) => `exp/${system}/user${user}_${name}.txt`,
      (trials) => listOf(wanted, bareScores)(trials.filter((_, row) => row % 2 === user)),
    );
  const users = [0, 1].flatMap((user) => [ofUser(user, "genuine", true), ofUser(user, "impostor", false)]);
  expect(eersOf(inFolder(Object.assign({}, ...users)).json("exp", "--pool-each"))).toEqual(await rightEers());
  expect(inFolder(experiment()).eerlab("exp", "--pool-each").stderr).toContain("no pieces to join");
});

test("databases that name their samples alike are asked about, and so are folds", () => {
  const inEach = (form, path) =>
    inFolder({
      ...eachSystem((system) => path(system, 1), form),
      ...eachSystem((system) => path(system, 2), form),
    });
  const named = inEach(FORMS.labelled, (system, number) => `exp/${system}/DB${number}_A.txt`);
  expect(named.eerlab("exp").stderr).toMatch(/same names in DB1_A as in DB2_A.*--set-like DB1_A /su);
  const folds = inEach(FORMS.nameless, (_, number) => `exp/fold${number}/scores.csv`);
  expect(folds.eerlab("exp").stderr).toContain("--set-like fold1 ");
});

test("a system in JSON stands in one table with a system in CSV", () => {
  const asJson = (trials) =>
    JSON.stringify({
      genuine_scores: listOf(true, (own) => own.map(({ score }) => score))(trials),
      impostor_scores: listOf(false, (own) => own.map(({ score }) => score))(trials),
    });
  const files = Object.entries({ dev: 90, test: 120 }).flatMap(([set, size]) => [
    [`exp/base/${set}.csv`, FORMS.nameless(scored(set, 1.5, size))],
    [`exp/ours/${set}.json`, asJson(scored(set, 4, size))],
  ]);
  expect(inFolder(Object.fromEntries(files)).json("exp").sets).toEqual(
    ["dev", "test"].map((name) => ({ name, best: "ours" })),
  );
});

test("files beside a link take their thresholds as its sender's did", () => {
  const ofSystem = (folder, gap) =>
    ["dev", "test"].map((set) => [`${folder}/${set}.txt`, FORMS.labelled(scored(set, gap, 600))]);
  const { eerlab, json } = inFolder(
    Object.fromEntries([...ofSystem("exp/a", 2), ...ofSystem("exp/b", 3), ...ofSystem("mine", 2.5)]),
  );
  const asSender = ["--dev", "dev", "--far", "10%"];
  const link = eerlab("exp", ...asSender, "--link", "https://example.org/").stdout.trim();
  const mine = ({ systems }) => systems.find(({ name }) => name === "mine/test").atDev;
  expect(mine(json(link, "mine"))).toEqual(mine(json("mine", ...asSender)));
  expect(mine(json(link, "mine"))).not.toEqual(mine(json("mine", "--dev", "dev")));
});

test("a nearer column of 0 and 1 does not displace the labels, and alone it is no key", async () => {
  const runs = {
    ...eachSystem((system) => `exp/${system}/scores.txt`, bareScores),
    ...eachSystem(
      (system) => `exp/${system}/gender.txt`,
      (trials) => lines(trials.map((_, row) => row % 2)),
    ),
  };
  expect(eersOf(inFolder({ ...runs, "exp/labels.txt": flagsOf(LISTED) }).json("exp"))).toEqual(
    await rightEers(),
  );
  expect(inFolder(runs).eerlab("exp").stderr).toContain("nothing says which trials are genuine");
});

test("kinds of forgery are sets though their counts agree, and each system keeps its own", () => {
  const ofKind = (kind, wanted) =>
    eachSystem((system) => `exp/${system}_${kind}.txt`, listOf(wanted, bareScores));
  const { sets } = inFolder({
    ...ofKind("genuine", true),
    ...ofKind("random_forgery", false),
    ...ofKind("skilled_forgery", false),
  }).json("exp");
  expect(sets).toEqual(["random_forgery", "skilled_forgery"].map((name) => ({ name, best: "epoch_2" })));
});

test("checkpoints keep their names when their pieces are joined", async () => {
  const piece = (rank) =>
    eachSystem(
      (system) => `exp/${system}_rank${rank}.txt`,
      (trials) => FORMS.labelled(trials.filter((_, row) => row % 2 === rank)),
    );
  expect(eersOf(inFolder({ ...piece(0), ...piece(1) }).json("exp", "--pool-each"))).toEqual(
    await rightEers(),
  );
});

test("labels that are named so, but belong to other scores, do not pass over a run's own in silence", () => {
  const others = trialsOf("epoch_1", "easy").map((trial, row) => ({ ...trial, genuine: row % 4 === 1 }));
  const { stderr } = inFolder({
    "exp/run/scores.txt": bareScores(LISTED),
    "exp/run/t.txt": flagsOf(LISTED),
    "exp/old/labels.txt": flagsOf(others),
    "exp/older/labels.csv": flagsOf(others),
  }).eerlab("exp");
  expect(stderr).toContain("--key exp/run/scores.txt:exp/run/t.txt");
});
