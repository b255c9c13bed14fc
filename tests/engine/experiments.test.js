// Folders, systems by sets, and results that stand beside each other.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { TERMS } from "../../web/engine/base/messages/terms.js";
import { analyse, makeLink, openLink } from "../../web/engine/index.js";
import { drawFigure, figureAsSvg } from "../../web/engine/present/figure/figure.js";
import { setsTable } from "../../web/engine/present/sets-table.js";
import { eerOf, inFolder } from "./in-folder.js";
import { experiment, FORMS, GAPS, scored, trialsOf } from "./runs.js";
import { file } from "./support.js";
import { lines } from "./trials.js";

const BASE = "https://example.org/";
const SYSTEMS = Object.keys(GAPS);
const CURVE = lines([
  ["FAR", "FRR"],
  [0.01, 0.4],
  [0.1, 0.2],
  [0.3, 0.1],
]);

const filesOf = (files) => Object.entries(files).map(([name, content]) => file(name, content));
const cellsOf = ({ systems }) => systems.map(({ system, set, eer }) => `${system} ${set} ${eer}`).sort();

/** As each file gives them alone. */
async function rightCells(sets = ["easy", "hard"]) {
  const cells = SYSTEMS.flatMap((system) =>
    sets.map(async (set) => `${system} ${set} ${await eerOf(trialsOf(system, set))}`),
  );
  return (await Promise.all(cells)).sort();
}

test("a folder gives systems by sets in natural order, and lists what it passed over", async () => {
  const { json } = inFolder({
    ...experiment(),
    "exp/epoch_1/config.yaml": "rate: 0.1\n",
    "exp/result.txt": "EER = 1.23\nminDCF = 0.11\n",
    "exp/.git/HEAD": "main\n",
  });
  const result = json("exp");
  expect(cellsOf(result)).toEqual(await rightCells());
  expect([...new Set(result.systems.map(({ system }) => system))]).toEqual(SYSTEMS);
  expect(result.sets).toEqual(["easy", "hard"].map((name) => ({ name, best: "epoch_2" })));
  const mean = ((await eerOf(trialsOf("epoch_2", "easy"))) + (await eerOf(trialsOf("epoch_2", "hard")))) / 2;
  expect(result.overall[0]).toEqual({ system: "epoch_2", meanEer: mean });
  expect(result.folder.passedOver.map(({ file: name }) => name).sort()).toEqual([
    "exp/.git",
    "exp/epoch_1/config.yaml",
    "exp/result.txt",
  ]);
});

test.each([
  ["sets above systems", (system, set) => `exp/${set}/${system}.txt`],
  ["the set in the middle", (system, set) => `exp/${system}/${set}/out/scores.txt`],
  ["one flat folder", (system, set) => `exp/${system}_${set}.txt`],
  ["the set first in a name", (system, set) => `exp/${set}-${system}.txt`],
])("the trials show which part of the path is the set: %s", async (_, path) => {
  expect(cellsOf(inFolder(experiment({ path })).json("exp"))).toEqual(await rightCells());
});

test("a zip, and files that are named one by one, give the folder's table", async () => {
  const files = experiment();
  const zip = zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])),
  );
  for (const inputs of [[file("exp.zip", zip)], filesOf(files)]) {
    const report = await analyse(inputs);
    expect(cellsOf(report)).toEqual(await rightCells());
    expect(report.conclusion).toMatch(/^Over the 2 sets, epoch_2 has the lowest mean EER/u);
  }
});

test("one key serves every score file of its set", async () => {
  const { json } = inFolder({
    ...experiment({ form: FORMS.unlabelled }),
    "exp/lists/one.txt": FORMS.key(trialsOf("epoch_1", "hard")),
    "exp/lists/two.txt": FORMS.key(trialsOf("epoch_1", "easy").slice(3)),
  });
  const { systems } = json("exp");
  expect(systems.map(({ set, genuine, skipped }) => `${set} ${genuine} ${skipped}`)).toEqual(
    SYSTEMS.flatMap(() => ["easy 39 3", "hard 40 0"]),
  );
});

test("files of one name may differ in whether they have their own labels", async () => {
  const files = experiment({ path: (system, set) => `exp/${system}/${set}/scores.txt` });
  const rows = trialsOf("epoch_2", "hard");
  files["exp/epoch_2/hard/scores.txt"] = FORMS.unlabelled(rows);
  files["exp/hard/trials"] = FORMS.key(rows);
  expect(cellsOf(inFolder(files).json("exp"))).toEqual(await rightCells());
});

test("labels that fit by their length alone go by name, or are asked about", () => {
  const trials = trialsOf("epoch_1", "easy");
  const labels = (rows) => lines(rows.map(({ genuine }) => Number(genuine)));
  const files = (first, second) => ({
    "exp/a/dev.txt": lines(trials.map(({ score }) => score)),
    "exp/b/dev.txt": lines(trialsOf("epoch_2", "easy").map(({ score }) => score)),
    [`exp/${first}_labels.txt`]: labels(trials.toReversed()),
    [`exp/${second}_labels.txt`]: labels(trials),
  });
  expect(inFolder(files("calibration", "dev")).json("exp").systems[1].auc).toBeGreaterThan(0.9);
  const { eerlab, json } = inFolder(files("x", "y"));
  const answer = "exp/a/dev.txt:exp/y_labels.txt";
  const { status, stderr } = eerlab("exp");
  expect([status, stderr]).toEqual([2, expect.stringContaining(`  --key ${answer}    `)]);
  expect(json("exp", "--key", answer).systems[1].auc).toBeGreaterThan(0.9);
});

test("each folder's genuine and impostor lists are one entry", async () => {
  const list = (system, genuine) =>
    lines(trialsOf(system, "easy").flatMap((trial) => (trial.genuine === genuine ? trial.score : [])));
  const files = SYSTEMS.flatMap((system) => [
    [`exp/${system}/genuine.txt`, list(system, true)],
    [`exp/${system}/impostor.txt`, list(system, false)],
  ]);
  const { systems } = inFolder(Object.fromEntries(files)).json("exp");
  expect(systems.map(({ name, eer }) => [name, eer])).toEqual(
    await Promise.all(SYSTEMS.map(async (system) => [system, await eerOf(trialsOf(system, "easy"))])),
  );
});

test("each folder's embeddings find their names", () => {
  const vectors = (turn) =>
    lines(
      Array.from({ length: 12 }, (_, row) =>
        Array.from({ length: 16 }, (_, at) =>
          (Math.cos(turn * row * (at + 1)) / 3 + Number(at === row % 4)).toFixed(4),
        ),
      ),
    );
  const people = lines(["person", ...Array.from({ length: 12 }, (_, row) => `speaker${row % 4}`)]);
  const files = [1, 2].flatMap((run) => [
    [`exp/run${run}/embeddings.csv`, vectors(run)],
    [`exp/run${run}/people.csv`, people],
  ]);
  const { systems } = inFolder(Object.fromEntries(files)).json("exp");
  expect(systems.map(({ name, genuine, impostor }) => [name, genuine, impostor])).toEqual(
    [1, 2].map((run) => [`run${run}`, 12, 54]),
  );
});

test("nameless trials of equal counts cannot show their sets, so eerlab asks", async () => {
  const { eerlab, json } = inFolder(experiment({ form: FORMS.nameless }));
  const { status, stderr } = eerlab("exp");
  expect([status, stderr]).toEqual([2, expect.stringContaining("  --set-like easy    ")]);
  expect(cellsOf(json("exp", "--set-like", "easy"))).toEqual(await rightCells());
});

test("nameless sets of one size in a flat folder are asked about, and keep their whole names", async () => {
  const sets = ["lfw", "age_30"];
  const { eerlab, json } = inFolder(
    experiment({ form: FORMS.nameless, sets, path: (system, set) => `exp/${system}_${set}.csv` }),
  );
  expect(eerlab("exp").stderr).toContain("  --set-like age_30    ");
  for (const set of sets) expect(cellsOf(json("exp", "--set-like", set))).toEqual(await rightCells(sets));
});

test("the pieces of one list are asked about, and pooled without the log beside them", () => {
  const trials = trialsOf("epoch_1", "easy");
  const { eerlab, json } = inFolder({
    "exp/rank0.txt": FORMS.labelled(trials.slice(0, 50)),
    "exp/rank1.txt": FORMS.labelled(trials.slice(50)),
    "exp/log.csv": lines([
      ["epoch", "lr", "loss"],
      ...[1, 2, 3, 4, 5, 6].map((epoch) => [epoch, 0.1 / epoch, 0.9 / epoch]),
    ]),
  });
  expect(eerlab("exp").stderr).toContain("  --pool    ");
  expect(json("exp", "--pool")).toMatchObject({
    systems: [{ genuine: 40, impostor: 80 }],
    folder: { passedOver: [{ file: "exp/log.csv" }] },
  });
});

test("a link's sets join the folder's that have the same trials, and a system that lacks a set is named", () => {
  const theirs = ["easy", "hard"].flatMap((set) => [`scores_${set}2.txt`, FORMS.labelled(scored(set, 4))]);
  const { eerlab, json } = inFolder({
    ...experiment(),
    [`theirs/${theirs[0]}`]: theirs[1],
    [`theirs/${theirs[2]}`]: theirs[3],
  });
  const link = eerlab("theirs", "--link", BASE).stdout.trim();
  expect(json(link, "exp").sets).toEqual(["easy2", "hard2"].map((name) => ({ name, best: "theirs" })));
  expect(json("exp", link).sets.map(({ name }) => name)).toEqual(["easy", "hard"]);
  expect(json("exp", "--unused", "exp/epoch_2/hard.txt").conclusion).toContain("epoch_2 lacks a result");
});

test("a requirement is checked on every set at the development set's threshold", () => {
  const { stdout } = inFolder(experiment({ sets: ["dev", "hard"] })).eerlab(
    "exp",
    "--dev",
    "dev",
    "--require",
    "far=20%",
    "--json",
  );
  const [dev, hard] = JSON.parse(stdout).systems;
  expect([hard.requirement.threshold, hard.atDev.threshold]).toEqual([
    dev.requirement.threshold,
    dev.requirement.threshold,
  ]);
  expect(dev.requirement.threshold).not.toBe(dev.eerPoint.threshold);
});

test("a damaged score file stops the reading at its line, and can be left out", () => {
  const files = experiment();
  const { eerlab, json } = inFolder({
    ...files,
    "exp/epoch_2/easy.txt": `${files["exp/epoch_2/easy.txt"]}id1/x id2/y\n`,
  });
  const { status, stderr } = eerlab("exp");
  expect([status, stderr]).toEqual([2, expect.stringContaining("exp/epoch_2/easy.txt, line 121")]);
  const { systems, overall } = json("exp", "--unused", "exp/epoch_2/easy.txt");
  expect([systems.length, overall.map(({ system }) => system)]).toEqual([5, ["epoch_10", "epoch_1"]]);
});

test("one system's direction is not another's", () => {
  const distances = (set) =>
    FORMS.labelled(trialsOf("epoch_2", set).map((trial) => ({ ...trial, score: -trial.score })));
  const { eerlab, json } = inFolder({ ...experiment(), "exp/epoch_2/easy.txt": distances("easy") });
  expect(eerlab("exp").stderr).toContain("which is the same system");
  const { systems } = json(
    "exp",
    "--direction",
    "exp/epoch_2/easy.txt:lower",
    "--direction",
    "exp/epoch_2/hard.txt:lower",
  );
  expect(systems.map(({ higherIsGenuine }) => higherIsGenuine)).toEqual([
    true,
    true,
    false,
    false,
    true,
    true,
  ]);
});

test("a run that stopped early stands in the table, and is not ranked", () => {
  const short = FORMS.labelled(trialsOf("epoch_2", "easy").slice(0, 60));
  const { eerlab, json } = inFolder({ ...experiment(), "exp/epoch_2/easy.txt": short });
  expect(json("exp").sets.map(({ best }) => best)).toEqual(["epoch_10", "epoch_2"]);
  expect(eerlab("exp").stdout).toMatch(/epoch_2 +[\d.]+%\*?†/u);
});

test.each([0.6, 0.3])("a run that scored %d of its key is not ranked either", (share) => {
  const trials = trialsOf("epoch_2", "easy");
  const keys = ["easy", "hard"].map((set) => [`exp/${set}.trials`, FORMS.key(trialsOf("epoch_1", set))]);
  const { json } = inFolder({
    ...experiment({ form: FORMS.unlabelled }),
    ...Object.fromEntries(keys),
    "exp/epoch_2/easy.txt": FORMS.unlabelled(trials.slice(0, share * trials.length)),
    "exp/data/utt2dur": lines(
      trials.map(({ first, score }) => [first, 5 + score]),
      " ",
    ),
  });
  const { sets, systems } = json("exp");
  expect(systems).toHaveLength(6);
  expect(sets.map(({ best }) => best)).toEqual(["epoch_10", "epoch_2"]);
});

test("numbers that fit a key but tell little are asked about, unless they are named like the scores", () => {
  const keys = ["easy", "hard"].map((set) => [`exp/${set}.trials`, FORMS.key(trialsOf("epoch_1", set))]);
  const { eerlab, json } = inFolder({
    ...experiment({ form: FORMS.unlabelled }),
    ...Object.fromEntries(keys),
    "exp/epoch_0/easy.txt": FORMS.unlabelled(scored("easy", 0.1)),
    "exp/lengths.txt": lines(
      scored("easy", 0).map(({ first, score }) => [first, 5 + score]),
      " ",
    ),
  });
  expect(eerlab("exp").stderr).toMatch(
    /^eerlab: exp\/lengths.txt: .*Are they scores\?\n {2}--unused exp\/lengths.txt .*\n {2}--score exp\/lengths.txt:2 /u,
  );
  expect(json("exp", "--unused", "exp/lengths.txt").systems).toHaveLength(7);
  expect(json("exp", "--score", "exp/lengths.txt:2").systems).toHaveLength(8);
});

test("an empty score file leaves a gap in the table, and is called empty", () => {
  const { stdout } = inFolder({ ...experiment(), "exp/epoch_2/easy.txt": "" }).eerlab("exp");
  expect(stdout.replaceAll("\n", " ")).toMatch(
    /epoch_2 lacks a result on some set.*as they are empty: exp\/epoch_2\/easy.txt/u,
  );
});

test("labels that are named after one set do not serve another of the same length", () => {
  const trials = trialsOf("epoch_1", "easy");
  const scores = lines(trials.map(({ score }) => score));
  const { status, stderr } = inFolder({
    ...Object.fromEntries(["a/dev", "a/eval", "b/dev", "b/eval"].map((path) => [`exp/${path}.txt`, scores])),
    "exp/dev_labels.txt": lines(trials.map(({ genuine }) => Number(genuine))),
  }).eerlab("exp");
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining("exp/a/eval.txt: there are scores, but nothing says"),
  ]);
});

test("nameless pieces of one size are asked about too", () => {
  const pieces = SYSTEMS.map((system, rank) => [
    `exp/rank${rank}.csv`,
    FORMS.nameless(trialsOf(system, "easy")),
  ]);
  const { eerlab, json } = inFolder(Object.fromEntries(pieces));
  expect(eerlab("exp").stderr).toMatch(/ {2}--pool .* {2}--set-like none /su);
  expect(json("exp", "--pool").systems).toHaveLength(1);
});

test("a set's name is not cut down to one letter", () => {
  const path = (system, set) => `exp/${system}_vox1_${set[0].toUpperCase()}.txt`;
  const { sets } = inFolder(experiment({ path })).json("exp");
  expect(sets.map(({ name }) => name)).toEqual(["vox1_E", "vox1_H"]);
});

test("a trial that one system could not score leaves it in its set", () => {
  const trials = trialsOf("epoch_2", "easy");
  const gappy = FORMS.labelled(trials.with(5, { ...trials[5], score: "nan" }));
  const { sets } = inFolder({ ...experiment(), "exp/epoch_2/easy.txt": gappy }).json("exp");
  expect(sets.map(({ best }) => best)).toEqual(["epoch_2", "epoch_2"]);
});

test("equal counts do not make other trials the same", async () => {
  const { conclusion } = await analyse(
    ["easy", "hard"].map((set) => file(`${set}.txt`, FORMS.labelled(trialsOf("epoch_2", set)))),
  );
  expect(conclusion).toContain("none can be called the best");
});

test("a development set's threshold is counted exactly on the others", () => {
  const { systems } = inFolder(experiment({ sets: ["dev", "hard"] })).json("exp", "--dev", "dev");
  const [dev, hard] = systems;
  const { threshold } = dev.eerPoint;
  const wrong = (genuine) =>
    trialsOf("epoch_1", "hard").filter(
      (trial) => trial.genuine === genuine && trial.score >= threshold !== genuine,
    ).length;
  expect(hard.atDev).toEqual({ threshold, falseAccepts: wrong(false), falseRejects: wrong(true) });
});

test("a link of twelve systems by three sets holds the whole table", async () => {
  const files = Array.from({ length: 12 }, (_, epoch) =>
    ["a", "b", "c"].map((set) =>
      file(`epoch_${epoch}/${set}.txt`, FORMS.labelled(scored(set, 1 + epoch / 7, 900))),
    ),
  );
  const report = await analyse(files.flat());
  const link = await makeLink(report, BASE);
  const opened = await openLink(link);
  const tableOf = (result) => setsTable(TERMS.en, result, ["eer", "auc", "tar", "mindcf"]);
  expect(link.length).toBeLessThanOrEqual(8000);
  expect(opened.figuresOnly.length).toBeGreaterThan(20);
  for (const part of ["rows", "over", "head", "bold"])
    expect(tableOf(opened)[part]).toEqual(tableOf(report)[part]);
  expect([opened.conclusion.slice(0, 150), opened.overall]).toEqual([
    report.conclusion.slice(0, 150),
    report.overall,
  ]);
  expect(tableOf(await openLink(await makeLink(opened, BASE))).rows).toEqual(tableOf(report).rows);
  expect(figureAsSvg(opened, "series", "en")).toBe(figureAsSvg(report, "series", "en"));

  // With one more system the link is over full, and curves give way before figures do.
  const { eerlab, json } = inFolder({ "mine.txt": FORMS.labelled(scored("a", 3, 900)) });
  const { systems } = json(eerlab(link, "mine.txt", "--link", BASE).stdout.trim());
  expect(systems.filter(({ minDcf }) => minDcf)).toHaveLength(37);
});

test("a link takes its reader's files and a curve, and each part keeps what it has", async () => {
  const rows = trialsOf("epoch_1", "easy").map(({ score, genuine }, row) => [
    score,
    Number(genuine),
    row % 2 ? "a" : "b",
  ]);
  const { eerlab, json } = inFolder({
    ...experiment(),
    "mine.txt": FORMS.labelled(scored("hard", 5)),
    "sites.csv": lines([["score", "label", "site"], ...rows]),
    "paper.csv": CURVE,
  });
  const linkOf = (...args) => eerlab(...args, "--link", BASE).stdout.trim();
  const together = [linkOf("exp"), "mine.txt", "paper.csv"];
  for (const result of [json(...together), json(linkOf(...together))]) {
    expect(result.sets.map(({ best }) => best)).toEqual(["epoch_2", "mine"]);
    expect(result.references).toMatchObject([{ name: "paper", eer: expect.closeTo(1 / 6, 12) }]);
  }

  const filtered = [linkOf("sites.csv", "--where", "site=a"), "mine.txt"];
  for (const args of [filtered, [linkOf(...filtered)]])
    expect(eerlab(...args, "--all").stdout).toContain("sites: Only the rows with site = a are counted.");
  expect(eerlab(...filtered, "--markdown").stdout).toContain("the shared result does not hold that figure");
});

test.each([
  ["run7", (set) => `run7/${set}.txt`],
  ["ours", (set) => `ours_${set}.txt`],
  ["my-net", (set) => `${set}-my-net.txt`],
  ["mine", (set) => `${set}.txt`],
])("files that are named after a link's sets become the one system %s", (name, path) => {
  const own = ["easy", "hard"].map((set) => [path(set), FORMS.labelled(scored(set, 5))]);
  const { eerlab, json } = inFolder({ ...experiment(), ...Object.fromEntries(own) });
  const { overall } = json(eerlab("exp", "--link", BASE).stdout.trim(), ...own.map(([file]) => file));
  expect(overall.map(({ system }) => system)).toEqual([name, "epoch_2", "epoch_10", "epoch_1"]);
});

test("a link and a file with one name keep their own thresholds and verdicts", () => {
  const { eerlab, json } = inFolder({ "score.txt": FORMS.labelled(trialsOf("epoch_2", "easy")) });
  const link = eerlab("score.txt", "--require", "eer=0.01%", "--link", BASE).stdout.trim();
  expect(eerlab(link).status).toBe(3);
  const { systems } = json(link, "score.txt", "--threshold", "score (2):-9", "--require", "eer=40%");
  expect(systems.map(({ name, atThreshold }) => [name, atThreshold.far === 1])).toEqual([
    ["score", false],
    ["score (2)", true],
  ]);
});

test("a curve alone is drawn, exported and shared, with no claim that needs counts", () => {
  const { eerlab, json, folder } = inFolder({ "paper.csv": CURVE });
  const files = ["r.html", "r.docx", "t.tex", "det.svg"].flatMap((name) => ["--out", name]);
  const { stdout, status } = eerlab("paper.csv", ...files);
  expect([status, stdout]).toEqual([0, expect.stringContaining("EER of 16.67%")]);
  expect(readFileSync(join(folder, "det.svg"), "utf8")).toContain("paper (given, EER 16.67%)");
  const [own, shared] = [json("paper.csv"), json(eerlab("paper.csv", "--link", BASE).stdout.trim())];
  expect([shared.systems, shared.references]).toEqual([[], own.references]);
});

test("the table exports with two levels of headings, and replaces only its own earlier file", () => {
  const { eerlab, folder, run } = inFolder(experiment());
  const write = () =>
    eerlab("exp", "--columns", "eer,auc", ...["t.csv", "t.md", "t.tex"].flatMap((name) => ["--out", name]));
  expect([write().status, write().status]).toEqual([0, 0]);
  const text = (name) => readFileSync(join(folder, name), "utf8");
  expect(text("t.csv")).toMatch(
    /^\ufeff,easy,easy,hard,hard,Mean,Mean\r\nSystem,EER,AUC,EER,AUC,EER,AUC\r\nepoch_1,/u,
  );
  expect(text("t.md")).toMatch(/\| easy \| {2}\| hard \|.*\n.*\n\| \*System\*.*\n.*\n\| epoch\\_2 \| \*\*/u);
  writeFileSync(
    join(folder, "paper.tex"),
    String.raw`\documentclass[twocolumn]{article}\usepackage{booktabs,graphicx}\begin{document}\input{t}\end{document}`,
  );
  const { status, stdout } = run("pdflatex", ["-halt-on-error", "paper.tex"]);
  expect([status, /Overfull/u.test(stdout)]).toEqual([0, false]);
  expect(run("pdftotext", ["-layout", "paper.pdf", "-"]).stdout).toMatch(/easy +hard +Mean\n/u);
});

test("of many systems a figure shows the best few, and its legend is never taller than its plot", async () => {
  const report = await analyse(
    Array.from({ length: 40 }, (_, run) => file(`run ${run}.txt`, FORMS.labelled(scored("a", 1 + run / 20)))),
  );
  const legendOf = (style) => {
    const { shapes, height } = drawFigure(report, "det", "en", style);
    const rows = shapes.filter(({ text }) => text?.startsWith("run ")).map(({ y }) => y);
    return { entries: rows.length, share: (Math.max(...rows) - Math.min(...rows)) / height };
  };
  expect(legendOf({}).entries).toBe(4);
  expect(legendOf({ systems: [...report.systems.keys()] })).toEqual({
    entries: 40,
    share: expect.toSatisfy((share) => share < 0.5),
  });
});
